//! A page's illustration: the player's rope, marked and set beside others.

use crate::paint::rope::{Look, Strand};
use crate::paint::specimen::Specimen;
use crate::paint::{Canvas, Color, Rect, Size, faded, inset, theme};
use glam::{Vec2, vec2};
use gordian::knot::drawing::Drawing;
use gordian::knot::naming::{Hand, Jones, KnotType, Name, moves};
use gordian::knot::{Code, Pattern, Signs};
use gordian::logbook::{self, Topic};
use gordian::rope::Rope;

const PAINTS: [(Color, &str); 3] =
    [(Color::from_hex(0xd8573c), "A"), (Color::from_hex(0x4f9ab0), "B"), (Color::from_hex(0xf6e7b4), "C")];

/// What is drawn on a specimen.
enum Marks {
    None,
    /// A label on each pass, or only on the upper ones.
    Labels(Vec<String>),
    /// Rings round the crossings of these passes.
    Rings(Vec<usize>),
    /// The stretch from one pass to another, which could be lifted away.
    Loose(usize, usize),
    /// The ends led away, over everything or under it.
    WayOut {
        over: bool,
    },
    /// A paint for each stretch, and the Jones polynomial.
    Paints(Vec<u8>, Option<Jones>),
}

struct Panel {
    specimen: Specimen,
    marks: Marks,
    caption: String,
}

pub struct Figure {
    topic: Topic,
    rope: Rope,
    panels: Vec<Panel>,
}

fn drawn(code: Code, signs: Signs) -> Option<Specimen> {
    Drawing::new(&Pattern { code, signs: Some(signs) }).ok().map(Specimen::of_drawing)
}

fn rhythm(code: &Code) -> Marks {
    Marks::Labels(code.passes().iter().map(|pass| if pass.over { "O" } else { "U" }.into()).collect())
}

fn painted(specimen: Specimen, code: &Code, signs: &Signs) -> Panel {
    let marks = Marks::Paints(logbook::three_colouring(code).unwrap_or_default(), Name::of(code, signs).jones);
    Panel { specimen, marks, caption: String::new() }
}

impl Figure {
    pub fn new(topic: Topic, mut ropes: Vec<Rope>) -> Self {
        let rope = ropes.remove(0);
        let (code, signs) = rope.diagram();
        let (name, own) = (Name::of(&code, &signs), Specimen::of_rope(&rope));
        let panel = |specimen, marks, caption: &str| Panel { specimen, marks, caption: caption.into() };
        let yours = |marks, caption: &str| panel(own.clone(), marks, caption);
        let ringed = |passes: &[usize]| vec![yours(Marks::Rings(passes.to_vec()), "your rope")];
        let mut panels = match topic {
            Topic::Twist => ringed(moves::twist(&code).as_slice().as_flattened()),
            Topic::Bight => ringed(moves::bight(&code, &signs).as_slice().as_flattened()),
            Topic::Slide => ringed(moves::triangle(&code, &signs).as_slice().as_flattened()),
            Topic::Code => {
                vec![yours(
                    Marks::Labels((0..signs.0.len()).map(|at| at.to_string()).collect()),
                    &code.to_string().replace(' ', "  "),
                )]
            }
            Topic::Rhythm => {
                let holds = name.knot() != Some(KnotType::UNKNOT);
                let fates = if holds { ["yours holds", "this falls out"] } else { ["yours falls out", "this holds"] };
                let other = logbook::same_rhythm(&code, holds);
                let other =
                    other.and_then(|(code, signs)| Some(panel(drawn(code.clone(), signs)?, rhythm(&code), fates[1])));
                [yours(rhythm(&code), fates[0])].into_iter().chain(other).collect()
            }
            Topic::Forms => {
                let mut forms = ["your rope", "mirrored", "flipped", "from the other end"]
                    .map(|caption| yours(Marks::None, caption));
                forms[1].specimen.strand.points.iter_mut().for_each(|point| point.x = -point.x);
                forms[2].specimen.strand.passes.iter_mut().for_each(|pass| pass.1 ^= true);
                let Strand { points, passes } = &mut forms[3].specimen.strand;
                points.reverse();
                passes.reverse();
                passes.iter_mut().for_each(|pass| pass.0 = own.end() - pass.0);
                forms.into()
            }
            Topic::Nothing => {
                let run = |first: usize| {
                    code.passes()[first..].iter().take_while(|pass| pass.over == code.passes()[first].over).count()
                };
                // A stretch that holds a bight is sure to lose crossings when it is lifted.
                let bight = moves::bight(&code, &signs).map(|[at, _]| at);
                let holds_bight = |first: usize| bight.is_some_and(|at| (first..first + run(first)).contains(&at));
                let first = (0..code.passes().len()).max_by_key(|&first| (holds_bight(first), run(first)));
                let marks = first.map_or(Marks::None, |first| Marks::Loose(first, first + run(first) - 1));
                vec![yours(marks, "nothing holds the dotted stretch")]
            }
            Topic::Hands => {
                let signed = |rope: &Rope| {
                    let (code, signs) = rope.diagram();
                    let sign = |(pass, &positive): (&gordian::knot::Pass, &bool)| {
                        [["", ""], ["−", "+"]][usize::from(pass.over)][usize::from(positive)].into()
                    };
                    let marks = Marks::Labels(code.passes().iter().zip(&signs.0).map(sign).collect());
                    panel(Specimen::of_rope(rope), marks, &Name::of(&code, &signs).to_string())
                };
                [&rope].into_iter().chain(&ropes).map(signed).collect()
            }
            Topic::Trapped => vec![
                yours(Marks::WayOut { over: true }, &format!("over: {name}")),
                yours(
                    Marks::WayOut { over: false },
                    &format!("under: {}", Name::of(&moves::from_behind(&code), &signs)),
                ),
            ],
            Topic::Reef => vec![yours(Marks::None, &name.to_string())],
            Topic::Invariant => vec![painted(own.clone(), &code, &signs)],
        };
        // The last two pages set the rope beside one made of the atlas's trefoils.
        if let (Topic::Reef | Topic::Invariant, Some(found)) = (topic, name.proven()) {
            let mut other = found.clone();
            if let [_, second] = &mut other.hands[..] {
                *second = Some(if *second == Some(Hand::Left) { Hand::Right } else { Hand::Left });
            }
            let (code, signs) = other.diagram().cut();
            panels.extend(drawn(code.clone(), signs.clone()).map(|specimen| match topic {
                Topic::Reef => panel(specimen, Marks::None, &Name::of(&code, &signs).to_string()),
                _ => painted(specimen, &code, &signs),
            }));
        }
        Self { topic, rope, panels }
    }

