//! The first screen: a poster for each game.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_rules::board::Direction;
use laberinto_views::assets::{ART, SOUNDS};
use laberinto_views::keys::{Action, Command, Prompt, Tap};
use laberinto_views::paint::{Group, Hint, Painter, Pen, SCREEN};
use laberinto_views::scene::Loops;

use super::{Flow, Screen, StartPage, manual, online, options, top_ten};
use crate::cabinet::{Cabinet, Download};
use crate::catalogue::{Choice, Title};
use crate::input::{Control, Press};
use crate::screens::widgets::{List, Row, neighbour};

/// A poster's frame, before it is moved to its place in the row.
const FRAME: Rect = Rect::new(0, 84, 192, 184);
/// The distance from one frame to the next, in pixels.
const PITCH: i32 = 204;
/// How far the chosen poster rises.
const LIFT: i32 = 8;
/// The tap index of the first poster. Lower indices belong to the list.
const FIRST_POSTER: usize = 10;
/// The keys that work here. The last needs a program that can quit.
const HINTS: &[Hint] = &[
    Hint(Prompt::ARROWS, "hint-choose"),
    Hint::ACCEPT,
    Hint::MANUAL,
    Hint::SCORES,
    Hint::SOUND,
    Hint::FULLSCREEN,
    Hint::of(Action::Quit, "hint-quit"),
];

/// A choice on the menu.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    /// The row of posters.
    Games,
    /// Asks for the link to an online room.
    Join,
    /// Opens the Top 10.
    Scores,
    /// Opens the options.
    Options,
    /// Ends the program.
    Quit,
}

/// The menu of games.
pub(crate) struct Menu {
    /// The posters, and the buttons under them.
    list: List<Item>,
    /// The default choice for the game of the selected poster.
    choice: Choice,
    /// How far the selected poster has risen, in pixels.
    lift: i32,
}

impl Menu {
    /// Opens the menu with the cursor on the first game.
    pub(crate) fn new(cabinet: &Cabinet) -> Self {
        let choice = Choice::default_for(Title::all()[0]);
        Self { list: Self::items(cabinet), choice, lift: 0 }
    }

    /// The posters, and the buttons that the program has a use for.
    fn items(cabinet: &Cabinet) -> List<Item> {
        let mut strip = vec![Item::Scores, Item::Options];
        strip.extend(online::can_join(cabinet).then_some(Item::Join));
        strip.extend(cabinet.can_quit.then_some(Item::Quit));
        List::new(vec![Item::Games]).with_strip(&strip)
    }

    /// Whether the cursor is on the poster of `title`, or was last.
    fn is_chosen(&self, title: &Title) -> bool {
        title.name == self.choice.title.name
    }

    /// The side of the poster that `direction` leads to, if it leads to one. A
    /// document may show them one under another, so there up and down do too.
    fn side_for(
        &self,
        direction: Direction,
        cabinet: &Cabinet,
    ) -> Option<Direction> {
        let (side, end) = match direction {
            _ if self.list.current() != Item::Games => return None,
            Direction::Up => (Direction::Left, Title::all().first()?),
            Direction::Down => (Direction::Right, Title::all().last()?),
            _ => return Some(direction),
        };
        (cabinet.is_described && !self.is_chosen(end)).then_some(side)
    }

    /// Draws the row of posters. The canvas has room for the words of one.
    fn draw_games(&self, painter: &mut Painter) {
        let width = PITCH * (Title::all().len() as i32 - 1) + FRAME.width;
        let left = SCREEN.centre().0 - width / 2;
        for (index, title) in Title::all().iter().enumerate() {
            let frame = FRAME.moved(left + index as i32 * PITCH, 0);
            let tap = Tap::Choice(FIRST_POSTER + index, Some(Command::Confirm));
            let is_chosen = self.is_chosen(title);
            let is_lit = is_chosen && self.list.current() == Item::Games;
            painter.button(frame, tap, is_lit, |painter| {
                let lift = if is_chosen { self.lift } else { 0 };
                draw_poster(painter, title, frame.moved(0, -lift), is_lit);
                if is_chosen {
                    draw_words(painter, title);
                } else {
                    painter.document_only(|painter| draw_words(painter, title));
                }
            });
        }
    }
}

