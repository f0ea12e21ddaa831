//! The pause menu.

use laberinto_media::picture::palette;
use laberinto_rules::Button;

use super::{Answer, Flow, Screen, confirm, manual};
use crate::cabinet::Cabinet;
use crate::controls::{Action, Command, Press};
use crate::paint::{Hint, List, Painter, Pen, Row, SCREEN};
use crate::{Choice, Title};

/// The bomb key resumes, whatever the cursor is on.
pub(super) const RESUME: Action = Action::Press(Button::Bomb);
/// The keys that work here.
const HINTS: &[Hint] = &[
    Hint::CHOOSE,
    Hint::ACCEPT,
    Hint::of(RESUME, "resume"),
    Hint::BACK,
    Hint::SOUND,
    Hint::FULLSCREEN,
];
/// The keys that work under the debug view, which has no list in its way.
const DEBUG_HINTS: &[Hint] = &[
    Hint::of(Action::Step, "hint-step"),
    Hint::of(Action::Debug, "hint-debug"),
    Hint::of(Action::Pause, "resume"),
];

/// A game held still, and what may be done with it.
pub(super) struct Pause {
    /// The game.
    title: &'static Title,
    /// Its score.
    score: u32,
    /// Whether to ask before it is restarted or left.
    asks_first: bool,
    /// Each row is the action of its key, with the name of its text.
    list: List<(Action, &'static str)>,
}

impl Pause {
    /// Pauses, with a sound.
    pub(super) fn new(choice: &Choice, score: u32, cabinet: &Cabinet) -> Self {
        cabinet.speaker.mixer().stop_effects();
        cabinet.chirp("pause");
        let rows = vec![
            (Action::Pause, "resume"),
            (Action::Manual, "manual"),
            (Action::Restart, "restart"),
            (Action::Quit, "leave"),
        ];
        Self {
            title: choice.title,
            score,
            asks_first: choice.mode.asks_first,
            list: List::new(rows),
        }
    }

    /// Closes with `answer`, or first asks if the mode would have that.
    fn ask(&self, answer: Answer, cabinet: &Cabinet) -> Flow {
        if self.asks_first {
            confirm::open(answer, cabinet)
        } else {
            Flow::Answer(answer)
        }
    }
}

impl Screen for Pause {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let action = match (press.command, press.action) {
            (_, Some(RESUME)) | (Some(Command::Back), _) => Some(Action::Pause),
            (Some(_), _) if !cabinet.debug => {
                self.list.press(press, cabinet).map(|row| row.0)
            }
            (_, action) => action,
        };
        match action {
            Some(Action::Pause) => {
                cabinet.chirp("resume");
                Flow::Close
            }
            Some(Action::Manual) => {
                manual::open(self.title, Some(self.score), cabinet)
            }
            Some(Action::Restart) => self.ask(Answer::Restart, cabinet),
            Some(Action::Quit) => self.ask(Answer::Leave, cabinet),
            Some(Action::Step) => Flow::StepGame,
            _ => Flow::Stay,
        }
    }

    fn draw(&mut self, painter: &mut Painter) {
        if painter.cabinet.debug {
            return painter.hint_bar(&[DEBUG_HINTS]);
        }
        painter.dim();
        let panel = SCREEN.centred(200, self.list.height() + 46);
        painter.panel(panel, palette::LILAC);
        painter.say(Pen::HEADING, "paused", panel.centre().0, panel.y + 10);
        let texts = painter.texts();
        self.list.draw(painter, panel.inset(10).moved(0, 26), |row| {
            Row::new(texts.get(row.1)).keyed(row.0)
        });
        painter.hint_bar(&[HINTS]);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some("paused")
    }
}
