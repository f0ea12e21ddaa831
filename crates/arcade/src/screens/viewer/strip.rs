//! Draws the controls of a replay, along the bottom of its picture.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::TICKS_PER_SECOND;
use laberinto_rules::board::Direction;
use laberinto_views::keys::{Command, Key, PadButton, Prompt, Tap};
use laberinto_views::paint::{Group, Hint, Painter, Pen, SCREEN};
use laberinto_views::scene::clock_face;

use super::{SPEEDS, STEP_BUTTONS, STEP_KEYS, Viewer};

/// The controls' strip. A tunnel may lie under it, so the board shows through.
const STRIP: Rect = Rect { y: SCREEN.height - 19, height: 19, ..SCREEN };
/// The area in which the time bar can be clicked, along the top of the strip.
const TIME_BAR: Rect = Rect { y: STRIP.y - 10, height: 13, ..STRIP };
/// The key and the button that pause and resume.
const TOGGLE: Prompt = Prompt::Fixed(&[Key::Space], &[PadButton::South]);
/// The other keys that work here.
const HINTS: &[Hint] = &[
    Hint(Prompt::LEFT_RIGHT, "replay.seek"),
    Hint(Prompt::UP_DOWN, "replay.speed"),
    Hint(Prompt::Fixed(&STEP_KEYS, &STEP_BUTTONS), "replay.step"),
    Hint::BACK,
];

impl Viewer {
    /// Draws the time bar, the time and the speed, and the controls.
    pub(super) fn draw_strip(&self, painter: &mut Painter) {
        let (tick, ticks) = (self.recording.tick(), self.recording.ticks());
        let texts = painter.texts();
        let (state, toggle) = match (self.has_ended(), self.is_paused) {
            (true, _) => (texts.get("replay.end"), "replay.again"),
            (_, true) => (texts.get("paused"), "resume"),
            _ => (String::new(), "hint-pause"),
        };
        let (now, end) = (clock_face(tick), clock_face(ticks));
        let speed = SPEEDS[self.speed].1;
        let status = format!("{now} / {end}   ×{speed}   {state}");
        let (pen, y) = (Pen::SMALL.coloured(palette::YELLOW), STRIP.y + 4);
        painter.veil(STRIP);
        painter.group(Group::Setting, |painter| {
            painter.write(pen, status.trim_end(), 6, y);
            draw_time_bar(painter, tick, ticks);
        });
        let hints = [&[Hint(TOGGLE, toggle)], HINTS].concat();
        let x = STRIP.right() - 6 - painter.hints_width(&hints);
        painter.canvas_only(|painter| painter.hints(&hints, x, y));

        let speeds =
            [Direction::Down, Direction::Up].map(Command::Go).map(Tap::Command);
        let steps = [0, 1].map(|step| Tap::Choice(step, None));
        painter.group(Group::Strip, |painter| {
            for (name, taps) in
                [("replay.speed", speeds), ("replay.step", steps)]
            {
                painter.record_stepper(Pen::SMALL, &texts.get(name), taps);
            }
        });
        painter.bar_button(Tap::Command(Command::Back), Hint::BACK.1);
        painter.bar_button(Tap::Command(Command::Confirm), toggle);
    }
}

/// Draws the time bar of a replay of `ticks`, with a handle at `tick`.
fn draw_time_bar(painter: &mut Painter, tick: u32, ticks: u32) {
    let line = Rect { height: 2, ..STRIP };
    let played =
        i64::from(line.width) * i64::from(tick) / i64::from(ticks.max(1));
    let played = Rect { width: played as i32, ..line };
    let x = (played.right() - 3).clamp(0, line.width - 6);
    let handle = Rect::new(x, line.y - 4, 6, 8);
    let [now, end] =
        [tick, ticks].map(|ticks| ticks.div_ceil(TICKS_PER_SECOND));
    painter.spot_slider(TIME_BAR, 0, (now, end));
    painter.canvas.fill(line, palette::SLATE);
    painter.canvas.fill(played, palette::YELLOW);
    painter.canvas.fill_rounded(handle, 2, palette::YELLOW);
}
