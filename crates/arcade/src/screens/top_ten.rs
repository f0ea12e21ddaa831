//! The Top 10s, a page for each game and mode.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::board::Direction;

use super::{Flow, Screen, table};
use crate::assets::ART;
use crate::cabinet::Cabinet;
use crate::controls::{Action, Command, Press, Prompt};
use crate::paint::{Hint, Painter, Pen, SCREEN};
use crate::{Choice, Mode, Title};

/// The board that the table hangs on.
const BOARD: Rect = Rect { y: 50, ..SCREEN.centred(table::WIDTH + 24, 286) };
/// The keys that work here.
const HINTS: &[Hint] = &[Hint(Prompt::LEFT_RIGHT, "top.other"), Hint::BACK];

/// Opens the table of the game and mode of `choice`.
pub(super) fn open(choice: &Choice, cabinet: &mut Cabinet) -> Flow {
    cabinet.chirp("page");
    cabinet.refresh_scores();
    let modes = |&title: &&'static Title| {
        title.modes().iter().map(move |mode| (title, mode))
    };
    let mut pages: Vec<_> = Title::all().iter().flat_map(modes).collect();
    let first = pages.iter().position(|page| std::ptr::eq(page.1, choice.mode));
    pages.rotate_left(first.unwrap_or_default());
    Flow::open(TopTen { pages })
}

/// The tables.
struct TopTen {
    /// The first is on show.
    pages: Vec<(&'static Title, &'static Mode)>,
}

impl Screen for TopTen {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        match (press.command, press.action) {
            (Some(Command::Go(Direction::Left)), _) => {
                self.pages.rotate_right(1)
            }
            (Some(Command::Go(Direction::Right)), _) => {
                self.pages.rotate_left(1)
            }
            (Some(Command::Back | Command::Confirm), _)
            | (_, Some(Action::Scores | Action::Quit)) => {
                return Flow::back(cabinet);
            }
            _ => return Flow::Stay,
        }
        cabinet.chirp("page");
        Flow::Stay
    }

    fn draw(&mut self, painter: &mut Painter) {
        let ((title, mode), middle, texts) =
            (self.pages[0], BOARD.centre().0, painter.texts());
        painter.dim();
        painter.panel(BOARD, palette::GOLD);
        let glint = (painter.cabinet.clock / 6 % 24).saturating_sub(20);
        for x in [BOARD.x + 14, BOARD.right() - 46] {
            painter.canvas.draw(ART.looped("trophy", glint), x, BOARD.y + 10);
        }
        painter.say(Pen::HEADING, "top", middle, BOARD.y + 7);
        let page = format!(
            "←  {} · {}  →",
            texts.get(title.name),
            texts.get(&title.part(mode.name()))
        );
        painter.write(Pen::LARGE.centred(), &page, middle, BOARD.y + 27);
        let entries = painter.cabinet.scores().table(title, mode);
        table::draw(painter, &entries, (BOARD.x + 12, BOARD.y + 52), None);
        if entries.is_empty() {
            painter.say(
                Pen::SMALL.centred(),
                "top.empty",
                middle,
                BOARD.y + 70,
            );
        }
        painter.hint_bar(&[HINTS]);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some("top")
    }
}
