//! The picture to keep: a rope on its cells, with its name and size. The card shows the same picture, smaller.

use super::Offer;
use crate::paint::specimen::Specimen;
use crate::paint::{Camera, Canvas, Rect, Size, extent, faded, inset, mix, theme};
use glam::{Vec2, vec2};
use gordian::board;

/// The side of the square that the picture is designed in.
const SIDE: f32 = 320.0;
/// Where the rope lies, above its label.
const GROUND: Rect = Rect { x: 30.0, y: 28.0, w: 260.0, h: 200.0 };

impl Offer {
    /// Draws the picture in the square `rect`. `specimen` is its rope, if it has one.
    pub(super) fn draw_postcard(&self, canvas: &mut Canvas, rect: Rect, specimen: Option<&Specimen>) {
        canvas.gradient(rect, mix(theme::PAPER, theme::PAPER_LIGHT, 0.6), theme::PAPER);
        let scale = rect.w / SIDE;
        canvas.placed(rect.point(), scale, |canvas| {
            let sheet = Rect::new(0.0, 0.0, SIDE, SIDE);
            canvas.border(inset(sheet, 8.0), 2.0, 1.4, theme::INK_SOFT);
            canvas.border(inset(sheet, 11.0), 1.0, 0.6, theme::BRASS_DARK);
            match (&self.rope, specimen) {
                (Some(rope), Some(specimen)) => {
                    let cells = rope.cells();
                    let camera = Camera::fitting(inset(extent(cells.iter().copied()), -0.6), GROUND, 64.0);
                    canvas.placed(camera.origin, camera.spacing, |canvas| {
                        for (number, &cell) in cells.iter().enumerate() {
                            if rope.visits_to(cell).next() == Some(number) {
                                canvas.polygon(&board::corners(cell), faded(theme::SEA, 0.1));
                                canvas.outline(&board::corners(cell), 0.015, faded(theme::SEA, 0.3));
                            }
                        }
                        specimen.draw(canvas);
                    });
                }
                _ => canvas.medal_slot(self.medal, GROUND.center(), 64.0),
            }
        });
        // Text is set at the size that it is shown, since enlarged glyphs would blur.
        let mut line = |text: &str, y: f32, height: f32, colour| {
            let sizes = [Size::Tiny, Size::Small, Size::Body, Size::Heading, Size::Title];
            let wanted = height * scale / canvas.typeface().zoom.get();
            let size = sizes.into_iter().find(|&size| f32::from(size as u8) >= wanted).unwrap_or(Size::Title);
            let shrink = (wanted / f32::from(size as u8)).min(1.0);
            canvas.placed(rect.point() + vec2(SIDE / 2.0, y) * scale, shrink, |canvas| {
                canvas.text_within(text, Vec2::ZERO, 0.86 * rect.w / shrink, size.coloured(colour).centred());
            });
        };
        let mut facts = super::sentence(&self.measure());
        let medal = self.medal.map(|medal| medal.name().into());
        let name = self.namer.name().map(ToString::to_string);
        for fact in [medal, name].into_iter().flatten() {
            facts += &format!(" · {fact}");
        }
        line(&self.title, 252.0, 22.0, theme::INK);
        line(&facts, 276.0, 13.0, theme::INK_SOFT);
        line("G O R D I A N", 297.0, 8.0, theme::BRASS_DARK);
    }

    /// The name of the picture's file.
    pub(super) fn file_name(&self) -> String {
        let title = self.title.replace('\'', "").to_ascii_lowercase();
        let words = title.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        words.fold("gordian".to_owned(), |name, word| name + "-" + word) + &format!("-{}.png", self.score)
    }
}
