//! What the player holds, and where it would go. Drags, taps and keys all end in the same two acts:
//! picking something up at a point, and letting it go at another.

use super::stage::{Stage, Stock};
use crate::input::{Input, Key, nearest_towards};
use glam::Vec2;
use gordian::gears::{Belt, Gear, Move, Part, Peg, Refusal, Room, Seat};

/// A press becomes a drag beyond this many pixels.
const SLOP: f32 = 9.0;
/// A peg where the part fits pulls from this much further off, in cells, than one where it does not.
const PULL: f32 = 0.45;

/// Something picked up. A placed part stays on the board until it is let go.
#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    Stock(Stock),
    /// A belt from the tray, with one end round this peg.
    Hooked(bool, Peg),
    Placed(Part),
}

/// A move that letting go at a point would try.
#[derive(Clone, Copy)]
pub struct Target {
    pub step: Move,
    pub at: Vec2,
    pub refusal: Option<Refusal>,
}

/// The board as the hand feels it.
#[derive(Clone, Copy)]
pub struct Bench<'a> {
    pub room: &'a Room,
    pub stage: &'a Stage,
    pub loose: &'a [Part],
    /// The fixed parts and the loose ones.
    pub parts: &'a [Part],
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Gesture {
    #[default]
    None,
    Pressed(Vec2),
    Dragging,
}

#[derive(Default)]
pub struct Hand {
    pub held: Option<Held>,
    /// Where what is held could go.
    pub targets: Vec<Target>,
    /// The pointer, or the keyboard's cursor.
    pub point: Option<Vec2>,
    gesture: Gesture,
}

impl Bench<'_> {
    /// The points to drag through for a move.
    pub fn path(self, step: Move) -> [Vec2; 2] {
        let stage = self.stage;
        match step {
            Move::Place(part @ Part::Belt(_)) => [stage.slot(Stock::of(part)), stage.grip(self.parts, part)],
            Move::Place(part @ (Part::Shaft(peg) | Part::Gear(Gear { seat: Seat { peg, .. }, .. }))) => {
                [stage.slot(Stock::of(part)), stage.peg(peg)]
            }
            Move::Lift(part) => [stage.grip(self.parts, part), stage.slot(Stock::of(part))],
            Move::Shift(part, peg) => [stage.grip(self.parts, part), stage.peg(peg)],
        }
    }

    fn gears(self) -> impl Iterator<Item = Gear> {
        self.parts.iter().filter_map(|part| if let Part::Gear(gear) = *part { Some(gear) } else { None })
    }

    fn targets(self, held: Held) -> Vec<Target> {
        let mut targets = Vec::new();
        let mut offer = |step: Move, at: Option<Vec2>| {
            let at = at.unwrap_or(self.path(step)[1]);
            targets.push(Target { step, at, refusal: self.room.after(self.loose, step).err() });
        };
        for peg in 0..self.room.pegs.len() as Peg {
            match held {
                Held::Stock(Stock::Gear(teeth, deck)) => {
                    offer(Move::Place(Part::Gear(Gear { seat: Seat { peg, deck }, teeth })), None)
                }
                Held::Stock(Stock::Shaft) => offer(Move::Place(Part::Shaft(peg)), None),
                Held::Placed(Part::Belt(_)) => {}
                Held::Placed(part) => offer(Move::Shift(part, peg), None),
                Held::Stock(Stock::Belt { crossed }) | Held::Hooked(crossed, _) => {
                    for Gear { seat, .. } in self.gears().filter(|gear| gear.seat.peg != peg) {
                        let step = Move::Place(Part::Belt(Belt::new(peg, seat.peg, seat.deck, crossed)));
                        match held {
                            Held::Hooked(_, hook) if hook == peg => offer(step, Some(self.stage.peg(seat.peg))),
                            Held::Stock(_) if peg < seat.peg && self.room.after(self.loose, step).is_ok() => {
                                offer(step, None)
                            }
                            _ => {}
                        }
                    }
                }
            }
        }
        if let Held::Placed(part) = held {
            if let Part::Belt(belt) = part {
                offer(Move::Place(Part::Belt(Belt { crossed: !belt.crossed, ..belt })), None);
            }
            offer(Move::Lift(part), None);
        }
        targets
    }
}

