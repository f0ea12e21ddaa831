//! A game's start page: its picture, its logo, its modes and its keys.

use laberinto_media::picture::{Rect, Style, palette};

use super::play::Play;
use super::{Flow, Screen, manual};
use crate::cabinet::Cabinet;
use crate::controls::{Action, Command, Press, Prompt};
use crate::paint::{Hint, List, Painter, Pen, Row, SCREEN};
use crate::speaker::Loops;
use crate::{Choice, Mode, Title};

/// Where the title pictures leave room for the list.
const ROOM: Rect = Rect::new(220, 190, 200, 110);
/// The keys that work here.
const HINTS: &[Hint] = &[
    Hint::CHOOSE,
    Hint(Prompt::Confirm, "hint-play"),
    Hint::MANUAL,
    Hint::SOUND,
    Hint::FULLSCREEN,
    Hint::BACK,
];

/// A row of the page's list.
#[derive(Clone, Copy)]
enum Item {
    /// Starts a game.
    Play(&'static Mode),
    /// Opens the manual.
    Manual,
    /// Closes the game.
    Leave,
}

/// Where a game begins, and where it comes back to.
pub(crate) struct StartPage {
    /// What was picked on the menu or the command line.
    choice: Choice,
    /// What may be done here.
    list: List<Item>,
    /// Ticks since the page opened, which time the logo's entrance.
    age: i32,
}

impl StartPage {
    /// With the cursor on the chosen mode.
    pub(crate) fn new(choice: Choice) -> Self {
        let items = vec![Item::Play(choice.mode), Item::Manual, Item::Leave];
        Self { choice, list: List::new(items), age: 0 }
    }

    /// Draws the list on its panel, under the name of any level file.
    fn draw_list(&self, painter: &mut Painter) {
        let (title, texts) = (self.choice.title, painter.texts());
        let level = self.choice.setup.level.as_ref();
        let above = if level.is_some() { 14 } else { 0 };
        let panel = ROOM.centred(ROOM.width, self.list.height() + above + 16);
        painter.panel(panel, palette::LILAC);
        if let Some(level) = level {
            let name = level
                .name()
                .map_or_else(|| texts.get("own-level"), str::to_owned);
            let pen = Pen::SMALL.centred().coloured(palette::YELLOW);
            painter.write(
                pen,
                &pen.fit(&name, panel.width - 16),
                panel.centre().0,
                panel.y + 7,
            );
        }
        self.list.draw(painter, panel.inset(8).moved(0, above), |item| {
            Row::new(match item {
                Item::Play(_) if level.is_some() => texts.get("hint-play"),
                Item::Play(mode) => texts.with(
                    "play-mode",
                    &[("mode", &texts.get(&title.part(mode.name())))],
                ),
                Item::Manual => texts.get("manual"),
                Item::Leave => texts.get("hint-back"),
            })
        });
    }
}

impl Screen for StartPage {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let item = match (press.command, press.action) {
            (Some(Command::Back), _) | (_, Some(Action::Quit)) => {
                Some(Item::Leave)
            }
            (_, Some(Action::Manual)) => Some(Item::Manual),
            _ => self.list.press(press, cabinet),
        };
        match item {
            Some(Item::Play(mode)) => Flow::open(Play::new(
                Choice { mode, ..self.choice.clone() },
                cabinet,
            )),
            Some(Item::Manual) => {
                manual::open(self.choice.title, None, cabinet)
            }
            Some(Item::Leave) => Flow::back(cabinet),
            None => Flow::Stay,
        }
    }

    fn tick(&mut self, _cabinet: &mut Cabinet) -> Flow {
        self.age = self.age.saturating_add(1);
        Flow::Stay
    }

    fn draw(&mut self, painter: &mut Painter) {
        let title = self.choice.title;
        painter.canvas.draw(title.art.still(&title.part("title")), 0, 0);
        let bob = logo_sink(self.age);
        let logo = title.front.still(&title.part("logo"));
        painter.canvas.draw_centred(
            logo,
            (SCREEN.centre().0, 52 + bob),
            Style::PLAIN,
        );
        self.draw_list(painter);
        let in_game =
            [&[Hint(Prompt::Nothing, "hint-in-game")], title.keys].concat();
        painter.hint_bar(&[&in_game, HINTS]);
    }

    fn loops(&self) -> Loops {
        Loops::music(self.choice.title.sounds, "title")
    }

    fn title(&self) -> Option<&'static Title> {
        Some(self.choice.title)
    }
}

/// How far under its place the logo is at `age`: it drops in from above,
/// bounces once, and then floats.
fn logo_sink(age: i32) -> i32 {
    match age {
        ..24 => (age * age - 24 * 24) / 6,
        24..40 => (age - 24) * (age - 40) / 6,
        _ => [0, 1, 2, 2, 1, 0][(age - 40) as usize / 14 % 6],
    }
}
