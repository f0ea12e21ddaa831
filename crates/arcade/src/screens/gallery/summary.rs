//! What the gallery knows of one level: its name, its facts and its pictures.

use std::rc::Rc;

use laberinto_rules::level::Draft;

use super::pictures::Pictures;
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Source};
use crate::saved::LevelKey;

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