impl Screen for Menu {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        if let Control::Pointer(Some(index @ FIRST_POSTER..)) = press.control {
            self.choice =
                Choice::default_for(Title::all()[index - FIRST_POSTER]);
            self.list.point_at(Item::Games);
            return Flow::Stay;
        }
        let item = match (press.command, press.action) {
            (Some(Command::Go(direction)), _)
                if let Some(side) = self.side_for(direction, cabinet) =>
            {
                let is_chosen = |title: &&Title| self.is_chosen(title);
                let title = neighbour(Title::all(), is_chosen, side);
                (self.choice, self.lift) = (Choice::default_for(title), 0);
                cabinet.play_menu_sound("move");
                None
            }
            (_, Some(Action::Manual)) => {
                return manual::open(&self.choice, None, cabinet);
            }
            (_, Some(Action::Scores)) => Some(Item::Scores),
            (_, Some(Action::Quit)) if cabinet.can_quit => Some(Item::Quit),
            _ => self.list.press(press, cabinet),
        };
        match item {
            Some(Item::Games) => {
                Flow::open(StartPage::new(self.choice.clone(), cabinet))
            }
            Some(Item::Join) => online::ask_for_link(cabinet),
            Some(Item::Scores) => top_ten::open(&self.choice, cabinet),
            Some(Item::Options) => options::open(cabinet),
            Some(Item::Quit) => Flow::Close,
            None => Flow::Stay,
        }
    }

    fn tick(&mut self, cabinet: &mut Cabinet) -> Flow {
        // A page learns only after it has opened whether its site has rooms.
        if self.list.contains(Item::Join) != online::can_join(cabinet) {
            let current = self.list.current();
            self.list = Self::items(cabinet);
            self.list.point_at(current);
        }
        self.lift += (LIFT - self.lift + 2) / 3;
        Flow::Stay
    }

    fn is_animating(&self) -> bool {
        self.lift < LIFT
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        painter.canvas.draw(ART.still("backdrop"), 0, 0);
        let logo_centre = (SCREEN.centre().0, 38);
        painter.sprite_centred(ART.still("logo"), logo_centre, Style::PLAIN);
        painter.group(Group::Posters, |painter| self.draw_games(painter));
        let texts = painter.texts();
        self.list.draw_strip(painter, 317, |item| {
            Row::new(texts.get(match item {
                Item::Join => "online.join",
                Item::Scores => "top",
                Item::Options => "options",
                Item::Games | Item::Quit => "hint-quit",
            }))
        });
        // A finger selects no poster without opening it, so it would not be
        // clear whose manual a button was for.
        let is_touch = painter.context.keys.is_touch();
        let hints = &HINTS[..HINTS.len() - usize::from(!cabinet.can_quit)];
        painter.hint_bar(if is_touch { &[] } else { hints });
    }

    fn download(&mut self, _cabinet: &Cabinet) -> Option<Download> {
        Some(Download::LastOfGame(self.choice.title))
    }

    fn choice(&self) -> Option<&Choice> {
        Some(&self.choice)
    }

    fn loops(&self) -> Loops {
        Loops::music(&SOUNDS, "menu")
    }
}

/// Draws the slogan and the blurb of `title`, under the posters.
fn draw_words(painter: &mut Painter, title: &Title) {
    let middle = SCREEN.centre().0;
    let slogan = Pen::LARGE.centred().outlined().coloured(palette::YELLOW);
    let blurb = Pen::SMALL.centred().outlined().coloured(palette::WHITE);
    painter.group(Group::Stack, |painter| {
        painter.say(slogan, &title.part("slogan"), middle, 274);
        painter.say(blurb, &title.part("blurb"), middle, 295);
    });
}

/// Draws a game's poster in `frame`: lit and ringed with bulbs if `chosen`.
fn draw_poster(
    painter: &mut Painter,
    title: &Title,
    frame: Rect,
    chosen: bool,
) {
    painter.panel(frame, if chosen { palette::GOLD } else { palette::SLATE });
    let step = if painter.context.is_calm { 0 } else { painter.beat(10) };
    let canvas = &mut *painter.canvas;
    let picture = frame.inset(4);
    canvas.draw(title.front.still(&title.part("poster")), picture.x, picture.y);
    let logo = title.front.still(&title.part("logo.small"));
    canvas.draw_centred(
        logo,
        (picture.centre().0, picture.y + 24),
        Style::PLAIN,
    );
    painter.snapshot(picture, title.name);
    let canvas = &mut *painter.canvas;
    if !chosen {
        return canvas.shade(picture, palette::NIGHT, 105);
    }
    for (bulb, x) in (0..).zip((frame.x + 11..frame.right() - 8).step_by(13)) {
        let lit = (bulb + step) % 3 == 0;
        let colour = if lit { palette::WHITE } else { palette::RUST };
        let opposite = (frame.right() + frame.x - 1 - x, frame.bottom() - 2);
        for centre in [(x, frame.y + 1), opposite] {
            canvas.disc(centre, 2, palette::INK, 255);
            canvas.disc(centre, 1, colour, 255);
        }
    }
}
