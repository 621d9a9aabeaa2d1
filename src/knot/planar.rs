//! How a code lies in the plane. The two ends may lie in different faces.
//!
//! A rope of `m` passes has `m + 1` **edges**: edge `e` runs into pass `e`, so edge 0 starts at the
//! anchor and edge `m` ends at the head. Left and right are as seen when travelling towards the head.

use super::{Code, Pattern, Signs};

/// One side of an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    /// The edge's number.
    pub edge: usize,
    /// Its left side, or else its right.
    pub left: bool,
}

/// A rope's curve on the sphere, with over and under forgotten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shadow {
    partners: Vec<usize>,
    leftward: Vec<bool>,
    closed: bool,
    faces: Vec<Vec<Side>>,
    /// For each edge, the faces on its right and on its left.
    beside: Vec<[usize; 2]>,
}

impl Shadow {
    /// The shadow of a rope with two ends, or `None` if no rope has this code with these signs.
    pub fn new(code: &Code, signs: &Signs) -> Option<Self> {
        Self::trace(code, signs, false)
    }

    /// The shadow of a rope whose head joins its anchor, or `None` if that needs another crossing.
    pub fn closed(code: &Code, signs: &Signs) -> Option<Self> {
        Self::trace(code, signs, true)
    }

    fn trace(code: &Code, signs: &Signs, closed: bool) -> Option<Self> {
        let partners = partners(code);
        if signs.0.len() != partners.len()
            || partners.iter().zip(&signs.0).any(|(&other, &sign)| signs.0[other] != sign)
        {
            return None;
        }
        let leftward = code.passes().iter().zip(&signs.0).map(|(pass, &positive)| pass.over == positive).collect();
        let edges = partners.len() + 1;
        let mut shadow = Self { partners, leftward, closed, faces: Vec::new(), beside: vec![[usize::MAX; 2]; edges] };
        for start in 0..2 * edges {
            let mut side = Side { edge: start / 2, left: start % 2 == 0 };
            let mut face = Vec::new();
            while shadow.face(side) == usize::MAX {
                shadow.beside[side.edge][usize::from(side.left)] = shadow.faces.len();
                face.push(side);
                side = shadow.next_side(side);
            }
            if !face.is_empty() {
                shadow.faces.push(face);
            }
        }
        // Euler's formula: any other surface has fewer faces.
        (shadow.faces.len() == code.crossings() + 1 + usize::from(closed)).then_some(shadow)
    }

    /// The next side round a face, walking with the face on the left hand.
    fn next_side(&self, Side { edge, left }: Side) -> Side {
        let [behind, ahead] = if left { [0, self.passes()] } else { [self.passes(), 0] };
        if edge == ahead {
            return if self.closed { Side { edge: behind, left } } else { Side { edge, left: !left } };
        }
        let pass = edge - usize::from(!left);
        let left = self.leftward[pass] == left;
        Side { edge: self.partners[pass] + usize::from(left), left }
    }

    /// The number of passes, which is also the number of the head's edge.
    pub fn passes(&self) -> usize {
        self.partners.len()
    }

    /// The other pass through the same crossing.
    pub fn partner(&self, pass: usize) -> usize {
        self.partners[pass]
    }

    /// Whether the head joins the anchor.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Each face, as the sides round it in the order met with the face on the left hand.
    pub fn faces(&self) -> &[Vec<Side>] {
        &self.faces
    }

    /// The face on one side of an edge. The anchor lies in face 0.
    pub fn face(&self, side: Side) -> usize {
        self.beside[side.edge][usize::from(side.left)]
    }

    /// The face that the head lies in.
    pub fn head_face(&self) -> usize {
        self.face(Side { edge: self.passes(), left: true })
    }
}

/// Every way to sign a code so that it lies in the plane.
///
/// Crossings whose passes alternate along the rope, directly or through others, form a **group**.
/// One sign fixes all the signs in its group, and each group can be mirrored on its own.
#[derive(Clone, Debug)]
pub struct Embeddings {
    signs: Signs,
    group_of: Vec<usize>,
    groups: usize,
}

impl Embeddings {
    /// Finds them in time quadratic in the passes, or `None` if no rope has this code.
    ///
    /// Each crossing closes a loop of rope, and two loops in the plane meet an even number of times.
    /// For two crossings that alternate, that settles whether they turn the same way.
    pub fn of(code: &Code) -> Option<Self> {
        let partners = partners(code);
        let mut leftward = vec![false; partners.len()];
        let mut group_of = vec![usize::MAX; partners.len()];
        let mut groups = 0;
        for seed in 0..partners.len() {
            if group_of[seed] != usize::MAX {
                continue;
            }
            leftward[seed] = code.passes()[seed].over;
            group_of[seed] = groups;
            let mut waiting = vec![seed];
            while let Some(first) = waiting.pop() {
                (group_of[partners[first]], leftward[partners[first]]) = (groups, !leftward[first]);
                let inside = |pass: usize| first < pass && pass < partners[first];
                let mut odd_before = vec![false];
                for (pass, &partner) in partners.iter().enumerate() {
                    odd_before.push(odd_before[pass] ^ inside(partner));
                }
                for (other, &end) in partners.iter().enumerate() {
                    if other < end && group_of[other] == usize::MAX && inside(other) != inside(end) {
                        let meet_oddly = odd_before[end] ^ odd_before[other + 1];
                        leftward[other] = leftward[first] == meet_oddly;
                        group_of[other] = groups;
                        waiting.push(other);
                    }
                }
            }
            groups += 1;
        }
        // Those were the only signs that could work; counting faces tells whether they do.
        let signs = Signs(code.passes().iter().zip(leftward).map(|(pass, leftward)| pass.over == leftward).collect());
        Shadow::new(code, &signs).map(|_| Self { signs, group_of, groups })
    }

    /// The number of groups. There are two to this power ways to sign the code.
    pub fn groups(&self) -> usize {
        self.groups
    }

    /// The group of a pass. Groups are numbered in the order that the rope meets them.
    pub fn group(&self, pass: usize) -> usize {
        self.group_of[pass]
    }

    /// The signs in which each group starts with `+`, except those that are `mirrored`.
    pub fn signs(&self, mirrored: impl Fn(usize) -> bool) -> Signs {
        Signs(self.signs.0.iter().zip(&self.group_of).map(|(&sign, &group)| sign ^ mirrored(group)).collect())
    }

    /// Lazily, the signings that start with `+`; the others are their mirror images. Groups past the 64th stay as they are.
    pub fn up_to_mirror(&self) -> impl Iterator<Item = Signs> + '_ {
        let count = 1_u64 << self.groups.saturating_sub(1).min(63);
        (0..count).map(|choice| self.signs(|group| (1..64).contains(&group) && choice >> (group - 1) & 1 == 1))
    }
}

/// Says why no rope can have this pattern, if none can.
pub fn check(pattern: &Pattern) -> Result<Embeddings, String> {
    let embeddings =
        Embeddings::of(&pattern.code).ok_or("no rope has this code: it cannot be drawn without more crossings")?;
    match &pattern.signs {
        Some(signs) if Shadow::new(&pattern.code, signs).is_none() => {
            Err(format!("no rope has this code with these signs; it can have {}", embeddings.signs))
        }
        _ => Ok(embeddings),
    }
}

fn partners(code: &Code) -> Vec<usize> {
    code.passes().iter().map(|pass| pass.partner.into()).collect()
}
