//! The screen on which a replay is watched.

mod strip;

use laberinto_rules::board::Direction;
use laberinto_rules::replay::Replay;
use laberinto_rules::{TICKS_PER_SECOND, Timer};
use laberinto_views::keys::{Action, Command, Key, PadButton, Tap, Track};
use laberinto_views::paint::{Painter, SCREEN};
use laberinto_views::scene::Loops;

use super::{Flow, Screen};
use crate::cabinet::Cabinet;
use crate::catalogue::{TableName, Title};
use crate::game::Recording;
use crate::input::{Control, Press};

/// Each speed, in quarters of a tick a frame, with how it is written.
const SPEEDS: [(u32, &str); 7] = [
    (1, "1/4"),
    (2, "1/2"),
    (4, "1"),
    (8, "2"),
    (16, "4"),
    (32, "8"),
    (64, "16"),
];
/// The index of real speed in [`SPEEDS`].
const REAL_SPEED: usize = 2;
/// How far one press seeks, at real speed or slower.
const SEEK_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// How long the strip stays after a press or a move of the mouse, while the
/// replay plays.
const STRIP_TIME: Timer = Timer::seconds(4);
/// The keys that step one tick back and one tick forwards.
const STEP_KEYS: [Key; 2] = [Key::Character(','), Key::Character('.')];
/// The buttons that step one tick back and one tick forwards.
const STEP_BUTTONS: [PadButton; 2] = [PadButton::L1, PadButton::R1];

/// A replay, playing or paused.
pub(crate) struct Viewer {
    recording: Recording,
    is_paused: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// Quarters of a tick that have passed and not been played.
    due_quarters: u32,
    /// The time left until the strip is hidden.
    strip_time: Timer,
}

impl Viewer {
    /// Plays `recording` from its current tick.
    pub(crate) fn new(mut recording: Recording) -> Self {
        recording.game.session.keep_snapshots();
        Self {
            recording,
            is_paused: false,
            speed: REAL_SPEED,
            due_quarters: 0,
            strip_time: STRIP_TIME,
        }
    }

    /// Whether playback has stopped at the end of the replay.
    fn has_ended(&self) -> bool {
        self.is_paused && self.recording.tick() == self.recording.ticks()
    }

    /// Pauses or resumes. At the end, it plays again from the start.
    fn toggle(&mut self) {
        if self.has_ended() {
            self.recording.seek(0);
        }
        self.is_paused = !self.is_paused;
    }

    /// Pauses, and steps one tick forwards or back.
    fn step(&mut self, forwards: bool) {
        self.is_paused = true;
        if forwards {
            self.recording.game.skip_all_pauses();
            self.recording.advance(u32::MAX, &mut Vec::new());
            self.recording.game.skip_all_pauses();
        } else {
            self.recording.seek(self.recording.tick().saturating_sub(1));
        }
    }

    /// Seeks for left and right, farther the faster it plays. Up and down
    /// change the speed.
    fn go(&mut self, direction: Direction) {
        let (tick, distance) = (
            self.recording.tick(),
            SEEK_TICKS << self.speed.saturating_sub(REAL_SPEED),
        );
        match direction {
            Direction::Left => {
                self.recording.seek(tick.saturating_sub(distance))
            }
            Direction::Right => self.recording.seek(tick + distance),
            Direction::Up => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1)
            }
            Direction::Down => self.speed = self.speed.saturating_sub(1),
        }
    }
}

impl Screen for Viewer {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        self.strip_time = STRIP_TIME;
        match (step_of(press), press.command, press.action) {
            (Some(step), ..) => self.step(step == 1),
            (_, Some(Command::Go(direction)), _) => self.go(direction),
            (_, Some(Command::Confirm), _) | (.., Some(Action::Pause)) => {
                self.toggle()
            }
            (_, Some(Command::Back), _) | (.., Some(Action::Quit)) => {
                return Flow::back(cabinet);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn repeats(&self, press: Press) -> bool {
        press.direction().is_some() || step_of(press).is_some()
    }

    fn slide(&mut self, track: Track, x: i32, _cabinet: &mut Cabinet) {
        self.recording.seek(track.value_at(x, self.recording.ticks()));
    }

    fn hover(&mut self) {
        self.strip_time = STRIP_TIME;
    }

    fn tick(&mut self, cabinet: &mut Cabinet) -> Flow {
        // The replay stays where the pointer holds it.
        if cabinet.controls.gestures.is_dragging() {
            return Flow::Stay;
        }
        let quarters = SPEEDS[self.speed].0;
        self.recording.game.set_speed(100 * quarters / 4);
        self.due_quarters += if self.is_paused { 0 } else { quarters };
        let mut cues = Vec::new();
        for _ in 0..self.due_quarters / 4 {
            let advanced = self.recording.advance(u32::MAX, &mut cues);
            if !advanced {
                self.is_paused = true;
            }
        }
        self.due_quarters %= 4;
        self.strip_time.count_down();
        // At higher speeds, the sounds would be only noise.
        if self.speed <= REAL_SPEED + 1 {
            for cue in cues {
                cabinet.speaker.play(self.recording.title.sounds, cue);
            }
        }
        Flow::Stay
    }

    fn interrupt(&mut self, _cabinet: &mut Cabinet) -> Flow {
        // A new window is reported as unfocused before it is given the focus.
        self.is_paused |= self.recording.tick() > 0;
        Flow::Stay
    }

    fn close(&mut self, cabinet: &mut Cabinet) {
        cabinet.speaker.stop_effects();
    }

    fn is_animating(&self) -> bool {
        !self.is_paused
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        let Recording { title, mode, game, .. } = &mut self.recording;
        let table = TableName::of(title, mode, &game.session.setup().options);
        let best_score = cabinet.scores().best(&table);
        painter.spectate(|painter| game.draw(painter, best_score));
        painter.spot(SCREEN, Tap::Command(Command::Confirm));
        // A document's controls cover nothing, so they stay.
        if self.is_paused
            || self.strip_time.is_running()
            || painter.is_described()
        {
            painter.document_or_canvas(|painter| self.draw_strip(painter));
        }
    }

    fn replay(&mut self) -> Option<Replay> {
        Some(self.recording.replay.clone())
    }

    fn loops(&self) -> Loops {
        if self.is_paused {
            Loops::default()
        } else {
            self.recording.game.loops()
        }
    }

    fn title(&self) -> Option<&'static Title> {
        Some(self.recording.title)
    }

    fn caption(&self) -> Option<&'static str> {
        Some("replay")
    }
}

/// The index in [`STEP_KEYS`] of the step that `press` asks for, if any.
fn step_of(press: Press) -> Option<usize> {
    let fixed = match press.control {
        Control::Key(key) => STEP_KEYS.iter().position(|&step| step == key),
        Control::Button(_, button) => {
            STEP_BUTTONS.iter().position(|&step| step == button)
        }
        Control::Pointer(step) => step,
        _ => None,
    };
    fixed.or((press.action == Some(Action::Step)).then_some(1))
}

#[cfg(test)]
mod tests {
    use laberinto_play::Mode;
    use laberinto_rules::Setup;

    use super::*;

    #[test]
    fn the_viewer_keeps_snapshots_so_that_a_step_back_is_fast() {
        let mode = &Mode::all()[0];
        let mut session = mode.start(&Setup::default()).unwrap();
        session.start_tape();
        session.step(&[]);
        let bytes = session.replay().unwrap().to_bytes();
        let viewer = Viewer::new(Recording::read(&bytes).unwrap());
        assert!(viewer.recording.game.session.replayed_ticks().is_some());
    }
}
