//! A game's illustrated manual: its own pages, one about what every game
//! offers, and then one of keys.

use laberinto_media::picture::{Rect, Sprite, Style, palette};
use laberinto_rules::board::Direction;
use laberinto_views::assets::ART;
use laberinto_views::keys::{Action, Command, Device, Key, Prompt, Tap};
use laberinto_views::paint::{Group, Hint, Painter, Pen, Region};

use super::{Flow, Screen};
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Page};
use crate::input::Press;

/// The panel of the whole manual.
const BOOK: Rect = Rect::new(8, 3, 624, 333);
/// The part of the panel under the heading.
const BODY: Rect = Rect::new(18, 38, 604, 288);
/// The side of the square behind an entry's picture.
const PLATE: i32 = 66;
/// The keys that work here.
const HINTS: &[Hint] =
    &[Hint(Prompt::LEFT_RIGHT, "hint-page"), Hint::SOUND, Hint::BACK];
/// What every game offers: a sprite of the cabinet, and a text.
const FEATURES: &[(&str, &str)] = &[
    ("editor.save", "continue"),
    ("editor.undo", "practice"),
    ("editor.play", "replay"),
    ("gallery.new", "levels"),
    ("gallery.paste", "sharing"),
];
/// The keys that every game has, for the last page.
const SHARED_KEYS: &[Hint] = &[
    Hint::PAUSE,
    Hint(Prompt::Fixed(&[Key::Escape], &[]), "hint-escape"),
    Hint::MANUAL,
    Hint::SCORES,
    Hint::of(Action::Rewind, "practice.key"),
    Hint::RESTART,
    Hint::LEAVE,
    Hint::SOUND,
    Hint::FULLSCREEN,
    Hint(Prompt::AltEnter, Hint::FULLSCREEN.1),
    Hint::of(Action::Debug, "hint-debug"),
    Hint::of(Action::Step, "hint-paused-step"),
];

/// Opens the manual of the game and mode of `choice`.
pub(super) fn open(
    choice: &Choice,
    score: Option<u32>,
    cabinet: &Cabinet,
) -> Flow {
    cabinet.play_menu_sound("page");
    let score = score.filter(|_| choice.mode.has_scores());
    let lives = choice.start().status().lives;
    let has_daily = cabinet.day_of_maze(choice).is_some();
    Flow::open(Manual {
        choice: choice.clone(),
        score,
        lives,
        has_daily,
        page: 0,
    })
}

/// A manual, open at a page.
struct Manual {
    /// The game and mode that it explains.
    choice: Choice,
    /// The score of the game in progress, if there is one.
    score: Option<u32>,
    /// The lives that a game starts with, which a level may change.
    lives: u32,
    /// Whether the mode has a maze of the day.
    has_daily: bool,
    /// The current page, counted from 0.
    page: usize,
}

impl Manual {
    /// The number of pages, including the two that every manual ends with.
    fn pages(&self) -> usize {
        self.choice.mode.manual.len() + 2
    }

    /// Draws the heading, the game's name and score, and the page's number.
    fn draw_top(&self, painter: &mut Painter, heading: &str) {
        let (top, quiet) = (BOOK.y + 9, Pen::SMALL.coloured(palette::STEEL));
        let title = self.choice.title;
        painter.say(Pen::HEADING, heading, BOOK.centre().0, top);
        painter.group(Group::Line, |painter| {
            let name = painter.say(quiet, title.name, BODY.x, top + 4);
            if let Some(score) = self.score {
                let score =
                    painter.texts().counted(&title.part("score"), score);
                let pen = Pen::SMALL.coloured(palette::YELLOW);
                painter.write(pen, &score, name.right() + 8, top + 4);
            }
        });
        let number = format!("{} / {}", self.page + 1, self.pages());
        painter.region(Region::Bar, |painter| {
            let end = (BODY.right(), top + 4);
            painter.stepper(quiet.right(), &number, end, Tap::Command);
        });
        let line = Rect { y: BODY.y - 3, height: 1, ..BODY };
        painter.canvas.fill(line, palette::DUSK);
    }

    /// Draws one `page` of the mode's own.
    fn draw_page(&self, painter: &mut Painter, page: &Page) {
        let (art, step) = (self.choice.title.art, painter.beat(10));
        let mut entries = Vec::new();
        for &(sprite, name) in page.entries {
            entries.push((art.looped(sprite, step), name));
        }
        self.draw_entries(painter, &entries);
    }

    /// Draws the page about what every game offers.
    fn draw_features(&self, painter: &mut Painter) {
        let mut entries = Vec::new();
        for &(sprite, name) in FEATURES {
            entries.push((ART.still(sprite), name));
        }
        if self.has_daily {
            entries.push((ART.still("gallery.flame"), "daily"));
        }
        self.draw_entries(painter, &entries);
    }

    /// Draws `entries` in two columns.
    fn draw_entries(&self, painter: &mut Painter, entries: &[(&Sprite, &str)]) {
        let areas = slots(BODY, entries.len());
        painter.group(Group::List, |painter| {
            for (&entry, area) in entries.iter().zip(areas) {
                painter.group(Group::Card, |painter| {
                    self.draw_entry(painter, entry, area)
                });
            }
        });
    }

