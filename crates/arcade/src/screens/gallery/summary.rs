//! What the gallery knows of one level: its name, its facts and its pictures.

use std::rc::Rc;

use laberinto_media::picture::{Canvas, Rect};
use laberinto_rules::level::{Draft, PLAYER};
use laberinto_views::draft::DraftArt;

use super::{details, grid};
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Source};
use crate::saved::LevelKey;

/// The most columns of a board that a picture shows.
const MAX_COLUMNS: i32 = 56;
/// The most rows. With more, a card's cells would be too small to make out.
const MAX_ROWS: i32 = 32;

/// A level's picture, in both of its sizes.
pub(super) struct Pictures {
    /// The level that they show, and whether they are in high contrast.
    subject: (LevelKey, bool),
    /// The one for its card, and the one for its details.
    pub(super) sizes: [Canvas; 2],
}

/// What has been found out about a level.
pub(super) struct Summary {
    pub(super) name: String,
    /// Its facts, or what is wrong with it.
    pub(super) words: String,
    pub(super) is_playable: bool,
    /// The key of its results, unless it is the usual game or is not playable.
    pub(super) key: Option<LevelKey>,
    /// Its par time in ticks, if it has medals.
    pub(super) par: Option<u32>,
    /// Its pictures, if its file has a board.
    pub(super) pictures: Option<Rc<Pictures>>,
}

impl Summary {
    /// Reads the level from `source`, in the mode of `choice`. If its pictures
    /// are among the `old` ones, they are not drawn again.
    pub(super) fn new(
        source: &Source,
        choice: &Choice,
        old: &[Rc<Pictures>],
        cabinet: &Cabinet,
    ) -> Self {
        let texts = &cabinet.texts;
        let pictures = |draft| Pictures::of(&draft, choice, old, cabinet);
        let loaded = match choice.load(source.clone()) {
            Ok((loaded, _)) => loaded,
            Err(error) => {
                let (file, draft) = (source.name(texts), draft(source, choice));
                let name = draft.as_ref().and_then(|own| own.name.clone());
                return Self {
                    words: error.describe(&file, texts),
                    name: name.unwrap_or(file),
                    is_playable: false,
                    key: None,
                    par: None,
                    pictures: draft.and_then(pictures),
                };
            }
        };
        let level = loaded.setup.level.as_ref();
        let draft = level.map(Draft::from).or_else(|| choice.mode.built_in(1));
        Self {
            name: loaded
                .level_name(texts)
                .unwrap_or_else(|| source.name(texts)),
            words: describe(&loaded, cabinet),
            is_playable: true,
            key: level.map(LevelKey::from),
            par: level.and_then(|_| choice.mode.par(&loaded.setup)),
            pictures: draft.and_then(pictures),
        }
    }
}

impl Pictures {
    /// The pictures of `draft` in the mode of `choice`.
    fn of(
        draft: &Draft,
        choice: &Choice,
        old: &[Rc<Self>],
        cabinet: &Cabinet,
    ) -> Option<Rc<Self>> {
        let subject = (LevelKey::from(draft), cabinet.options().high_contrast);
        if let Some(same) = old.iter().find(|own| own.subject == subject) {
            return Some(same.clone());
        }
        let art = DraftArt::of(choice.title.name(), choice.mode.name())?;
        let whole =
            art.for_players().draw(draft, shown_cells(draft), subject.1);
        let sizes = [grid::PICTURE, details::PICTURE]
            .map(|frame| fitted(&whole, frame));
        Some(Rc::new(Self { subject, sizes }))
    }
}

/// The cells of `draft` that its picture shows: all of them, or on a very large
/// board those around the player's start.
fn shown_cells(draft: &Draft) -> Rect {
    let size = draft.symbols.size();
    let start = draft.symbols.cells_where(|&symbol| symbol == PLAYER).next();
    let (x, y) = start.map_or((0, 0), |cell| (cell.x, cell.y));
    let (width, height) =
        (size.width.min(MAX_COLUMNS), size.height.min(MAX_ROWS));
    Rect::new(
        (x - width / 2).clamp(0, size.width - width),
        (y - height / 2).clamp(0, size.height - height),
        width,
        height,
    )
}

/// A canvas of the size of `frame`, with `picture` in its middle, as large as
/// fits. A small picture is not enlarged.
fn fitted(picture: &Canvas, frame: Rect) -> Canvas {
    let Rect { width, height, .. } = picture.bounds();
    let mut canvas = Canvas::new(frame.width, frame.height);
    let area = canvas.bounds().centred(
        (width * frame.height / height).min(frame.width).min(width),
        (height * frame.width / width).min(frame.height).min(height),
    );
    canvas.paste(&picture.resized(area.width, area.height), area.x, area.y, 1);
    canvas
}

/// The board in the file from `source`, even if it cannot be played.
fn draft(source: &Source, choice: &Choice) -> Option<Draft> {
    let Source::File(file) = source else { return None };
    Some(Draft::read(&file.read().ok()?, choice.mode.legend()).ok()?.0)
}

/// A few words about the level of `choice`.
fn describe(choice: &Choice, cabinet: &Cabinet) -> String {
    let (Choice { title, mode, .. }, texts) = (choice, &cabinet.texts);
    match (&choice.setup.level, choice.source.day()) {
        (_, Some(day)) => {
            let date = texts.date(&day.to_string());
            let difficulty =
                texts.get(&format!("daily-difficulty.{}", day.difficulty()));
            texts.with(
                "daily.about",
                &[("date", &date), ("difficulty", &difficulty)],
            )
        }
        (Some(level), _) => {
            // A count stays on one line with its noun, and 0 is left out.
            title.list_facts(mode, level, |name, count| match count {
                0 => String::new(),
                _ => texts.counted(name, count).replacen(' ', "\u{a0}", 1),
            })
        }
        _ if mode.party.is_some() => texts.get("lobby.about"),
        _ if mode.journey.is_some() => texts.get("journey.about"),
        _ => texts.get(&title.part("blurb")),
    }
}
