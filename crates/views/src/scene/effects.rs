//! Sparks, one-shot animations, score popups and the shake of the screen.

use laberinto_media::picture::{Colour, Sprite, Style, palette};
use laberinto_rules::Timer;

use super::sparks::{Burst, Sparks};
use super::{BoardCanvas, Lag, Point, arc_height, part_way};
use crate::Texts;
use crate::paint::Pen;

/// How long a popup is shown.
const POPUP_TICKS: u32 = 55;
/// The width and the height that a popup of five digits needs.
const POPUP_SIZE: (i32, i32) = (36, 10);
/// How long a thing that is tossed stays in the air.
const TOSS_TICKS: u32 = 18;
/// How high it rises, in points.
const TOSS_HEIGHT: i32 = 30;
/// An effect that is shown at one point for a fixed time.
struct TimedEffect<T> {
    /// What to draw.
    look: T,
    /// The centre of the effect.
    point: Point,
    /// The ticks since the effect started.
    age: u32,
    /// The total duration.
    ticks: u32,
}

impl<T> TimedEffect<T> {
    /// An effect that starts now.
    fn new(look: T, point: Point, ticks: u32) -> Self {
        Self { look, point, age: 0, ticks }
    }

    /// Ages the `effects` by a tick, and removes those that have ended.
    fn advance_all(effects: &mut Vec<Self>) {
        effects.iter_mut().for_each(|effect| effect.age += 1);
        effects.retain(|effect| effect.age < effect.ticks);
    }

    /// Writes `text` at the effect's point. It rises quickly and then slows
    /// down.
    fn write_rising(&self, board: &mut BoardCanvas, pen: Pen, text: &str) {
        let (x, y) = self.point;
        let path = |age: u32| (x, y - 8 - (age * 6).isqrt() as i32);
        let pen = if self.age < 4 { pen.coloured(palette::WHITE) } else { pen };
        board.label(pen, text, board.lag.after_ticks(self.age, path));
    }
}

/// A score that rises from the board.
#[derive(Clone, Copy)]
struct Popup {
    points: u32,
    /// The name of the message that has the points in it, if they are not shown
    /// alone.
    message: Option<&'static str>,
    pen: Pen,
}

/// Everything that is drawn over a board and does not affect the rules.
pub(crate) struct Effects {
    sparks: Sparks,
    /// Animations that play once.
    clips: Vec<TimedEffect<&'static [Sprite]>>,
    popups: Vec<TimedEffect<Popup>>,
    /// Rising labels, each as the name of its message.
    captions: Vec<TimedEffect<&'static str>>,
    /// Things that fly to where they lie, each with the point that it left.
    tosses: Vec<TimedEffect<Point>>,
    /// The time until the screen stops shaking.
    shake: Timer,
    /// The length of a shake that has just begun, so that a pad can rumble too.
    pub(super) new_shake: Option<u32>,
    /// Whether the player has asked for less flashing and shaking.
    pub(crate) is_calm: bool,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            sparks: Sparks::default(),
            clips: Vec::new(),
            popups: Vec::new(),
            captions: Vec::new(),
            tosses: Vec::new(),
            shake: Timer::DONE,
            new_shake: None,
            is_calm: false,
        }
    }
}

impl Effects {
    /// Throws sparks in all directions from `point`.
    pub(crate) fn burst(&mut self, point: Point, burst: Burst) {
        self.sparks.burst(point, burst);
    }

    /// Plays `frames` once in `ticks`, centred on `point`.
    pub(crate) fn clip(
        &mut self,
        frames: &'static [Sprite],
        point: Point,
        ticks: u32,
    ) {
        self.clips.push(TimedEffect::new(frames, point, ticks));
    }

    /// Shows the `points` just scored, rising from `point`. It starts lower if
    /// another has just appeared beside it, or they would read as one number.
    pub(crate) fn popup(&mut self, points: u32, point: Point, colour: Colour) {
        let (x, mut y) = point;
        let (width, height) = POPUP_SIZE;
        while self.popups.iter().any(|old| {
            old.age < POPUP_TICKS / 4
                && (old.point.0 - x).abs() < width
                && (old.point.1 - y).abs() < height
        }) {
            y += height;
        }
        let look =
            Popup { points, message: None, pen: Pen::SMALL.coloured(colour) };
        self.popups.push(TimedEffect::new(look, (x, y), POPUP_TICKS));
    }

