//! The picture against the geometry and the rules, on every level.

use super::hand::Target;
use super::masonry::{Mason, Palette};
use super::space::{Solid, motions, painting_order, project};
use super::stage::Stage;
use glam::{Vec2, Vec3, vec2, vec3};
use gordian::isles::{Isle, Outcome, SIDES, Sight, Solver, State, Walker};
use gordian::puzzle::{Puzzle, read_moves};
use gordian::voyage::Voyage;
use std::collections::BTreeSet;
use std::rc::Rc;

/// A painted face, and the part that it belongs to.
struct Face {
    part: usize,
    corners: Vec<Vec3>,
    seen: Vec<Vec2>,
}

impl Face {
    /// How near it is along the line of sight through a point of the plane, if it is there at all.
    fn depth(&self, point: Vec2) -> Option<f32> {
        let turns = (0..self.seen.len())
            .map(|at| (self.seen[(at + 1) % self.seen.len()] - self.seen[at]).perp_dot(point - self.seen[at]));
        let (least, most) = turns.fold((0.0, 0.0), |(least, most), turn| (turn.min(least), turn.max(most)));
        let normal = (self.corners[2] - self.corners[0])
            .cross(self.corners[self.corners.len() - 1] - self.corners[1] + (self.corners[1] - self.corners[0]) * 0.01);
        let ground = vec3(point.y + point.x * 0.57735, point.y - point.x * 0.57735, 0.0);
        let inside = (least == 0.0) != (most == 0.0) && normal.element_sum().abs() > 1e-5;
        inside.then(|| normal.dot(self.corners[0] - ground) / normal.element_sum())
    }
}

fn solids(stage: &Stage) -> Vec<Solid> {
    let motions = motions(&stage.isle, &stage.pose);
    stage.isle.parts.iter().map(|part| Solid::of(&stage.isle, &motions, part)).collect()
}

fn painted(stage: &Stage) -> Vec<Face> {
    let (isle, solids, mut all) = (&*stage.isle, solids(stage), Vec::new());
    let figure = stage.figure(&motions(isle, &stage.pose), &stage.walker).1;
    for part in painting_order(&solids, &[figure]).into_iter().filter(|&part| part < solids.len()) {
        let faces = &mut |corners: &[Vec3], _| {
            all.push(Face { part, corners: corners.to_vec(), seen: corners.iter().copied().map(project).collect() });
        };
        Mason { solid: solids[part], palette: &Palette::of(isle, false), faces }.build(isle, &isle.parts[part], 0.0);
    }
    all
}

fn part_of(isle: &Isle, block: usize) -> usize {
    isle.parts.partition_point(|part| part.block <= block) - 1
}

