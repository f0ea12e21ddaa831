//! The Top 10s, a page for each, with access to their replays.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::board::Direction;
use laberinto_views::assets::ART;
use laberinto_views::keys::{Action, Command, Prompt, Tap};
use laberinto_views::paint::{Hint, Painter, Pen, SCREEN};

use super::table::{self, Table};
use super::{Flow, Screen, loading};
use crate::cabinet::{Cabinet, Download};
use crate::catalogue::{Choice, Mode, TableName, Title};
use crate::input::Press;
use crate::saved::SavedReplay;
use crate::screens::widgets::{List, Row};

/// The panel behind the table.
const BOARD: Rect = Rect { y: 49, ..SCREEN.centred(table::WIDTH + 24, 282) };

/// A game, one of its modes, and one of that mode's tables.
type Page = (&'static Title, &'static Mode, TableName);

/// Opens the table of the game and mode of `choice`, if that mode has one.
pub(super) fn open(choice: &Choice, cabinet: &mut Cabinet) -> Flow {
    let mut pages: Vec<Page> = Vec::new();
    for &title in Title::all() {
        for mode in title.modes() {
            let tables = TableName::all_of(title, mode).into_iter();
            pages.extend(tables.map(|table| (title, mode, table)));
        }
    }
    let is_own = |page: &Page| page.2 == choice.table_name();
    let Some(first) = pages.iter().position(is_own) else { return Flow::Stay };
    pages.rotate_left(first);
    cabinet.play_menu_sound("page");
    cabinet.refresh_scores();
    Flow::open(TopTen { list: list(&pages[0], cabinet), pages })
}

/// What the cursor can be on.
#[derive(Clone, Copy)]
enum Item {
    /// A place in the table, counted from 0.
    Place(usize),
    /// The replay of the last game.
    Last,
    /// Closes the screen. It is shown while there is no last game.
    Back,
}

/// The screen that shows the tables.
struct TopTen {
    /// The pages, rotated so that the first is the one on screen.
    pages: Vec<Page>,
    /// The entries of the current page, and a button under them.
    list: List<Item>,
}

impl TopTen {
    /// Opens the replay of `item`, or closes the screen if it has none.
    fn take(&self, item: Item, cabinet: &mut Cabinet) -> Flow {
        let (title, mode, table) = &self.pages[0];
        let saved = match item {
            Item::Place(place) => cabinet
                .scores()
                .ranked(table)
                .get(place)
                .map(|entry| SavedReplay::ranked(entry.id)),
            Item::Last => Some(SavedReplay::last(title, mode)),
            Item::Back => None,
        };
        saved.map_or(Flow::Close, |saved| loading::open(&saved, cabinet))
    }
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
            (Some(Command::Back), _)
            | (_, Some(Action::Scores | Action::Quit)) => {
                return Flow::back(cabinet);
            }
            _ => {
                return match self.list.press(press, cabinet) {
                    Some(item) => self.take(item, cabinet),
                    None => Flow::Stay,
                };
            }
        }
        self.list = list(&self.pages[0], cabinet);
        cabinet.play_menu_sound("page");
        Flow::Stay
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        let ((title, _, table), middle, texts) =
            (&self.pages[0], BOARD.centre().0, painter.texts());
        painter.dim();
        painter.panel(BOARD, palette::GOLD);
        let glint = (painter.beat(6) % 24).saturating_sub(20);
        for x in [BOARD.x + 14, BOARD.right() - 46] {
            painter.canvas.draw(ART.looped("trophy", glint), x, BOARD.y + 10);
        }
        painter.say(Pen::HEADING, "top", middle, BOARD.y + 6);
        painter.spot_sides(Rect { height: 46, ..BOARD }, Tap::Command);
        painter.stepper(
            Pen::LARGE.centred(),
            &table.heading(texts),
            (middle, BOARD.y + 25),
            Tap::Command,
        );
        painter.allow_swipes();
        let entries = cabinet.scores().ranked(table);
        let highlight = match self.list.current() {
            Item::Place(place) => {
                entries.get(place).map(|entry| (place, entry.name()))
            }
            _ => None,
        };
        let table =
            Table { title, ranked: &entries, highlight, has_replays: true };
        table.draw(painter, (BOARD.x + 12, BOARD.y + 46));
        if entries.is_empty() {
            painter.say(
                Pen::SMALL.centred(),
                "top.empty",
                middle,
                BOARD.y + 64,
            );
        }
        self.list.draw_strip(painter, BOARD.bottom() - 10, |item| {
            Row::new(texts.get(if matches!(item, Item::Last) {
                "replay.last"
            } else {
                "hint-back"
            }))
        });
        let mut hints = vec![Hint(Prompt::LEFT_RIGHT, "top.other")];
        hints.extend((!entries.is_empty()).then_some(Hint::CHOOSE));
        if !matches!(self.list.current(), Item::Back) {
            hints.push(Hint(Prompt::CONFIRM, "replay.watch"));
        }
        hints.push(Hint::BACK);
        painter.hint_bar(&hints);
    }

    fn open(&mut self, cabinet: &mut Cabinet) -> Flow {
        // A game under this screen has only now saved its entry.
        self.list = list(&self.pages[0], cabinet);
        Flow::Stay
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn download(&mut self, cabinet: &Cabinet) -> Option<Download> {
        let (title, mode, table) = &self.pages[0];
        let Item::Place(place) = self.list.current() else {
            return Some(Download::LastOfMode(title, mode));
        };
        let entry = cabinet.scores().ranked(table).get(place).copied();
        Some(entry.map_or(Download::LastOfMode(title, mode), |entry| {
            Download::Ranked(place, entry.clone())
        }))
    }

    fn caption(&self) -> Option<&'static str> {
        Some("top")
    }
}

/// The items that the cursor can be on in a page.
fn list((title, mode, table): &Page, cabinet: &Cabinet) -> List<Item> {
    let places = 0..cabinet.scores().ranked(table).len();
    let last = if cabinet.has_replay(&SavedReplay::last(title, mode)) {
        Item::Last
    } else {
        Item::Back
    };
    List::new(places.map(Item::Place).collect()).with_strip(&[last])
}
