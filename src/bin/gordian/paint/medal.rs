//! Medals. Each differs in outline and in its number of pips, as well as in colour.

use super::{Canvas, Color, faded, mix, theme};
use glam::{Vec2, vec2};
use gordian::voyage::Medal;
use std::f32::consts::TAU;

fn star(points: usize, inner: f32) -> Vec<Vec2> {
    let corner = |k: usize| {
        Vec2::from_angle(TAU * (k as f32 / (2 * points) as f32 - 0.25)) * if k.is_multiple_of(2) { 1.0 } else { inner }
    };
    (0..2 * points).map(corner).collect()
}

impl Canvas {
    /// A medal that has been won.
    pub fn medal(&mut self, medal: Medal, centre: Vec2, radius: f32) {
        let rim = (1.1 / super::sketch::rounded_scale(radius)).max(0.06);
        let key = (medal.name(), rim.to_bits());
        self.placed(centre, radius, |canvas| canvas.stamp(key, &|canvas| canvas.strike(medal, rim)));
    }

    /// A medal of radius 1.
    fn strike(&mut self, medal: Medal, rim: f32) {
        let (metal, edge) = match medal {
            Medal::Bronze => (Color::from_hex(0xc07a45), star(12, 1.0)),
            Medal::Silver => (Color::from_hex(0xcdd5d8), star(6, 0.866).iter().map(|&corner| corner * 1.08).collect()),
            Medal::Gold => (Color::from_hex(0xf0c040), star(12, 0.84).iter().map(|&corner| corner * 1.1).collect()),
        };
        let dark = mix(metal, theme::INK, 0.68);
        self.glow(vec2(0.05, 0.2), 1.3, faded(theme::INK, 0.6), faded(theme::INK, 0.0));
        let fan = [&[Vec2::ZERO], &edge[..], &edge[..1]].concat();
        self.shaded(&fan, |point| mix(metal, theme::WHITE, -0.22 * (point.x + point.y).clamp(-2.0, 0.0)));
        self.outline(&edge, rim, dark);
        self.ring(Vec2::ZERO, 0.7, 0.05, faded(dark, 0.6));
        let pips = medal as usize + 1;
        for pip in 0..pips {
            let out = if pips == 1 { 0.0 } else { 0.3 };
            let angle = TAU * (pip as f32 / pips as f32 - if pips == 2 { 0.0 } else { 0.25 });
            self.placed(Vec2::from_angle(angle) * out, 0.5 - 0.075 * pips as f32, |canvas| {
                canvas.shape(&star(4, 0.45), dark)
            });
        }
    }

    /// A medal if there is one, or else the empty ring where it will go.
    pub fn medal_slot(&mut self, medal: Option<Medal>, centre: Vec2, radius: f32) {
        match medal {
            Some(medal) => self.medal(medal, centre, radius),
            None => self.ring(centre, radius * 0.85, 1.2, faded(theme::INK_SOFT, 0.55)),
        }
    }

    /// A medal `age` seconds after it was won: it drops from above the page, and raises a ring of dust.
    pub fn medal_landing(&mut self, medal: Medal, centre: Vec2, radius: f32, age: f32) {
        const FALL: f32 = 0.3;
        let (height, since) = (1.0 - (age / FALL).min(1.0).powi(3), (age - FALL).max(0.0));
        let dust = (since / 0.45).min(1.0);
        if since > 0.0 && dust < 1.0 {
            self.ring(
                centre,
                radius * (1.1 + dust.sqrt()),
                radius * 0.2 * (1.0 - dust),
                faded(theme::BRASS, 1.0 - dust),
            );
        }
        let squash = 0.14 * (since * 24.0).sin() * (1.0 - dust).powi(2);
        self.faded(age / FALL * 2.0, |canvas| {
            canvas.medal(medal, centre - vec2(0.0, height * radius), radius * (1.0 + 2.0 * height - squash))
        });
    }
}
