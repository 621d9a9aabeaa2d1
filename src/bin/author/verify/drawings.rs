//! Every frame's picture, read back from its curve and compared with its code; its scene; its inset.

use gordian::knot::drawing::{Drawing, Hitch, Scene};
use gordian::knot::naming::Name;
use gordian::{entry::Fault, knots::Frame, voyage::Voyage};

/// Thinner rope than this share of the picture's half width cannot be followed in a small frame.
const THINNEST: f32 = 0.025;

fn check_frame(frame: &Frame) -> Result<(), String> {
    let drawings = frame.patterns.iter().map(Drawing::new).collect::<Result<Vec<_>, _>>()?;
    if let Some(drawing) = drawings.iter().find(|drawing| drawing.radius < THINNEST) {
        return Err(format!("the picture of {} is too crowded to read", drawing.code));
    }
    let shown = &drawings[0];
    if let Some(scene) = &frame.scene {
        if scene.parse::<Scene>()? == Scene::Shanty && frame.patterns[0].signs.is_some() {
            return Err("a shanty cannot show signs".into());
        }
        if shown.code.crossings() > Scene::MAX_CROSSINGS {
            return Err(format!("a scene holds at most {} crossings", Scene::MAX_CROSSINGS));
        }
    }
    if let Some(spar) = &frame.spar {
        let (code, signs) = Hitch::named(spar)?.diagram()?;
        let (inset, framed) = (Name::of(&code, &signs), Name::of(&shown.code, &shown.signs));
        if inset.knot() != framed.knot() {
            return Err(format!("off its spar the inset is '{inset}', but the frame shows '{framed}'"));
        }
    }
    Ok(())
}

pub fn check(voyage: &Voyage) -> Vec<Fault> {
    voyage.levels.iter().filter_map(|level| Some(level.fault(check_frame(&*level.puzzle()?).err()?))).collect()
}
