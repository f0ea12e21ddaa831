//! What Game over offers in a journey: the same stage again, or the map.

use laberinto_media::picture::Rect;
use laberinto_views::keys::{Command, Prompt};
use laberinto_views::paint::{Hint, Painter};

use crate::cabinet::Cabinet;
use crate::input::Press;
use crate::screens::Answer;
use crate::screens::exits::Exits;
use crate::screens::widgets::{List, Row};

/// The two buttons, with the cursor on one of them.
pub(super) struct Retry(List<Answer>);

impl Retry {
    /// The offer, with the cursor on the stage.
    pub(super) fn new() -> Self {
        let answers = [Answer::Restart, Answer::Finish];
        Self(List::new(Vec::new()).with_strip(&answers))
    }

    /// What `press` asks for. The keys that are bound to the usual `exits` work
    /// too.
    pub(super) fn answer(
        &mut self,
        press: Press,
        exits: &Exits,
        cabinet: &Cabinet,
    ) -> Option<Answer> {
        match exits.answer(press, cabinet) {
            Some(Answer::Finish) if press.command != Some(Command::Back) => {}
            Some(answer) => return Some(answer),
            None => {}
        }
        self.0.press(press, cabinet)
    }

    /// Draws the buttons on the lower edge of `panel`, and the hints.
    pub(super) fn draw(
        &self,
        painter: &mut Painter,
        panel: Rect,
        exits: &Exits,
    ) {
        let texts = painter.texts();
        self.0.draw_strip(painter, panel.bottom() - 8, |answer| {
            Row::new(texts.get(match answer {
                Answer::Restart => "journey.again",
                _ => "journey.map",
            }))
        });
        let mut hints =
            Vec::from_iter(exits.is_practice.then_some(Hint::REWIND));
        hints.extend([
            Hint(Prompt::LEFT_RIGHT, "hint-choose"),
            Hint::ACCEPT,
            Hint(Prompt::BACK, "journey.map"),
        ]);
        painter.hint_bar(&hints);
    }
}
