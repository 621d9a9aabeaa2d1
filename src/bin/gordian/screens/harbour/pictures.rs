//! The frames' pictures, each laid out once, and how the player has turned them.

use crate::paint::frame::{Picture, Showing};
use gordian::knot::{Form, Pattern};
use gordian::knots::Frame;
use std::{cell::RefCell, rc::Rc};

/// How a player holds a frame.
#[derive(Clone, Copy, Default)]
pub struct Pose {
    pub form: Form,
    /// Sixths of a turn, clockwise.
    pub turns: u32,
}

impl Pose {
    pub fn showing(self) -> Showing {
        Showing { form: self.form, turn: self.turns as f32 * std::f32::consts::FRAC_PI_3, ..Showing::default() }
    }
}

/// A drawing, its scene, and their picture.
type Made = (Pattern, Option<String>, Rc<Picture>);

#[derive(Default)]
pub struct Pictures {
    made: RefCell<Vec<Made>>,
    /// The id of the frame last turned, and its pose.
    posed: (String, Pose),
}

impl Pictures {
    fn find(&self, frame: &Frame, pattern: usize) -> Option<Rc<Picture>> {
        let made = self.made.borrow();
        let found = made.iter().find(|(drawn, scene, _)| *drawn == frame.patterns[pattern] && *scene == frame.scene);
        found.map(|(.., picture)| picture.clone())
    }

    /// The picture of one of a frame's drawings.
    pub fn get(&self, frame: &Frame, pattern: usize) -> Rc<Picture> {
        self.find(frame, pattern).unwrap_or_else(|| {
            let drawn = frame.patterns[pattern].clone();
            let spar = frame.spar.clone().filter(|_| pattern == 0);
            let picture = Rc::new(Picture::new(&Frame { patterns: vec![drawn.clone()], spar, ..frame.clone() }));
            self.made.borrow_mut().push((drawn, frame.scene.clone(), picture.clone()));
            picture
        })
    }

    pub fn pose(&self, id: &str) -> Pose {
        if self.posed.0 == id { self.posed.1 } else { Pose::default() }
    }

    pub fn set_pose(&mut self, id: &str, pose: Pose) {
        self.posed = (id.into(), pose);
    }
}