impl Hand {
    pub fn is_dragging(&self) -> bool {
        self.gesture == Gesture::Dragging
    }

    /// Takes something in hand, or nothing.
    pub fn hold(&mut self, held: Option<Held>, bench: Bench) {
        self.targets = held.map_or(Vec::new(), |held| bench.targets(held));
        self.held = held;
    }

    /// What letting go now would try: the nearest target, wherever in the chamber the pointer is.
    pub fn aim(&self, bench: Bench) -> Option<Target> {
        let at = self.point?;
        let inside = bench.stage.holds(at);
        let cost = |target: &Target| {
            let shunned = target.refusal.is_some_and(|refusal| refusal != Refusal::AlreadyThere);
            (target.at.distance(at) + if shunned { PULL * bench.stage.scale } else { 0.0 }) as u32
        };
        let nearest = self
            .targets
            .iter()
            .copied()
            .filter(|target| matches!(target.step, Move::Lift(_)) != inside)
            .min_by_key(cost);
        nearest.filter(|target| {
            self.hook(bench).is_none_or(|peg| target.at.distance(at) <= bench.stage.peg(peg).distance(at))
        })
    }

    /// The peg that a belt fresh from the tray would be hooked round.
    fn hook(&self, bench: Bench) -> Option<Peg> {
        let at = self
            .point
            .filter(|&at| matches!(self.held, Some(Held::Stock(Stock::Belt { .. }))) && bench.stage.holds(at))?;
        bench.gears().map(|gear| gear.seat.peg).min_by_key(|&peg| bench.stage.peg(peg).distance(at) as u32)
    }

    /// What can be picked up at a point.
    fn reach(bench: Bench, at: Vec2) -> Option<Held> {
        let placed = bench.stage.part_at(bench.parts, at).filter(|part| bench.loose.contains(part));
        bench.stage.slot_at(at).map(Held::Stock).or(placed.map(Held::Placed))
    }

    /// Follows one input. Returns whether it was used, and any move that it ends in.
    pub fn follow(&mut self, input: Input, bench: Bench) -> (bool, Option<Move>) {
        match input {
            Input::Hover(at) => self.point = Some(at),
            Input::Down(at) => (self.point, self.gesture) = (Some(at), Gesture::Pressed(at)),
            Input::Drag(at) => self.drag(at, bench),
            Input::Up { at, tap: true } => {
                (self.point, self.gesture) = (Some(at), Gesture::None);
                return (true, self.tap(at, bench));
            }
            Input::Up { at, .. } => {
                self.drag(at, bench);
                self.gesture = Gesture::None;
                return (true, self.let_go(bench, true));
            }
            Input::Cancel => *self = Self::default(),
            Input::Key(key) => return self.key(key, bench),
            Input::Zoom { .. } => {}
        }
        (true, None)
    }

    fn drag(&mut self, at: Vec2, bench: Bench) {
        if let Gesture::Pressed(start) = self.gesture
            && start.distance(at) > SLOP
        {
            self.point = Some(start);
            let held = match (self.held, self.hook(bench)) {
                (Some(Held::Stock(Stock::Belt { crossed })), Some(peg)) => Some(Held::Hooked(crossed, peg)),
                _ => Self::reach(bench, start).or(self.held),
            };
            self.hold(held, bench);
            self.gesture = Gesture::Dragging;
        }
        self.point = Some(at);
    }

