//! Small line drawings, written as text.

use super::{Canvas, Color};
use glam::{Vec2, vec2};

/// Figures parted by `;`, on a grid from -10 to 10. Each is a letter and whole numbers: `l` a line through points,
/// `q` a start followed by control and end points of curves, `f` a filled polygon, `o` a ring and `d` a disc (x, y, radius).
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(pub &'static str);

pub const UNDO: Icon = Icon("q -8 -3 0 -3 2 -3 8 -3 8 2 8 7 2 7 0 7 -3 7;l -4 -8 -9 -3 -4 2");
pub const REDO: Icon = Icon("q 8 -3 0 -3 -2 -3 -8 -3 -8 2 -8 7 -2 7 0 7 3 7;l 4 -8 9 -3 4 2");
pub const RESTART: Icon = Icon("q -7 -4 -4 -8 0 -8 7 -7 8 0 7 7 0 8 -6 8 -8 2;l -8 -9 -8 -3 -2 -3");
pub const HINT: Icon = Icon("q -3 4 -3 2 -5 0 -7 -3 -5 -6 -3 -9 0 -9 3 -9 5 -6 7 -3 5 0 3 2 3 4;l -3 5 3 5;l -2 9 2 9");
pub const MENU: Icon = Icon("l -8 -6 8 -6;l -8 0 8 0;l -8 6 8 6");
pub const CHART: Icon = Icon("l -9 -6 -3 -8 3 -6 9 -8 9 6 3 8 -3 6 -9 8 -9 -6;l -3 -8 -3 6;l 3 -6 3 8");
pub const SOUND: Icon = Icon("f -9 -3 -5 -3 0 -8 0 8 -5 3 -9 3;q 3 -3 5 0 3 3;q 6 -7 11 0 6 7");
pub const MUTED: Icon = Icon("f -9 -3 -5 -3 0 -8 0 8 -5 3 -9 3;l 4 -3 10 3;l 4 3 10 -3");
pub const CLOSE: Icon = Icon("l -6 -6 6 6;l -6 6 6 -6");
pub const BACK: Icon = Icon("l 3 -7 -4 0 3 7");
pub const NEXT: Icon = Icon("l -3 -7 4 0 -3 7");
pub const PLAY: Icon = Icon("f -5 -8 8 0 -5 8");
pub const PAUSE: Icon = Icon("f -6 -7 -2 -7 -2 7 -6 7;f 6 -7 2 -7 2 7 6 7");
pub const TICK: Icon = Icon("l -7 0 -2 6 8 -6");
pub const LOCK: Icon = Icon("f -7 -1 7 -1 7 9 -7 9;q -4 -1 -4 -2 -4 -4 -4 -8 0 -8 4 -8 4 -4 4 -2 4 -1");
pub const FRAMES: Icon =
    Icon("l -8 -8 -2 -8 -2 -2 -8 -2 -8 -8;l 8 -8 2 -8 2 -2 8 -2 8 -8;l -8 8 -2 8 -2 2 -8 2 -8 8;l 8 8 2 8 2 2 8 2 8 8");
pub const PULL: Icon = Icon("o 0 0 3;l -10 0 -3 0;l 10 0 3 0;l -7 -4 -11 0 -7 4;l 7 -4 11 0 7 4");

impl Canvas {
    /// Draws an icon about `size` wide.
    pub fn icon(&mut self, icon: Icon, centre: Vec2, size: f32, colour: Color) {
        let key = (icon.0, <[u8; 4]>::from(colour));
        self.placed(centre, size / 20.0, |canvas| canvas.stamp(key, &|canvas| icon.trace(canvas, colour)));
    }
}

impl Icon {
    fn trace(self, canvas: &mut Canvas, colour: Color) {
        const PEN: f32 = 2.0;
        for figure in self.0.split(';') {
            let numbers: Vec<f32> =
                figure.split(' ').filter_map(|word| word.parse::<i8>().ok()).map(f32::from).collect();
            let mut points: Vec<Vec2> = numbers.chunks_exact(2).map(|pair| vec2(pair[0], pair[1])).collect();
            match figure.as_bytes()[0] {
                b'f' => canvas.shape(&points, colour),
                b'o' => canvas.ring(points[0], numbers[2], PEN, colour),
                b'd' => canvas.disc(points[0], numbers[2], colour),
                kind => {
                    if kind == b'q' {
                        points = curves(&points);
                    }
                    canvas.stroke(&points, PEN, colour);
                    canvas.disc(points[0], PEN / 2.0, colour);
                    canvas.disc(points[points.len() - 1], PEN / 2.0, colour);
                }
            }
        }
    }
}

/// Points along quadratic curves, given as a start followed by each curve's control point and end.
pub fn curves(controls: &[Vec2]) -> Vec<Vec2> {
    let mut points = vec![controls[0]];
    for curve in controls.windows(3).step_by(2) {
        points.extend(
            (1..=6).map(|k| k as f32 / 6.0).map(|t| curve[0].lerp(curve[1], t).lerp(curve[1].lerp(curve[2], t), t)),
        );
    }
    points
}