    /// Whether it shows a Reidemeister move being made.
    pub fn moves(&self) -> bool {
        matches!(self.topic, Topic::Twist | Topic::Bight | Topic::Slide)
    }

    /// The rope, on the pages whose point is made by pulling it.
    pub fn to_pull(&self) -> Option<(&Rope, &Specimen)> {
        let pulls = matches!(self.topic, Topic::Nothing | Topic::Trapped | Topic::Reef | Topic::Rhythm);
        pulls.then(|| (&self.rope, &self.panels[0].specimen))
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, age: f32) {
        if self.moves() {
            let height = area.h * 0.38;
            area.h -= height;
            super::moves::draw(canvas, self.topic, Rect { y: area.bottom(), h: height, ..area }, age);
        }
        let count = self.panels.len();
        let columns = if count == 4 || count == 2 && area.w > area.h { 2 } else { 1 };
        let size = area.size() / vec2(columns as f32, (count / columns) as f32);
        for (at, panel) in self.panels.iter().enumerate() {
            let corner = area.point() + size * vec2((at % columns) as f32, (at / columns) as f32);
            panel.draw(canvas, Rect::new(corner.x, corner.y, size.x, size.y));
        }
    }
}

impl Panel {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let line = canvas.typeface().line_height(Size::Small) + 6.0;
        let margin = if matches!(self.marks, Marks::WayOut { .. }) { 0.1 * area.size().min_element() } else { 4.0 };
        let frame = Rect { h: area.h - line, ..area };
        let specimen = self.specimen.fitted(inset(frame, margin));
        let (strand, radius) = (&specimen.strand, specimen.radius);
        let lowest = strand.points.iter().fold(0.0, |lowest: f32, point| lowest.max(point.y));
        let foot = vec2(area.center().x, (lowest + 2.0 * radius + margin + line).min(area.bottom() - line / 2.0));
        let size = if area.w > 300.0 && area.h > 260.0 { Size::Body } else { Size::Small };
        canvas.text_within(&self.caption, foot, area.w - 8.0, size.soft().centred());
        match &self.marks {
            Marks::WayOut { over: false } => lead_away(canvas, &specimen, frame),
            Marks::Paints(paints, jones) => {
                jones.iter().for_each(|jones| canvas.polynomial(jones, foot, area.w - 16.0));
                return paint_stretches(canvas, &specimen, paints);
            }
            _ => {}
        }
        specimen.draw(canvas);
        match &self.marks {
            Marks::Labels(labels) => label_passes(canvas, &specimen, labels),
            Marks::Rings(passes) => {
                for &pass in passes {
                    canvas.ring(strand.at(strand.passes[pass].0), 2.7 * radius, 5.0, theme::PAPER_LIGHT);
                    canvas.ring(strand.at(strand.passes[pass].0), 2.7 * radius, 2.5, theme::RED);
                }
            }
            &Marks::Loose(first, last) => {
                let (mut place, end) = (specimen.beside(strand.passes[first].0, -2.0 * radius), strand.passes[last].0);
                let end = specimen.beside(end, 2.0 * radius);
                while place < end {
                    let hidden = |&(under, over): &(f32, bool)| {
                        !over
                            && (specimen.beside(under, -1.3 * radius)..specimen.beside(under, 1.3 * radius))
                                .contains(&place)
                    };
                    if !strand.passes.iter().any(hidden) {
                        canvas.disc(strand.at(place), 0.55 * radius, theme::PAPER_LIGHT);
                        canvas.disc(strand.at(place), 0.42 * radius, theme::SEA);
                    }
                    place = specimen.beside(place, 1.3 * radius);
                }
            }
            Marks::WayOut { over: true } => {
                lead_away(canvas, &specimen, frame);
                specimen.draw_ends(canvas);
            }
            _ => {}
        }
    }
}