    fn tap(&mut self, at: Vec2, bench: Bench) -> Option<Move> {
        let reached = Self::reach(bench, at);
        let near = |target: &Target| bench.stage.holds(at) && target.at.distance(at) < 0.6 * bench.stage.scale;
        let elsewhere =
            self.aim(bench).filter(near).is_some_and(|target| target.refusal != Some(Refusal::AlreadyThere));
        let again = |part| reached == Some(Held::Placed(part)) || reached == Some(Held::Stock(Stock::of(part)));
        match self.held {
            Some(Held::Placed(part)) if elsewhere && !Self::is_choosing(reached, part, at, bench) => {
                return self.let_go(bench, false);
            }
            Some(Held::Placed(part)) if again(part) => return Some(Move::Lift(part)),
            Some(Held::Stock(_) | Held::Hooked(..)) if bench.stage.holds(at) => return self.let_go(bench, false),
            _ => self.hold(reached.filter(|_| reached != self.held), bench),
        }
        None
    }

    /// Whether a tap is on a gear or shaft like the one in hand, and so means that part and not a peg beside it.
    fn is_choosing(reached: Option<Held>, held: Part, at: Vec2, bench: Bench) -> bool {
        let near = |part| bench.stage.grip(bench.parts, part).distance(at) < 0.5 * bench.stage.scale;
        matches!(reached, Some(Held::Placed(part)) if !matches!(held, Part::Belt(_)) && part.deck() == held.deck() && near(part))
    }

    fn let_go(&mut self, bench: Bench, dragged: bool) -> Option<Move> {
        let (aim, hook) = (self.aim(bench), self.hook(bench));
        match (self.held, aim, hook) {
            (Some(Held::Stock(Stock::Belt { crossed })), None, Some(peg)) => {
                self.hold(Some(Held::Hooked(crossed, peg)), bench)
            }
            // After a refused tap the part stays in hand, for another try.
            (_, Some(Target { refusal: Some(_), .. }), _) if !dragged => {}
            _ => self.hold(None, bench),
        }
        aim.filter(|target| target.refusal != Some(Refusal::AlreadyThere)).map(|target| target.step)
    }

    /// Arrows move the cursor between the places worth tapping, and Enter taps.
    fn key(&mut self, key: Key, bench: Bench) -> (bool, Option<Move>) {
        let stops = self.stops(bench);
        let nearest = |stops: &[Vec2], to: Vec2| stops.iter().copied().min_by_key(|stop| stop.distance(to) as u32);
        let cursor = self.point.filter(|point| stops.contains(point));
        match (key, cursor) {
            (Key::Escape, _) => {
                self.point = Some(match self.held {
                    None => return (false, None),
                    Some(Held::Stock(stock)) => bench.stage.slot(stock),
                    Some(Held::Hooked(crossed, _)) => bench.stage.slot(Stock::Belt { crossed }),
                    Some(Held::Placed(part)) => bench.stage.grip(bench.parts, part),
                });
                self.hold(None, bench);
            }
            (Key::Arrow(_) | Key::Enter, None) => {
                self.point = self.point.and_then(|at| nearest(&stops, at)).or(stops.first().copied())
            }
            (Key::Arrow(arrow), Some(cursor)) => match nearest_towards(cursor, arrow, &stops) {
                Some(stop) => self.point = Some(stops[stop]),
                None => return (false, None),
            },
            (Key::Enter, Some(cursor)) => {
                let step = self.tap(cursor, bench);
                if let (None, Some(Held::Stock(_))) = (step, self.held) {
                    let open: Vec<_> =
                        self.targets.iter().filter(|target| target.refusal.is_none()).map(|target| target.at).collect();
                    self.point = nearest(&open, cursor).or(self.point);
                }
                return (true, step);
            }
            _ => return (false, None),
        }
        (true, None)
    }

    fn stops(&self, bench: Bench) -> Vec<Vec2> {
        let mut stops: Vec<_> = bench.stage.slots.iter().map(|(_, slot)| slot.center()).collect();
        let grip = |&part: &Part| bench.stage.grip(bench.parts, part);
        match self.held {
            None => stops.extend(bench.parts.iter().map(grip)),
            Some(Held::Placed(part)) => {
                stops.push(grip(&part));
                stops.extend(
                    self.targets
                        .iter()
                        .filter(|target| target.refusal != Some(Refusal::AlreadyThere))
                        .map(|target| target.at),
                );
            }
            Some(_) => stops.extend(self.targets.iter().map(|target| target.at)),
        }
        stops
    }
}
