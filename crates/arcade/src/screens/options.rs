//! The options screen. Each change takes effect, and is saved, at once.

mod rows;
mod slider;

use laberinto_media::picture::{Rect, palette};
use laberinto_views::keys::{Command, Prompt, Track};
use laberinto_views::paint::{Group, Hint, Painter, Pen};

use rows::{choose, row, step};
use slider::Slider;

use super::{Flow, Screen};
use crate::cabinet::Cabinet;
use crate::input::Press;
use crate::saved::Options;
use crate::screens::widgets::{List, ROW};

/// The whole panel.
const PANEL: Rect = Rect::new(80, 31, 480, 305);
/// The width of the margin that holds the names of the groups.
const GROUP_MARGIN: i32 = 70;
/// The name of each group's text, and its options, from the top.
const GROUPS: [(&str, &[Item]); 3] = [
    (
        "options.general",
        &[
            Item::Language,
            Item::Sound,
            Item::Slider(Slider::Music),
            Item::Slider(Slider::Effects),
            Item::Fullscreen,
            Item::Site,
        ],
    ),
    (
        "options.assists",
        &[Item::View, Item::Slider(Slider::Speed), Item::Contrast, Item::Calm],
    ),
    ("options.controls", &[Item::Keyboard, Item::Shared, Item::Pad]),
];
/// The keys that work here.
const HINTS: &[Hint] = &[
    Hint::CHOOSE,
    Hint(Prompt::LEFT_RIGHT, "options.change"),
    Hint::ACCEPT,
    Hint::BACK,
];

/// A row of the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    /// Spanish or English.
    Language,
    /// All sound, on or off.
    Sound,
    /// A volume, or the speed of play.
    Slider(Slider),
    /// Full screen, or a window.
    Fullscreen,
    /// Asks for the site that the links to levels lead to.
    Site,
    /// How much of the board a small screen shows.
    View,
    /// Quiet floors and outlined actors.
    Contrast,
    /// Less flashing and shaking.
    Calm,
    /// Opens the keyboard's bindings.
    Keyboard,
    /// Opens the bindings of a keyboard that two people share.
    Shared,
    /// Opens the pad's bindings.
    Pad,
    /// Closes the screen.
    Back,
}

/// Opens the options.
pub(super) fn open(cabinet: &mut Cabinet) -> Flow {
    cabinet.refresh_site();
    cabinet.play_menu_sound("page");
    let rows = GROUPS.iter().flat_map(|group| group.1).copied();
    let rows = rows.filter(|&item| match item {
        Item::View => cabinet.is_described,
        Item::Site => cabinet.can_set_site(),
        _ => true,
    });
    Flow::open(OptionsPage {
        list: List::new(rows.collect()).with_strip(&[Item::Back]),
    })
}

/// The list of options.
struct OptionsPage {
    list: List<Item>,
}

impl OptionsPage {
    /// The name of the text that explains the assist under the cursor. A slow
    /// speed is explained wherever else the cursor is, since it affects scores.
    fn note(&self, options: &Options) -> Option<&'static str> {
        let is_slow = options.game_speed() < Options::FULL_SPEED;
        match self.list.current() {
            Item::View => Some("options.view-note"),
            Item::Site if !is_slow => Some("site.note"),
            Item::Contrast => Some("options.contrast-note"),
            Item::Slider(Slider::Speed) => Some("options.speed-note"),
            _ => is_slow.then_some("options.speed-note"),
        }
    }
}

impl Screen for OptionsPage {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        if press.command == Some(Command::Back) {
            return Flow::back(cabinet);
        }
        if let Some(way) = press.direction().filter(|way| !way.is_vertical()) {
            step(self.list.current(), way, cabinet);
            return Flow::Stay;
        }
        let item = self.list.press(press, cabinet);
        item.map_or(Flow::Stay, |item| choose(item, cabinet))
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        let row = |item| row(item, cabinet);
        let middle = PANEL.centre().0;
        let rows = Rect {
            x: PANEL.x + 10 + GROUP_MARGIN,
            y: PANEL.y + 31,
            width: PANEL.width - 20 - GROUP_MARGIN,
            height: self.list.height(),
        };
        painter.dim();
        painter.panel(PANEL, palette::LILAC);
        painter.say(Pen::HEADING, "options", middle, PANEL.y + 8);
        let mut first = 0;
        for (name, items) in GROUPS {
            let is_listed = |&&item: &&Item| self.list.contains(item);
            let count = items.iter().filter(is_listed).count();
            draw_group_name(painter, name, rows, first);
            self.list.draw_part(painter, rows, first..first + count, row);
            first += count;
        }
        if let Some(note) = self.note(cabinet.options()) {
            let pen = Pen::SMALL.centred().coloured(palette::YELLOW);
            let y = rows.bottom() + 4;
            painter.group(Group::Advice, |painter| {
                painter.say(pen, note, middle, y)
            });
        }
        self.list.draw_strip(painter, PANEL.bottom() - 25, row);
        painter.hint_bar(HINTS);
    }

    fn repeats(&self, press: Press) -> bool {
        let is_slider = matches!(self.list.current(), Item::Slider(_));
        press.is_vertical() || is_slider && press.direction().is_some()
    }

    fn slide(&mut self, track: Track, x: i32, cabinet: &mut Cabinet) {
        self.list.press(Press::pointing(Some(track.choice), None), cabinet);
        if let Item::Slider(slider) = self.list.current() {
            slider.slide(track, x, cabinet);
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn lets_music_play(&self) -> bool {
        self.list.current() == Item::Slider(Slider::Music)
    }

    fn caption(&self) -> Option<&'static str> {
        Some("options")
    }
}

/// Draws the text called `name` in the margin left of `rows`, beside the
/// group's `first` row, and a line between that group and the one before.
fn draw_group_name(
    painter: &mut Painter,
    name: &str,
    rows: Rect,
    first: usize,
) {
    let (x, y) = (rows.x - GROUP_MARGIN + 6, rows.y + ROW * first as i32);
    if first > 0 {
        let line = Rect::new(x, y, rows.right() - x, 1);
        painter.canvas.fill(line, palette::DUSK);
    }
    painter.say(Pen::SMALL.coloured(palette::LILAC), name, x, y + 4);
}
