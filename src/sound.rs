//! The names of the sound effects, shared by the game that plays them and the generator that makes them.

/// How many different takes of each effect the generator makes.
pub const VARIANTS: usize = 3;

macro_rules! sounds {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// A sound effect, of any shore.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sound {
            $($(#[$doc])* $name,)*
        }

        impl Sound {
            /// Every effect, in the order in which the generator delivers them.
            pub const ALL: &[Sound] = &[$(Sound::$name,)*];
        }
    };
}

sounds! {
    /// A soft blip: a piece of rope is laid.
    Place,
    /// The blip reversed and quieter.
    Undo,
    /// A dip and a rise: the rope passes under.
    Tuck,
    /// Two dull knocks: the move is not allowed.
    Refuse,
    /// A button is pressed.
    Tap,
    /// A sheet of paper turns.
    Page,
    /// Rope drags over rope: a knot is tied.
    Tie,
    /// Rope creaks: the knot is new, or smaller.
    Tighten,
    /// Ship's bells: a run of levels opens.
    LevelUp,
    /// A medal lands with weight.
    Medal,
    /// A rose is won.
    Rose,
    /// The rope is hauled tight.
    Pull,
    /// The rope falls out straight.
    Slip,
    /// A lighthouse panel lights.
    PanelStart,
    /// A lighthouse panel is solved.
    PanelSolved,
    /// A lighthouse panel is judged wrong.
    PanelFailed,
    /// A gear drops onto its peg.
    GearPlace,
    /// A gear is lifted off.
    GearLift,
    /// One tick of clockwork.
    Tick,
    /// Gears jam.
    Grind,
    /// A heavy door moves.
    Rumble,
    /// One step on stone.
    Footstep,
    /// A platform turns or slides.
    Platform,
    /// A pressure plate sinks.
    Plate,
}

impl Sound {
    /// The place of one take among all the effects that the generator delivers.
    pub fn clip(self, variant: usize) -> usize {
        self as usize * VARIANTS + variant
    }
}