/// Arrows from both ends to the edge of `frame`, along the line through them.
fn lead_away(canvas: &mut Canvas, specimen: &Specimen, frame: Rect) {
    let ends = [0.0, specimen.end()].map(|place| specimen.strand.at(place));
    let (centre, half) = (frame.center(), frame.size() / 2.0 - 4.0);
    for (from, other) in [(ends[0], ends[1]), (ends[1], ends[0])] {
        let way = (from - other).normalize_or_zero();
        let beyond = specimen.strand.points.iter().fold(0.0, |far: f32, &point| far.max((point - from).dot(way)));
        let room = ((half - (from - centre) * way.signum()) / way.abs()).min_element();
        let (tip, width) = (from + way * room.min(beyond + 5.0 * specimen.radius), 0.75 * specimen.radius);
        let base = tip - way * 2.6 * width;
        canvas.line(from, base, width + 3.0, faded(theme::PAPER_LIGHT, 0.95));
        canvas.line(from, base, width, theme::SEA);
        canvas.polygon(&[tip, base + way.perp() * 1.5 * width, base - way.perp() * 1.5 * width], theme::SEA);
    }
}

fn paint_stretches(canvas: &mut Canvas, specimen: &Specimen, paints: &[u8]) {
    let stretches = specimen.stretches(2.3 * specimen.radius);
    let painted = || stretches.iter().zip(paints).map(|(points, &paint)| (points, PAINTS[usize::from(paint)]));
    for (points, (colour, _)) in painted() {
        canvas.rope(
            &Strand { points: points.clone(), passes: Vec::new() },
            Look { colour, ..Look::hemp(specimen.radius) },
        );
    }
    painted().for_each(|(points, (_, letter))| canvas.badge(letter, points[points.len() / 2], true));
}

/// Puts each label on its own strand, beside its crossing, where it is furthest from other crossings and labels.
fn label_passes(canvas: &mut Canvas, specimen: &Specimen, labels: &[String]) {
    let strand = &specimen.strand;
    let mut taken: Vec<Vec2> = strand.passes.iter().map(|pass| strand.at(pass.0)).collect();
    let count = strand.passes.len();
    for (at, label) in labels.iter().enumerate().filter(|(_, label)| !label.is_empty()) {
        let ((place, over), reach) = (strand.passes[at], specimen.radius + 13.0);
        let first = if at == 0 { 0.0 } else { (strand.passes[at - 1].0 + place) / 2.0 };
        let last = if at + 1 == count { specimen.end() } else { (strand.passes[at + 1].0 + place) / 2.0 };
        let spots = [1.0, -1.0].map(|way| strand.at(specimen.beside(place, way * reach).clamp(first, last)));
        let room = |spot: &Vec2| taken.iter().map(|other| other.distance(*spot).min(reach - 2.0) as u32).min();
        let crowded = over && spots.iter().all(|spot| room(spot) < Some(16));
        let spot = spots.into_iter().max_by_key(room).filter(|_| !crowded).unwrap_or(strand.at(place));
        canvas.badge(label, spot, over);
        taken.push(spot);
    }
}
