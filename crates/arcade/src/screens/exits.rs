//! The keys that work when a game is over, and their hints.

use laberinto_views::keys::{Action, Command, Key, PadButton, Prompt, Tap};
use laberinto_views::paint::{Hint, Painter, SCREEN};

use super::Answer;
use crate::cabinet::Cabinet;
use crate::input::{Control, Press};

/// The ways out of a game that is over.
pub(super) struct Exits {
    /// Whether the game may be rewound.
    pub(super) is_practice: bool,
    /// The name of the text that says where [`Answer::Finish`] leads.
    pub(super) finish: &'static str,
}

impl Exits {
    /// What `press` asks for. A key that is bound to one of the ways out does
    /// that, even if it would accept a choice in a menu.
    pub(super) fn answer(
        &self,
        press: Press,
        cabinet: &Cabinet,
    ) -> Option<Answer> {
        let finishes =
            matches!(press.command, Some(Command::Confirm | Command::Back));
        self.answer_to(press.control.action(cabinet.layout()).or(press.action))
            .or(finishes.then_some(Answer::Finish))
    }

    /// Draws the hints.
    pub(super) fn draw(&self, painter: &mut Painter, cabinet: &Cabinet) {
        painter.spot(SCREEN, Tap::Command(Command::Confirm));
        let accept = match cabinet.controls.last_pad() {
            Some(pad) => Control::Button(pad, PadButton::South),
            None => Control::Key(Key::Enter),
        };
        let prompt = match self.answer_to(accept.action(cabinet.layout())) {
            Some(_) => Prompt::BACK,
            None => Prompt::CONFIRM,
        };
        let mut hints =
            Vec::from_iter(self.is_practice.then_some(Hint::REWIND));
        hints.push(Hint(prompt, self.finish));
        hints.push(Hint::of(Action::Restart, "hint-again"));
        // Leaving needs no hint if finishing already goes to the same place.
        if ![Hint::LEAVE.1, Hint::BACK.1, "journey.map"].contains(&self.finish)
        {
            hints.push(Hint::LEAVE);
        }
        painter.hint_bar(&hints);
    }

    /// The way out that `action` stands for, if any.
    fn answer_to(&self, action: Option<Action>) -> Option<Answer> {
        match action? {
            Action::Restart => Some(Answer::Restart),
            Action::Rewind if self.is_practice => Some(Answer::Rewind),
            Action::Quit => Some(Answer::Leave),
            _ => None,
        }
    }
}
