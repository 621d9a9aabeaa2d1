//! The colours of an old sea chart. `INK`, `INK_SOFT`, `RED` and `SEA` have 4.5:1 contrast on both papers.

use super::Color;

pub const PAPER: Color = Color::from_hex(0xefe2c4);
pub const PAPER_LIGHT: Color = Color::from_hex(0xfaf3df);
pub const INK: Color = Color::from_hex(0x2b2018);
pub const INK_SOFT: Color = Color::from_hex(0x66523c);
pub const SEA: Color = Color::from_hex(0x1d5566);
pub const DEEP: Color = Color::from_hex(0x10303d);
pub const RED: Color = Color::from_hex(0xa3301f);
pub const BRASS: Color = Color::from_hex(0xc69a3e);
pub const BRASS_LIGHT: Color = Color::from_hex(0xf3d98b);
pub const BRASS_DARK: Color = Color::from_hex(0x7a5619);
pub const HEMP: Color = Color::from_hex(0xdcae68);
pub const WHITE: Color = Color::from_hex(0xffffff);