    /// Shows the message called `name`, rising from `point`. It replaces any
    /// older caption that it would overlap.
    pub(crate) fn caption(&mut self, name: &'static str, point: Point) {
        self.captions.retain(|old| is_far(old.point, point));
        self.captions.push(TimedEffect::new(name, point, POPUP_TICKS));
    }

    /// Makes whatever lies at `to` seem to fly there `from` another point.
    pub(crate) fn toss(&mut self, from: Point, to: Point) {
        self.tosses.push(TimedEffect::new(from, to, TOSS_TICKS));
    }

    /// Where to draw the thing that lies at `point`, if it is still in the air.
    pub(crate) fn tossed(&self, point: Point, lag: &Lag) -> Option<Point> {
        let toss = self.tosses.iter().find(|toss| toss.point == point)?;
        Some(lag.after_ticks(toss.age, |age| {
            let (x, y) = part_way(toss.look, point, age, toss.ticks);
            (x, y - arc_height(TOSS_HEIGHT, age, toss.ticks).min(y / 2))
        }))
    }

    /// Shows the message `name` with `points` in it, larger and for longer than
    /// a popup.
    pub(crate) fn announce(
        &mut self,
        name: &'static str,
        points: u32,
        point: Point,
    ) {
        // This one has the newer total, so it replaces any older one nearby.
        self.popups.retain(|old| {
            old.look.message != Some(name) || is_far(old.point, point)
        });
        let look = Popup { points, message: Some(name), pen: Pen::HEADING };
        self.popups.push(TimedEffect::new(look, point, POPUP_TICKS * 3 / 2));
    }

    /// Shakes the board for `ticks`, unless it will shake for longer already.
    pub(crate) fn shake(&mut self, ticks: u32) {
        self.shake = Timer::ticks(ticks.max(self.shake.left()));
        self.new_shake = Some(self.shake.left());
    }

    /// How far the shake moves the board in this frame, or `None` if the player
    /// wants less flashing and shaking.
    pub(super) fn shake_offset(&self) -> Option<(i32, i32)> {
        let left = self.shake.left();
        let reach = left.div_ceil(6).min(3) as i32;
        let (right, down) =
            [(1, 0), (0, -1), (-1, 0), (0, 1)][left as usize / 2 % 4];
        (!self.is_calm).then_some((right * reach, down * reach))
    }

    /// Advances every effect by one tick.
    pub(super) fn advance(&mut self) {
        self.shake.count_down();
        TimedEffect::advance_all(&mut self.clips);
        TimedEffect::advance_all(&mut self.popups);
        TimedEffect::advance_all(&mut self.captions);
        TimedEffect::advance_all(&mut self.tosses);
        self.sparks.advance();
    }

    /// Draws the animations and sparks. Call it before drawing anything
    /// dangerous, so that they do not hide it.
    pub(crate) fn draw_debris(&self, board: &mut BoardCanvas) {
        for clip in &self.clips {
            let frame =
                clip.age as usize * clip.look.len() / clip.ticks as usize;
            board.actor(&clip.look[frame], clip.point, Style::PLAIN);
        }
        self.sparks.draw(board);
    }

    /// Draws the captions. Call it before drawing the actors, so that no
    /// caption covers one.
    pub(crate) fn draw_captions(&self, board: &mut BoardCanvas, texts: &Texts) {
        let pen = Pen::SMALL.coloured(palette::YELLOW);
        for caption in &self.captions {
            caption.write_rising(board, pen, &texts.get(caption.look));
        }
    }

    /// Draws the popups.
    pub(crate) fn draw_popups(&self, board: &mut BoardCanvas, texts: &Texts) {
        for popup in &self.popups {
            let Popup { points, message, pen } = popup.look;
            let text = message.map_or_else(
                || texts.number(points),
                |name| texts.counted(name, points),
            );
            popup.write_rising(board, pen, &text);
        }
    }
}

/// Whether texts at two points are too far apart to overlap.
fn is_far(one: Point, other: Point) -> bool {
    (one.0 - other.0).abs() > 96 || (one.1 - other.1).abs() > 24
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn popups_that_appear_side_by_side_take_different_lines() {
        let mut effects = Effects::default();
        for x in [0, 24, 24, 200] {
            effects.popup(4000, (x, 50), palette::WHITE);
        }
        let lines = effects.popups.iter().map(|popup| popup.point.1);
        assert_eq!(Vec::from_iter(lines), [50, 60, 70, 50]);
    }
}
