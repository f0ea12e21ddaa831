//! Asks for confirmation before a long game is restarted or left.

use laberinto_media::picture::palette;
use laberinto_views::keys::Action;
use laberinto_views::paint::{Hint, Painter, Pen, SCREEN};

use super::{Answer, Flow, Screen};
use crate::cabinet::Cabinet;
use crate::input::Press;
use crate::screens::widgets::{List, Row};

/// Asks the player to confirm `answer`.
pub(super) fn open(answer: Answer, cabinet: &Cabinet) -> Flow {
    cabinet.play_menu_sound("pause");
    Flow::open(Confirm { answer, list: List::new(vec![true, false]) })
}

/// A yes-or-no dialogue.
struct Confirm {
    /// The answer to pass on if the player confirms.
    answer: Answer,
    /// The two rows: yes, then no.
    list: List<bool>,
}

impl Screen for Confirm {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let agreed = match (press.action, self.answer) {
            // Repeated presses of the bomb key must not count as a yes.
            _ if press.resumes() => Some(false),
            (Some(Action::Restart), Answer::Restart)
            | (Some(Action::Quit), Answer::Leave) => Some(true),
            _ => self.list.press(press, cabinet),
        };
        match agreed {
            Some(true) => Flow::Answer(self.answer),
            Some(false) => Flow::back(cabinet),
            None => Flow::Stay,
        }
    }

    fn draw(&mut self, painter: &mut Painter, _cabinet: &Cabinet) {
        painter.dim();
        let panel = SCREEN.centred(240, self.list.height() + 66);
        let (middle, texts) = (panel.centre().0, painter.texts());
        let question = if self.answer == Answer::Restart {
            "confirm.restart"
        } else {
            "confirm.leave"
        };
        painter.panel(panel, palette::ORANGE);
        painter.say(Pen::HEADING, question, middle, panel.y + 10);
        painter.say(Pen::SMALL.centred(), "confirm.text", middle, panel.y + 34);
        let label =
            |yes| Row::new(texts.get(if yes { "yes" } else { "confirm.no" }));
        self.list.draw(painter, panel.inset(10).moved(0, 46), label);
        painter.hint_bar(&[&[Hint::CHOOSE, Hint::ACCEPT, Hint::BACK]]);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some("confirm")
    }
}
