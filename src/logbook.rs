//! The logbook: short pages on topology, each opened by a rope of the player's own and illustrated with it.

use crate::knot::naming::{Hand, KnotType, Name, moves};
use crate::knot::{Code, Signs};
use crate::rope::Rope;

/// The most moves and crossings of a rope that is kept, so that it can be followed on a page.
const LARGEST: (usize, usize) = (80, 12);

/// What a page is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The first Reidemeister move.
    Twist,
    /// Numbering the passes.
    Code,
    /// Why over and under alone name nothing.
    Rhythm,
    /// The second Reidemeister move.
    Bight,
    /// The third.
    Slide,
    /// Mirrored, flipped and reversed.
    Forms,
    /// A tangle that is no knot.
    Nothing,
    /// The two trefoils.
    Hands,
    /// What a trapped end changes.
    Trapped,
    /// Reef and granny.
    Reef,
    /// Three-colouring and the Jones polynomial.
    Invariant,
}

/// One page.
#[derive(Debug)]
pub struct Page {
    /// What it is about.
    pub topic: Topic,
    /// The permanent keys of the ropes that it shows. It opens when all are kept.
    pub specimens: &'static [&'static str],
    /// Its heading.
    pub title: &'static str,
    /// What to do to open it.
    pub clue: &'static str,
    /// What it says.
    pub text: &'static str,
}

/// The pages, in the order of the book.
pub const PAGES: [Page; 11] = [
    Page {
        topic: Topic::Twist,
        specimens: &["twist"],
        title: "The first move",
        clue: "Make a loop that holds nothing.",
        text: "A loop that holds nothing can be turned away, and the knot is the same. In 1927 Kurt Reidemeister \
               showed that three such moves are all you need to get from any drawing of a knot to any other.",
    },
    Page {
        topic: Topic::Code,
        specimens: &["code"],
        title: "The code",
        clue: "Make two crossings.",
        text: "Walk from the anchor, and count each pass through a crossing from 0. Write O for over or U for under, \
               then the number of the pass that you met there. A frame asks for a code; the shape is up to you. \
               On the board, tap the name for its numbers.",
    },
    Page {
        topic: Topic::Rhythm,
        specimens: &["rhythm"],
        title: "Over, under, over, under",
        clue: "Go over and under by turns, through three crossings or more.",
        text: "Both of these go over and under by turns, just as often. One holds, and one falls out. The rhythm \
               names nothing: what matters is which stretch of rope you meet each time.",
    },
    Page {
        topic: Topic::Bight,
        specimens: &["bight"],
        title: "The second move",
        clue: "Cross a strand, and come straight back on the same level.",
        text: "Over and over again, or under and under, is only a bight lying on a strand. Slide it off, and two \
               crossings are gone. Over and then under is a hook, and stays.",
    },
    Page {
        topic: Topic::Slide,
        specimens: &["slide"],
        title: "The third move",
        clue: "Close a small triangle with one side on top at both its corners.",
        text: "A strand that lies on top can slide right across a crossing. That removes nothing, but it may free a \
               twist or a bight. Some tangles must even get worse before they get better.",
    },
    Page {
        topic: Topic::Forms,
        specimens: &["forms"],
        title: "Mirror, flip, other end",
        clue: "Make three crossings that read differently from the other end.",
        text: "A frame takes a knot mirrored, or flipped so that every over is under, or begun from its other end. \
               Going over costs less room than tucking under, so one of these is often smaller than the rest.",
    },
    Page {
        topic: Topic::Nothing,
        specimens: &["nothing"],
        title: "A tangle that is no knot",
        clue: "Make four crossings, with no twist among them, that pull out to nothing.",
        text: "Crossings do not make a knot. Find a stretch that passes over all it meets, or under all: it is held \
               by nothing, and lifts away. That frees the next, and so a huge tangle may go, strand by strand.",
    },
    Page {
        topic: Topic::Hands,
        specimens: &["left", "right"],
        title: "Two trefoils",
        clue: "Tie a trefoil, and then its mirror image.",
        text: "They have one code and share a frame, yet no pulling will turn one into the other. Ride the upper \
               strand: where the lower one passes from right to left the crossing is +, and in the mirror it is −.",
    },
    Page {
        topic: Topic::Trapped,
        specimens: &["trapped"],
        title: "A trapped end",
        clue: "Stop inside a loop, just where it makes the difference.",
        text: "An end inside a loop can leave over it or under it, and the two ways may give different knots. Pulling \
               always lifts the ends out over everything. So where an end rests matters: one crossing more or \
               less, and a great knot may be nothing at all.",
    },
    Page {
        topic: Topic::Reef,
        specimens: &["reef"],
        title: "Reef and granny",
        clue: "Tie two trefoils in one rope.",
        text: "Two trefoils of one hand are a granny, and one of each is a reef. Opposite hands do not cancel: no \
               knot has ever been undone by tying another beside it, and none can be.",
    },
    Page {
        topic: Topic::Invariant,
        specimens: &["invariant"],
        title: "What never changes",
        clue: "Tie a trefoil with crossings to spare, and both ends outside it.",
        text: "Paint each stretch so that a crossing shows one colour or all three. No move can spoil that, and plain \
               rope takes only one colour: so this is truly a knot. Such a fact is an invariant. Every name in the \
               atlas is found from finer ones, like the Jones polynomial.",
    },
];

