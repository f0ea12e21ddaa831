//! The options screen. Each change takes effect, and is saved, at once.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::board::Direction;
use laberinto_views::Language;
use laberinto_views::keys::{Command, Prompt};
use laberinto_views::paint::{Hint, Painter, Pen, SCREEN};

use super::{Flow, Screen, rebinding};
use crate::cabinet::Cabinet;
use crate::input::Press;
use crate::saved::Options;
use crate::screens::widgets::{List, Row};

/// What one press adds to a volume, in percent.
const VOLUME_STEP: u8 = 10;
/// The options, from the top.
const ROWS: [Item; 9] = {
    use Item::*;
    [Language, Sound, Music, Effects, Fullscreen, Calm, Keyboard, Shared, Pad]
};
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
    /// The music's volume.
    Music,
    /// The effects' volume.
    Effects,
    /// Full screen, or a window.
    Fullscreen,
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
pub(super) fn open(cabinet: &Cabinet) -> Flow {
    cabinet.play_menu_sound("page");
    Flow::open(OptionsPage {
        list: List::new(ROWS.into()).with_strip(&[Item::Back]),
    })
}

/// The list of options.
struct OptionsPage {
    list: List<Item>,
}

impl Screen for OptionsPage {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        match press.command {
            Some(Command::Back) => return Flow::back(cabinet),
            Some(Command::Go(
                direction @ (Direction::Left | Direction::Right),
            )) => {
                let item = self.list.current();
                if !matches!(
                    item,
                    Item::Keyboard | Item::Shared | Item::Pad | Item::Back
                ) {
                    change(item, Some(direction), cabinet);
                    cabinet.play_menu_sound("move");
                }
            }
            _ => match self.list.press(press, cabinet) {
                Some(Item::Keyboard) => {
                    return rebinding::open(
                        |layout| &mut layout.keyboard,
                        "options.keyboard",
                        cabinet,
                    );
                }
                Some(Item::Shared) => {
                    return rebinding::open(
                        |layout| &mut layout.shared_keyboard,
                        "options.shared",
                        cabinet,
                    );
                }
                Some(Item::Pad) => {
                    return rebinding::open(
                        |layout| &mut layout.pad,
                        "options.pad",
                        cabinet,
                    );
                }
                Some(Item::Back) => return Flow::Close,
                Some(item) => change(item, None, cabinet),
                None => {}
            },
        }
        Flow::Stay
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        let panel = SCREEN.centred(400, self.list.height() + 70).moved(0, 8);
        painter.dim();
        painter.panel(panel, palette::LILAC);
        painter.say(Pen::HEADING, "options", panel.centre().0, panel.y + 10);
        let rows = panel.inset(10).moved(0, 26);
        self.list.draw(painter, rows, |item| row(item, cabinet));
        self.list.draw_strip(painter, panel.bottom() - 28, |item| {
            row(item, cabinet)
        });
        draw_volumes(
            painter,
            Rect { height: self.list.height(), ..rows },
            cabinet.options(),
        );
        painter.hint_bar(&[HINTS]);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn lets_music_play(&self) -> bool {
        self.list.current() == Item::Music
    }

    fn caption(&self) -> Option<&'static str> {
        Some("options")
    }
}

/// Draws a bar beside each volume, among the `rows` of the list.
fn draw_volumes(painter: &mut Painter, rows: Rect, options: &Options) {
    let Options { music, effects, .. } = *options;
    let pitch = rows.height / ROWS.len() as i32;
    for (index, item) in (0..).zip(ROWS) {
        let volume = match item {
            Item::Music => music,
            Item::Effects => effects,
            _ => continue,
        };
        let bar =
            Rect::new(rows.right() - 160, rows.y + index * pitch + 6, 102, 8);
        let share = (volume.into(), Options::FULL_VOLUME.into());
        painter.gauge(bar, share, palette::YELLOW);
    }
}

/// Changes an option by one step in `direction`, or forwards if it is `None`.
fn change(item: Item, direction: Option<Direction>, cabinet: &mut Cabinet) {
    let turned = |volume: u8| match direction {
        Some(Direction::Left) => {
            volume.min(Options::FULL_VOLUME).saturating_sub(VOLUME_STEP)
        }

        _ => volume.saturating_add(VOLUME_STEP).min(Options::FULL_VOLUME),
    };
    let Options { music, effects, calm, .. } = *cabinet.options();
    let (music, effects) = (turned(music), turned(effects));
    match item {
        Item::Language => {
            let later = Language::ALL
                .iter()
                .cycle()
                .skip_while(|&&other| other != cabinet.texts.language());
            cabinet.set_language(later.copied().nth(1).unwrap_or_default());
        }
        Item::Sound => cabinet.toggle_mute(),
        Item::Music => {
            cabinet.change_options(move |options| options.music = music)
        }
        Item::Effects => {
            cabinet.change_options(move |options| options.effects = effects)
        }
        Item::Fullscreen => cabinet.toggle_fullscreen(),
        Item::Calm => {
            cabinet.change_options(move |options| options.calm = !calm)
        }
        Item::Keyboard | Item::Shared | Item::Pad | Item::Back => {}
    }
}

/// The row that shows an option and its current value.
fn row(item: Item, cabinet: &Cabinet) -> Row {
    let (texts, options) = (&cabinet.texts, cabinet.options());
    let switch = |on| texts.get(if on { "yes" } else { "no" });
    let volume = |percent: u8| {
        texts.counted(
            "options.percent",
            percent.min(Options::FULL_VOLUME).into(),
        )
    };
    let (name, value) = match item {
        Item::Language => {
            ("options.language", texts.get("options.own-language"))
        }
        Item::Sound => (
            "hint-sound",
            texts.get(if cabinet.muted { "options.off" } else { "options.on" }),
        ),
        Item::Music => ("options.music", volume(options.music)),
        Item::Effects => ("options.effects", volume(options.effects)),
        Item::Fullscreen => ("hint-fullscreen", switch(cabinet.fullscreen)),
        Item::Calm => ("options.calm", switch(options.calm)),
        Item::Keyboard => ("options.keyboard", "→".into()),
        Item::Shared => ("options.shared", "→".into()),
        Item::Pad => ("options.pad", "→".into()),
        Item::Back => ("hint-back", String::new()),
    };
    let dial =
        if matches!(item, Item::Music | Item::Effects) { 218 } else { 0 };
    Row::new(texts.get(name)).with_value(value).with_dial(dial)
}
