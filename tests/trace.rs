//! Reading drags as moves.

use glam::Vec2;
use gordian::board::{Hour, centre};
use gordian::rope::Rope;
use gordian::trace::{Trace, Traced, Wish};
use gordian::voyage::{Kind, Voyage};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

struct Board(Rope);

impl Traced for Board {
    fn rope(&self) -> &Rope {
        &self.0
    }

    fn allows(&self, hour: Hour) -> bool {
        self.0.probe(hour).is_ok()
    }

    fn grant(&mut self, wish: Wish) {
        match wish {
            Wish::Lay(hour) => _ = self.0.push(hour),
            Wish::Retract => _ = self.0.pop(),
        }
    }
}

fn drag(rope: &Rope, path: &[Vec2]) -> String {
    let (mut board, mut trace) = (Board(rope.clone()), Trace::new(path[0], false));
    path.iter().for_each(|&point| trace.move_to(point, &mut board));
    trace.pause(&mut board);
    board.0.to_string()
}

fn centres(rope: &Rope) -> Vec<Vec2> {
    rope.cells().iter().map(|&cell| centre(cell)).collect()
}

fn gold_ropes() -> Vec<Rope> {
    Voyage::built_in().of_kind(Kind::Knot).map(|level| level.solution.parse().unwrap()).collect()
}

#[test]
fn a_fast_drag_ties_every_knot_and_unties_it_going_back() {
    for rope in gold_ropes() {
        let mut path = centres(&rope);
        assert_eq!(drag(&Rope::default(), &path), rope.to_string());
        path.reverse();
        assert_eq!(drag(&rope, &path), "", "{rope}");
    }
}

#[test]
fn a_drag_that_wobbles_by_ten_pixels_on_the_smallest_cells_ties_every_knot() {
    const WOBBLE: f32 = 10.0 / 56.0;
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(3);
    for rope in gold_ropes().iter().cycle().take(1000) {
        let corners = centres(rope);
        let along = corners.windows(2).flat_map(|pair| (1..=5).map(|fifth| pair[0].lerp(pair[1], fifth as f32 / 5.0)));
        let mut path = vec![Vec2::ZERO];
        path.extend(along.map(|point| point + Vec2::from_angle(dice.random_range(0.0..6.3)) * WOBBLE));
        assert_eq!(drag(&Rope::default(), &path), rope.to_string());
    }
}

#[test]
fn beside_a_tuck_going_over_takes_a_turn_or_a_pause() {
    let rope: Rope = "12 12 12 4 6".parse().unwrap();
    let [head, flank, landing] = [0, 10, 9].map(|hour| centre(rope.head() + Hour::new(hour).offset() * hour.min(1)));
    let brush = flank.lerp(head.midpoint(landing), 0.5);
    assert_eq!(drag(&rope, &[head, brush, landing]), format!("{rope} 9"));
    assert_eq!(drag(&rope, &[head, flank, landing]), format!("{rope} 10 8"));
    assert_eq!(drag(&rope, &[head, brush]), format!("{rope} 10"));
}

#[test]
fn a_level_drag_between_the_cells_still_lays_rope() {
    let end = centre(Hour::new(3).offset() * 3);
    let rope: Rope = drag(&Rope::default(), &[Vec2::ZERO, end]).parse().unwrap();
    assert_eq!((centre(rope.head()), rope.moves().len()), (end, 6));
}
