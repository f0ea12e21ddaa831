//! Asks before a level takes the player to another game or mode.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::paint::{Hint, Painter, Pen, SCREEN};

use super::{Entrance, Flow, Screen, confirm};
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Source};
use crate::input::Press;
use crate::screens::widgets::{List, Row};

/// The width of the panel.
const WIDTH: i32 = 400;
/// The most lines that the explanation takes.
const MAX_LINES: usize = 3;

/// Asks whether to leave the game and mode of `shown` for those of `best`,
/// which the level from `source` fits better.
pub(crate) fn ask(
    source: Source,
    shown: Choice,
    best: Choice,
    cabinet: &Cabinet,
) -> Flow {
    cabinet.play_menu_sound("pause");
    let mut items = vec![Item::Switch, Item::Stay, Item::Cancel];
    if shown.load(source.clone()).is_err() {
        items.retain(|&item| item != Item::Stay);
    }
    Flow::open(SwitchGame { source, shown, best, list: List::new(items) })
}

/// The flow that takes the player into `choice`, whose level is loaded. An
/// arena is selected in its lobby, and any other level uses this `entrance`.
pub(crate) fn enter_level(
    choice: &Choice,
    entrance: Entrance,
    cabinet: &mut Cabinet,
) -> Flow {
    let switch = |entrance| Flow::Switch(Box::new(choice.clone()), entrance);
    if choice.mode.party.is_some() {
        return switch(Entrance::Lobby);
    }
    confirm::before_new_game(choice, switch(entrance), cabinet)
}

/// An answer to the question.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    /// Plays the level in the mode that it fits best.
    Switch,
    /// Plays it in the mode on show, with warnings.
    Stay,
    /// Does not play it.
    Cancel,
}

/// The question.
struct SwitchGame {
    /// The level.
    source: Source,
    /// The game and mode on show.
    shown: Choice,
    /// The game and mode that the level fits best.
    best: Choice,
    list: List<Item>,
}

impl SwitchGame {
    /// The name of the heading's text.
    fn heading(&self) -> &'static str {
        if self.shown.title.name == self.best.title.name {
            "switch-game.mode"
        } else {
            "switch-game"
        }
    }
}

impl Screen for SwitchGame {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        // Repeated presses of the bomb key must not count as a yes.
        if press.resumes() {
            return Flow::back(cabinet);
        }
        let choice = match self.list.press(press, cabinet) {
            Some(Item::Switch) => &self.best,
            Some(Item::Stay) => &self.shown,
            Some(Item::Cancel) => return Flow::back(cabinet),
            None => return Flow::Stay,
        };
        match cabinet.load_level(choice, self.source.clone()) {
            Some(choice) => Flow::CloseAndLeave(Box::new(enter_level(
                &choice,
                Entrance::Playing,
                cabinet,
            ))),
            None => Flow::Close,
        }
    }

    fn draw(&mut self, painter: &mut Painter, _cabinet: &Cabinet) {
        let (texts, pen) = (painter.texts(), Pen::SMALL.centred());
        let file = pen.fit(&self.source.name(texts), WIDTH - 40);
        let best = self.best.label(texts);
        let text =
            texts.with("switch-game.text", &[("file", &file), ("game", &best)]);
        let lines = pen.wrap(&text, WIDTH - 20, MAX_LINES);
        let text_height = pen.font().height() * lines.len() as i32 + 4;
        let panel =
            SCREEN.centred(WIDTH, self.list.height() + text_height + 52);
        painter.dim();
        painter.panel(panel, palette::ORANGE);
        painter.say(
            Pen::HEADING,
            self.heading(),
            panel.centre().0,
            panel.y + 10,
        );
        let words = Rect { y: panel.y + 34, ..panel.inset(10) };
        painter.write_lines(pen, &text, &lines, words);
        let row = |item| {
            let (text, game) = match item {
                Item::Switch => ("switch-game.yes", best.clone()),
                Item::Stay => ("switch-game.stay", self.shown.label(texts)),
                Item::Cancel => return Row::new(texts.get("confirm.no")),
            };
            Row::new(texts.with(text, &[("game", &game)]))
        };
        let rows = panel.inset(10).moved(0, text_height + 32);
        self.list.draw(painter, rows, row);
        painter.hint_bar(&[Hint::CHOOSE, Hint::ACCEPT, Hint::BACK]);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some(self.heading())
    }
}