    /// Draws an entry's `sprite`, and the text called `name`, in `area`.
    fn draw_entry(
        &self,
        painter: &mut Painter,
        (sprite, name): (&Sprite, &str),
        area: Rect,
    ) {
        let area = area.centred(area.width, PLATE);
        let plate = Rect { width: PLATE, ..area };
        painter.canvas.fill_rounded(plate, 5, palette::DUSK);
        painter.sprite_centred(sprite, plate.centre(), Style::PLAIN.scaled(2));
        let words = Rect::new(
            plate.right() + 8,
            area.y + 18,
            area.width - PLATE - 16,
            0,
        );
        let (texts, is_touch) =
            (painter.texts(), painter.context.keys.is_touch());
        let part = if is_touch && texts.has_part(name, "touch") {
            "touch"
        } else {
            "text"
        };
        let text = texts.counted(&format!("{name}.{part}"), self.lives);
        painter.group(Group::Stack, |painter| {
            painter.say(Pen::LARGE, name, words.x, area.y - 1);
            painter.paragraph(Pen::SMALL, &text, words);
        });
    }

    /// Draws the game's keys and the shared ones, in two columns.
    fn draw_keys(&self, painter: &mut Painter, cabinet: &Cabinet) {
        let mut body = BODY;
        if self.offers_left_hand(cabinet) {
            body.height -= 14;
            let pen = Pen::SMALL.centred().coloured(palette::YELLOW);
            let (x, y) = (body.centre().0, body.bottom() + 2);
            painter.say(pen, "rebind.left-hand-offer", x, y);
        }
        let mut keys = [self.choice.keys(), SHARED_KEYS].concat();
        if self.choice.title.keys_end_game {
            let leaves = keys.iter_mut().filter(|hint| hint.0 == Hint::LEAVE.0);
            leaves.for_each(|hint| *hint = Hint::END);
        }
        let keys = painter.usable(&self.choice.offered(&keys));
        painter.group(Group::List, |painter| {
            for (&hint, area) in keys.iter().zip(slots(body, keys.len())) {
                painter.group(Group::Card, |painter| {
                    draw_key(painter, hint, area)
                });
            }
        });
    }

    /// Whether to say how to steer with W, A, S and D: the mode needs one of
    /// those keys, and one person has the whole keyboard.
    fn offers_left_hand(&self, cabinet: &Cabinet) -> bool {
        cabinet.layout().keyboard.clashes_with(self.choice.mode.buttons)
            && cabinet.controls.last_pad().is_none()
            && !self.choice.lineup.has(Device::SecondHalf)
    }
}

impl Screen for Manual {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let step = match (press.command, press.action) {
            (Some(Command::Go(Direction::Left | Direction::Up)), _) => {
                self.pages() - 1
            }
            (Some(Command::Go(_)), _) => 1,
            (Some(_), _) | (_, Some(Action::Manual | Action::Quit)) => {
                return Flow::back(cabinet);
            }
            _ => return Flow::Stay,
        };
        self.page = (self.page + step) % self.pages();
        cabinet.play_menu_sound("page");
        Flow::Stay
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        painter.lit_rows = 0;
        painter.dim();
        painter.panel(BOOK, palette::LILAC);
        let page = self.choice.mode.manual.get(self.page);
        let is_touch = painter.context.keys.is_touch();
        let last = if is_touch { "options.controls" } else { "manual-keys" };
        let is_last = self.page + 1 == self.pages();
        let shared = if is_last { last } else { "manual-more" };
        let heading = page.map_or(shared, |page| page.heading);
        painter.spot_sides(BOOK, Tap::Command);
        painter.allow_swipes();
        self.draw_top(painter, heading);
        match page {
            Some(page) => self.draw_page(painter, page),
            None if !is_last => self.draw_features(painter),
            None => painter
                .describe_keys(|painter| self.draw_keys(painter, cabinet)),
        }
        painter.hint_bar(HINTS);
    }

    fn repeats(&self, _press: Press) -> bool {
        false
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some("manual")
    }
}

/// Draws the keys of a hint, and what they do, on a plate in `area`.
fn draw_key(painter: &mut Painter, Hint(prompt, name): Hint, area: Rect) {
    let row = area.centred(area.width - 16, 26);
    painter.canvas.fill_rounded(row, 4, palette::DUSK);
    let x = row.x + 36 - painter.keys_width(prompt) / 2;
    painter.group(Group::Line, |painter| painter.keys(prompt, x, row.y + 7));
    painter.say(Pen::LARGE, name, row.x + 72, row.y + 4);
}

/// Divides the `body` of a page into `count` areas, down the left column and
/// then the right.
fn slots(body: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let rows = count.div_ceil(2) as i32;
    let (width, height) = (body.width / 2, body.height / rows);
    (0..count as i32).map(move |index| {
        Rect::new(
            body.x + index / rows * width,
            body.y + index % rows * height,
            width,
            height,
        )
    })
}