/// Runs a check on every level, with the states along its solution, and fails with all that it reports.
fn on_every_level(check: impl Fn(&Rc<Isle>, &[State], &mut dyn FnMut(String))) {
    let mut faults = BTreeSet::new();
    for level in &Voyage::built_in().levels {
        let Some(isle) = level.puzzle::<Isle>() else { continue };
        let moves = read_moves(&level.solution).unwrap();
        let states: Vec<_> = (0..moves.len()).map(|played| isle.replay(&moves[..played]).0).collect();
        check(&isle, &states, &mut |fault| _ = faults.insert(format!("{}: {fault}", level.id)));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Every arrangement of the platforms that play can reach, with every block that the sailor can stand on in it.
fn stands(isle: &Rc<Isle>) -> Vec<(Stage, Vec<usize>)> {
    let mut solver = Solver::new(isle.clone(), isle.start(), Sight::Seen);
    while matches!(solver.finish(), Outcome::Solved(_)) {}
    let all: Vec<_> =
        solver.visited().map(|state| (state.positions, state.sailor)).collect::<BTreeSet<_>>().into_iter().collect();
    let group = |group: &[(_, usize)]| {
        let state = State { positions: group[0].0, sailor: group[0].1, ..isle.start() };
        (Stage::new(isle.clone(), state), group.iter().map(|stand| stand.1).collect())
    };
    all.chunk_by(|one, other| one.0 == other.0).map(group).collect()
}

/// The pairs of parts where the one painted last is not the nearest, as a depth buffer would find it.
fn misordered(stage: &Stage) -> BTreeSet<(usize, usize)> {
    const SIDE: i32 = 200;
    let (mut nearest, mut last) = (vec![(f32::MIN, 0); (SIDE * SIDE) as usize], vec![None; (SIDE * SIDE) as usize]);
    for face in painted(stage) {
        let (low, high) = face.seen.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &at| (low.min(at), high.max(at)));
        for y in (low.y * 6.0) as i32 - 1..=(high.y * 6.0) as i32 {
            for x in (low.x * 6.0) as i32 - 1..=(high.x * 6.0) as i32 {
                let Some(depth) = face.depth(vec2(x as f32 + 0.137, y as f32 + 0.291) / 6.0) else { continue };
                let pixel = ((y + SIDE / 2) * SIDE + x + SIDE / 2) as usize;
                last[pixel] = Some((depth, face.part));
                if depth > nearest[pixel].0 {
                    nearest[pixel] = (depth, face.part);
                }
            }
        }
    }
    let pairs = last.into_iter().zip(nearest).filter_map(|(last, nearest)| Some((last?, nearest)));
    pairs
        .filter(|(last, nearest)| last.1 != nearest.1 && last.0 < nearest.0 - 0.03)
        .map(|(last, nearest)| (last.1, nearest.1))
        .collect()
}

#[test]
fn painting_order_agrees_with_a_depth_buffer_throughout_every_move_of_every_solution() {
    on_every_level(|isle, states, report| {
        for pair in states.windows(2).filter(|pair| pair[0].positions != pair[1].positions) {
            let mut stage = Stage::new(isle.clone(), State { sailor: pair[1].sailor, ..pair[0] });
            stage.show(pair[1]);
            let from = stage.pose;
            for frame in 0..=13u8 {
                stage.pose = std::array::from_fn(|at| from[at] + (stage.goal[at] - from[at]) * f32::from(frame) / 13.0);
                for parts in misordered(&stage) {
                    let [over, under] = [parts.0, parts.1].map(|part| isle.walk_to(isle.parts[part].block));
                    report(format!("{over} is painted over {under}"));
                }
            }
        }
    });
}

#[test]
fn faces_are_joined_exactly_where_the_picture_shows_them_meeting() {
    on_every_level(|isle, _, report| {
        for (stage, blocks) in stands(isle) {
            let (faces, scene) = (painted(&stage), &stage.scene);
            let edge = |block: usize, side| {
                Some(scene.blocks[block].edge_middle(side, scene.blocks[block].edge(side)?).as_vec3() / 2.0)
            };
            let shows = |block: usize, side: glam::IVec3| {
                [-0.27, 0.23].iter().all(|&along| {
                    let point = project(
                        edge(block, side).unwrap() - side.as_vec3() * 0.06 + side.as_vec3().cross(Vec3::Z) * along,
                    );
                    let top = faces.iter().rev().find(|face| face.depth(point).is_some());
                    top.is_some_and(|face| face.part == part_of(isle, block))
                })
            };
            for (block, side) in blocks.into_iter().flat_map(|block| (0..4).map(move |side| (block, side))) {
                let Some(middle) = edge(block, SIDES[side]) else { continue };
                let meets = |&other: &usize| {
                    edge(other, -SIDES[side]).is_some_and(|at| project(at).distance(project(middle)) < 0.01)
                        && scene.is_floor(other)
                        && shows(other, -SIDES[side])
                        && shows(block, SIDES[side])
                };
                if (0..scene.blocks.len()).find(meets) != scene.joints[block][side].map(|joint| joint.to()) {
                    report(format!("side {side} of {} at {:?}", isle.walk_to(block), &stage.shown.positions[..3]));
                }
            }
        }
    });
}

/// The parts that are painted over some of a walker's body.
fn hiding(stage: &Stage, faces: &[Face], walker: &Walker) -> BTreeSet<usize> {
    let (solids, (feet, figure)) = (solids(stage), stage.figure(&motions(&stage.isle, &stage.pose), walker));
    let body: Vec<_> = (0..15u8)
        .map(|at| project(feet) + vec2(f32::from(at % 3) * 0.2 - 0.2, f32::from(at / 3) * -0.27 - 0.03))
        .collect();
    let over: Vec<_> =
        solids.iter().map(|solid| figure.outline.overlaps(&solid.outline()) && figure.is_hidden_by(solid)).collect();
    let covering = faces.iter().filter(|face| over[face.part] && body.iter().any(|&point| face.depth(point).is_some()));
    covering.map(|face| face.part).collect()
}

#[test]
fn the_sailor_crosses_every_joint_over_both_its_blocks_and_nothing_pops() {
    on_every_level(|isle, _, report| {
        for (stage, blocks) in stands(isle) {
            let faces = painted(&stage);
            for (from, joint) in blocks
                .iter()
                .flat_map(|&from| stage.scene.joints[from].into_iter().flatten().map(move |joint| (from, joint)))
            {
                let (mut walker, half) = (Walker::on(from), stage.scene.millis(from) / 2);
                walker.follow(&[from, joint.to()]);
                // The sailor's rank can change only on leaving a middle and on crossing the edge.
                for millis in [1, half - 2, 1] {
                    let before = hiding(&stage, &faces, &walker);
                    walker.advance(&stage.scene, millis);
                    let after = hiding(&stage, &faces, &walker);
                    let floors = [from, joint.to()].map(|block| part_of(isle, block));
                    if (millis == 1 && before != after) || after.iter().any(|part| floors.contains(part)) {
                        let names = |parts: BTreeSet<usize>| {
                            parts
                                .iter()
                                .map(|&part| isle.walk_to(isle.parts[part].block).to_string())
                                .collect::<Vec<_>>()
                        };
                        report(format!(
                            "{} to {}: {:?} then {:?}",
                            isle.walk_to(from),
                            isle.walk_to(joint.to()),
                            names(before),
                            names(after)
                        ));
                    }
                }
            }
        }
    });
}

#[test]
fn nothing_pops_over_the_sailor_as_a_platform_leaves_or_reaches_a_stop() {
    on_every_level(|isle, states, report| {
        for &state in states {
            let mut stage = Stage::new(isle.clone(), state);
            let faces = painted(&stage);
            let at_rest = hiding(&stage, &faces, &stage.walker);
            for platform in 0..isle.platforms.len() {
                let (back, forth) = stage.scene.reach(isle, platform, state.sailor).unwrap_or_default();
                for way in [back, forth].into_iter().filter(|&way| way != 0) {
                    stage.pose[platform] += 0.0002 * way.signum() as f32;
                    if hiding(&stage, &faces, &stage.walker) != at_rest {
                        report(format!("platform {platform}, with the sailor on {}", isle.walk_to(state.sailor)));
                    }
                    stage.pose = stage.goal;
                }
            }
        }
    });
}

#[test]
fn taps_and_arrows_find_every_floor_in_reach_and_every_handle() {
    on_every_level(|isle, states, report| {
        for &state in states {
            let stage = Stage::new(isle.clone(), state);
            let targets = stage.targets();
            let (mut found, mut done) = (vec![Target::Floor(state.sailor)], 0);
            while let Some(&from) = found.get(done) {
                done += 1;
                for arrow in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    found.extend(stage.towards(from, arrow, &targets).filter(|next| !found.contains(next)));
                }
            }
            if found.len() != targets.len() {
                report(format!("arrows reach {} of {} targets", found.len(), targets.len()));
            }
            for &target in &targets {
                let (meant, hit) = match target {
                    Target::Floor(block) => (Some(block), stage.floor_at(stage.place(target), 0.0)),
                    Target::Handle(platform) => {
                        (isle.platforms[platform].handle, stage.hold_at(stage.place(target), 0.85))
                    }
                };
                if meant != hit {
                    report(format!("a tap misses {}", isle.walk_to(meant.unwrap())));
                }
            }
        }
    });
}
