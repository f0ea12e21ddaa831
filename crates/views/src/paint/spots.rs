//! The areas of a frame that respond to a finger or the mouse.
//!
//! The code that draws a choice also records its area, so the area always
//! matches the picture. A tap then stands for the presses that a keyboard or a
//! pad would have needed.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::board::Direction::{Left, Right};

use super::notes::TAP_TOLERANCE;
use super::{Content, Group, Node, Painter, Pen};
use crate::keys::{Command, Tap, Track};

impl Painter<'_> {
    /// Records that a tap in `area` does `tap`.
    pub fn spot(&mut self, area: Rect, tap: Tap) {
        self.notes.spots.push((area, tap));
    }

    /// Calls `draw` for a button that fills `area`, and does `tap`.
    pub fn button(
        &mut self,
        area: Rect,
        tap: Tap,
        is_chosen: bool,
        draw: impl FnOnce(&mut Self),
    ) {
        self.spot(area, tap);
        self.group(Node::from(tap).chosen(is_chosen), draw);
    }

    /// Writes `value` between two arrows, which `tap` gives their meanings.
    pub fn stepper(
        &mut self,
        pen: Pen,
        value: &str,
        (x, y): (i32, i32),
        tap: impl Fn(Command) -> Tap,
    ) {
        self.record_stepper(
            pen,
            value,
            [Left, Right].map(Command::Go).map(&tap),
        );
        let text = format!("← {value} →");
        let area = self.canvas_only(|painter| painter.write(pen, &text, x, y));
        let width = area.width + 2 * TAP_TOLERANCE;
        self.spot_sides(area.centred(width, area.height), tap);
    }

    /// Adds `value` to the document alone, between buttons that do `taps`.
    pub fn record_stepper(&mut self, pen: Pen, value: &str, taps: [Tap; 2]) {
        let texts = self.texts();
        let arrow = |tap: Tap, sign, name| Node {
            children: vec![Pen::LARGE.coloured(palette::YELLOW).node(sign)],
            ..Node::from(tap).labelled(texts.get(name))
        };
        self.record(|| Node {
            children: vec![
                arrow(taps[0], "←", "previous"),
                pen.node(value),
                arrow(taps[1], "→", "next"),
            ],
            ..Group::Stepper.into()
        });
    }

    /// Records that the screen has pages, which a swipe turns.
    pub fn allow_swipes(&mut self) {
        self.notes.has_pages = true;
    }

    /// Records that a tap on the left half of `area` goes left, and a tap on
    /// the right half goes right.
    pub fn spot_sides(&mut self, area: Rect, tap: impl Fn(Command) -> Tap) {
        let half = Rect { width: area.width / 2, ..area };
        self.spot(half, tap(Command::Go(Left)));
        self.spot(half.moved(half.width, 0), tap(Command::Go(Right)));
    }

    /// Records that `area` is the slider of the `choice` with this number, at
    /// `value` out of `max`. Its ends reach a little farther, so that they are
    /// easy to hit.
    pub fn spot_slider(
        &mut self,
        area: Rect,
        choice: usize,
        (value, max): (u32, u32),
    ) {
        self.record(|| Node::new(Content::Slider { choice, value, max }));
        let track = Track { choice, left: area.x, right: area.right() - 1 };
        let (x, width) =
            (area.x - TAP_TOLERANCE, area.width + 2 * TAP_TOLERANCE);
        self.spot(Rect { x, width, ..area }, Tap::Slider(track));
    }

    /// Removes every tappable area so far, because another screen covers them.
    pub fn forget_spots(&mut self) {
        self.notes.spots.clear();
        self.notes.has_pages = false;
    }
}
