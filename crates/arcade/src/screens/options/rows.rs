//! What each row of the options shows, and what a press on it does.

use laberinto_rules::board::Direction;
use laberinto_views::Language;

use super::Item;
use crate::cabinet::Cabinet;
use crate::saved::{BoardView, Options};
use crate::screens::widgets::Row;
use crate::screens::{Flow, rebinding, sharing};

/// Handles left or right on `item`.
pub(super) fn step(item: Item, direction: Direction, cabinet: &mut Cabinet) {
    match item {
        Item::Keyboard | Item::Shared | Item::Pad => {}
        Item::Site | Item::Back => {}
        Item::Slider(slider) => slider.step(direction, cabinet),
        _ => {
            change(item, cabinet);
            cabinet.play_menu_sound("move");
        }
    }
}

/// Handles the confirm key on `item`.
pub(super) fn choose(item: Item, cabinet: &mut Cabinet) -> Flow {
    match item {
        Item::Keyboard => rebinding::open(
            |layout| &mut layout.keyboard,
            "options.keyboard",
            cabinet,
        ),
        Item::Shared => rebinding::open(
            |layout| &mut layout.shared_keyboard,
            "options.shared",
            cabinet,
        ),
        Item::Pad => {
            rebinding::open(|layout| &mut layout.pad, "options.pad", cabinet)
        }
        Item::Site => sharing::ask_for_site(cabinet),
        Item::Back => Flow::Close,
        _ => {
            change(item, cabinet);
            Flow::Stay
        }
    }
}

/// Changes an option to its next value.
fn change(item: Item, cabinet: &mut Cabinet) {
    let Options { calm, high_contrast, view, .. } = *cabinet.options();
    match item {
        Item::Language => {
            let later = Language::ALL
                .iter()
                .cycle()
                .skip_while(|&&other| other != cabinet.texts.language());
            cabinet.set_language(later.copied().nth(1).unwrap_or_default());
        }
        Item::Sound => cabinet.toggle_mute(),
        Item::Slider(slider) => slider.step(Direction::Right, cabinet),
        Item::Fullscreen => cabinet.toggle_fullscreen(),
        Item::Contrast => cabinet.change_options(move |options| {
            options.high_contrast = !high_contrast
        }),
        Item::View => cabinet.change_options(move |options| {
            options.view = match view {
                BoardView::Automatic => BoardView::Whole,
                BoardView::Whole => BoardView::Close,
                BoardView::Close => BoardView::Automatic,
            }
        }),
        Item::Calm => {
            cabinet.change_options(move |options| options.calm = !calm)
        }
        Item::Keyboard | Item::Shared | Item::Pad => {}
        Item::Site | Item::Back => {}
    }
}

/// The row that shows an option and its current value.
pub(super) fn row(item: Item, cabinet: &Cabinet) -> Row {
    let (texts, options) = (&cabinet.texts, cabinet.options());
    let switch = |on| texts.get(if on { "yes" } else { "no" });
    let (name, value) = match item {
        Item::Language => {
            ("options.language", texts.get("options.own-language"))
        }
        Item::Sound => (
            "hint-sound",
            texts.get(if cabinet.muted { "options.off" } else { "options.on" }),
        ),
        Item::Slider(slider) => return slider.row(cabinet),
        Item::Fullscreen => ("hint-fullscreen", switch(cabinet.fullscreen)),
        Item::Contrast => ("options.contrast", switch(options.high_contrast)),
        Item::View => (
            "options.view",
            texts.get(match options.view {
                BoardView::Automatic => "options.view-automatic",
                BoardView::Whole => "options.view-whole",
                BoardView::Close => "options.view-close",
            }),
        ),
        Item::Site => return sharing::site_row(cabinet),
        Item::Calm => ("options.calm", switch(options.calm)),
        Item::Keyboard => ("options.keyboard", "→".into()),
        Item::Shared => ("options.shared", "→".into()),
        Item::Pad => ("options.pad", "→".into()),
        Item::Back => ("hint-back", String::new()),
    };
    Row::new(texts.get(name)).with_value(value)
}
