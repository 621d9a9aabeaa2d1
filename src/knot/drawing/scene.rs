//! The scenes that a picture frame can hide its knot in.

use crate::entry::quote;
use std::str::FromStr;

/// A picture in which the knot must first be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    /// A sea serpent that dives under itself.
    Serpent,
    /// A road map with bridges.
    Road,
    /// An aqueduct that runs level and yet passes over itself.
    Waterfall,
    /// Stars joined by lines.
    Constellation,
    /// A flourish in heavy and light strokes.
    Signature,
    /// A cable on a chart, with its depths.
    Soundings,
    /// A bough in leaf, and its shadow.
    Tree,
    /// A drawing torn in four.
    Torn,
    /// The code as a tune. It cannot show signs.
    Shanty,
}

/// Each scene, its name in a level file, and its riddle.
const SCENES: [(Scene, &str, &str); 9] = [
    (Scene::Serpent, "serpent", "Where it meets itself, it dives."),
    (Scene::Road, "road", "No crossroads on this road. Mind the bridges."),
    (Scene::Waterfall, "waterfall", "From the wheel the water runs downhill all the way to the top of the fall."),
    (Scene::Constellation, "constellation", "The brighter stars are the nearer."),
    (Scene::Signature, "signature", "The captain bore down hardest on top."),
    (Scene::Soundings, "soundings", "Depths are in fathoms. Which cable lies deeper?"),
    (Scene::Tree, "tree", "What the leaves hide, the shadow tells."),
    (Scene::Torn, "torn", "The ruled corners were once on the outside."),
    (Scene::Shanty, "shanty", "Sing high for over. Slurred notes meet at one crossing."),
];

impl Scene {
    /// More crossings than this would crowd a scene.
    pub const MAX_CROSSINGS: usize = 6;

    /// One line that points to how the scene shows over and under.
    pub fn riddle(self) -> &'static str {
        SCENES.iter().find(|&&(scene, ..)| scene == self).map_or("", |&(.., riddle)| riddle)
    }
}

impl FromStr for Scene {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = SCENES.iter().find(|(_, name, _)| name.eq_ignore_ascii_case(text));
        let names = || SCENES.map(|(_, name, _)| name).join(", ");
        found
            .map(|&(scene, ..)| scene)
            .ok_or_else(|| format!("{} is not a scene: choose from {}", quote(text), names()))
    }
}
