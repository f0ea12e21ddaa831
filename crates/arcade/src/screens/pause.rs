//! The pause menu.

use laberinto_media::picture::palette;
use laberinto_views::keys::{Action, Prompt};
use laberinto_views::paint::{Hint, Painter, Pen, SCREEN};

use super::{Answer, Flow, Screen, confirm, manual, options, top_ten};
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::input::Press;
use crate::screens::widgets::{List, Row};

/// The keys that work here.
const HINTS: &[Hint] = &[
    Hint::CHOOSE,
    Hint::ACCEPT,
    Hint(Prompt::RESUME, "resume"),
    Hint::BACK,
    Hint::SOUND,
    Hint::FULLSCREEN,
];
/// The keys that work under the debug view, where the list is hidden.
const DEBUG_HINTS: &[Hint] = &[
    Hint::of(Action::Step, "hint-step"),
    Hint::of(Action::Debug, "hint-debug"),
    Hint::of(Action::Pause, "resume"),
];
/// Each row: the action of its key, and the name of its text. The options have
/// no key.
const ROWS: [(Option<Action>, &str); 6] = [
    (Some(Action::Pause), "resume"),
    (Some(Action::Manual), "manual"),
    (Some(Action::Scores), "top"),
    (None, "options"),
    (Some(Action::Restart), "restart"),
    (Some(Action::Quit), "leave"),
];

/// The menu over a paused game.
pub(super) struct Pause {
    choice: Choice,
    score: u32,
    /// The entries of [`ROWS`] that this mode has, with a cursor.
    list: List<(Option<Action>, &'static str)>,
}

impl Pause {
    /// Opens the menu, and plays the pause sound.
    pub(super) fn new(choice: &Choice, score: u32, cabinet: &Cabinet) -> Self {
        cabinet.speaker.mixer().stop_effects();
        cabinet.play_menu_sound("pause");
        let mut rows = Vec::from(ROWS);
        rows.retain(|row| {
            row.0 != Some(Action::Scores) || choice.mode.has_scores()
        });
        Self { choice: choice.clone(), score, list: List::new(rows) }
    }

    /// Closes with `answer`, after a confirmation if the mode asks for one.
    fn ask(&self, answer: Answer, cabinet: &Cabinet) -> Flow {
        if self.choice.mode.asks_first {
            confirm::open(answer, cabinet)
        } else {
            Flow::Answer(answer)
        }
    }
}

impl Screen for Pause {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let action = match press.command {
            _ if press.resumes() => Some(Action::Pause),
            command
                if (command.is_some() || press.is_pointing())
                    && !cabinet.debug =>
            {
                match self.list.press(press, cabinet) {
                    Some((None, _)) => return options::open(cabinet),
                    row => row.and_then(|row| row.0),
                }
            }
            _ => press.action,
        };
        match action {
            Some(Action::Pause) => {
                cabinet.play_menu_sound("resume");
                Flow::Close
            }
            Some(Action::Manual) => {
                manual::open(&self.choice, Some(self.score), cabinet)
            }
            Some(Action::Scores) => top_ten::open(&self.choice, cabinet),
            Some(Action::Restart) => self.ask(Answer::Restart, cabinet),
            Some(Action::Quit) => self.ask(Answer::Leave, cabinet),
            Some(Action::Step) => Flow::StepGame,
            _ => Flow::Stay,
        }
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        if cabinet.debug {
            return painter.hint_bar(&[DEBUG_HINTS]);
        }
        let (panel, texts) =
            (SCREEN.centred(200, self.list.height() + 46), painter.texts());
        painter.dim();
        painter.panel(panel, palette::LILAC);
        painter.say(Pen::HEADING, "paused", panel.centre().0, panel.y + 10);
        self.list.draw(painter, panel.inset(10).moved(0, 26), |(key, name)| {
            key.into_iter().fold(Row::new(texts.get(name)), Row::with_key)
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