fn can_be_kept(rope: &Rope) -> bool {
    rope.moves().len() <= LARGEST.0 && rope.crossings().len() <= LARGEST.1 && rope.is_resting()
}

/// Whether a rope that was saved as a specimen really is one.
pub fn is_specimen(key: &str, rope: &Rope) -> bool {
    let (code, signs) = rope.diagram();
    can_be_kept(rope) && specimens(rope, &Name::of(&code, &signs)).contains(&key)
}

/// The keys of the specimens that a resting rope with this name is. Keep the first rope found for each.
pub fn specimens(rope: &Rope, name: &Name) -> Vec<&'static str> {
    let crossings = rope.crossings().len();
    let Some(found) = name.proven().filter(|_| can_be_kept(rope)) else { return Vec::new() };
    let (code, signs) = rope.diagram();
    let (twist, is_trefoil) = (moves::twist(&code), found.knot.id() == "3_1");
    let [forwards, backwards] = code.readings();
    let tests = [
        ("twist", twist.is_some_and(|[at]| usize::from(code.passes()[at].partner) == at + 1)),
        ("code", (2..=6).contains(&crossings)),
        ("rhythm", (3..=6).contains(&crossings) && moves::alternates(&code)),
        ("bight", moves::bight(&code, &signs).is_some()),
        ("slide", moves::triangle(&code, &signs).is_some()),
        ("forms", crossings >= 3 && forwards != backwards),
        ("nothing", crossings >= 4 && twist.is_none() && found.knot == KnotType::UNKNOT),
        ("left", is_trefoil && found.hands == [Some(Hand::Left)]),
        ("right", is_trefoil && found.hands == [Some(Hand::Right)]),
        ("trapped", Name::of(&moves::from_behind(&code), &signs).knot().is_some_and(|below| below != found.knot)),
        ("reef", found.knot.id() == "3_1#3_1"),
        ("invariant", is_trefoil && crossings > 3 && moves::has_free_ends(&code, &signs)),
    ];
    tests.iter().filter(|(_, is)| *is).map(|(key, _)| *key).collect()
}

/// A plain rope with the same rhythm as an alternating one, that holds if that falls out and falls out if that holds.
pub fn same_rhythm(code: &Code, holds: bool) -> Option<(Code, Signs)> {
    let (other, signs) = if holds {
        let twists = (0..code.passes().len() as u16).map(|at| crate::knot::Pass { over: at % 2 == 0, partner: at ^ 1 });
        (Code::trusted(twists.collect()), Signs(vec![true; code.passes().len()]))
    } else {
        KnotType::all().find(|knot| knot.crossings() == code.crossings())?.diagram().cut()
    };
    let agrees = other.passes().first()?.over == code.passes().first()?.over;
    Some((if agrees { other } else { moves::from_behind(&other) }, signs))
}

/// One of three colours for each stretch between under passes, using all three, such that the three stretches at a
/// crossing are all alike or all different.
pub fn three_colouring(code: &Code) -> Option<Vec<u8>> {
    let passes = code.passes();
    let stretch = |pass: usize| passes[..pass].iter().filter(|pass| !pass.over).count();
    let unders = passes.iter().enumerate().filter(|(_, pass)| !pass.over);
    let above: Vec<usize> = unders.map(|(_, pass)| stretch(pass.partner.into())).collect();
    fn extend(colours: &mut Vec<u8>, above: &[usize]) -> bool {
        let fits = |(at, &top): (usize, &usize)| match (colours.get(at..at + 2), colours.get(top)) {
            (Some(sides), Some(top)) => (sides[0] + sides[1] + top) % 3 == 0,
            _ => true,
        };
        if !above.iter().enumerate().all(fits) {
            return false;
        }
        if colours.len() > above.len() {
            return colours.contains(&1);
        }
        (0..3).any(|colour| {
            colours.push(colour);
            extend(colours, above) || colours.pop().is_none()
        })
    }
    let mut colours = vec![0];
    extend(&mut colours, &above).then_some(colours)
}
