//! The level that a visit to the editor begins with.

use std::io::{self, ErrorKind};

use laberinto_rules::board::{Cell, Grid, Size};
use laberinto_rules::level::{Draft, FLOOR, MixedBytes, PLAYER, WALL, decode};
use laberinto_views::Texts;

use super::workspace::Workspace;
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, LevelFile, LoadError, Mode, Source, describe};

/// A workspace with an empty level for the mode of `choice`.
pub(super) fn empty(choice: &Choice, cabinet: &mut Cabinet) -> Workspace {
    let size = choice.mode.generator().default_size();
    let draft = empty_level(choice.mode, size);
    let mut workspace = Workspace::new(choice, draft, cabinet);
    workspace.is_new = true;
    workspace
}

/// A level of this `size` with an outer wall, a start, and any pillars that the
/// levels of `mode` usually have. A match gets a start in each corner.
pub(super) fn empty_level(mode: &Mode, size: Size) -> Draft {
    Draft::new(Grid::from_fn(size, |cell| {
        let Cell { x, y } = cell;
        let is_corner = [1, size.width - 2].contains(&x)
            && [1, size.height - 2].contains(&y);
        match (x, y) {
            _ if size.edges(cell).next().is_some() => WALL,
            (1, 1) => PLAYER,
            _ if is_corner && mode.party.is_some() => PLAYER,
            _ if mode.palette.has_pillars && x % 2 == 0 && y % 2 == 0 => WALL,
            _ => FLOOR,
        }
    }))
}

/// A workspace with the level of `choice`. If its file cannot be edited, a
/// notice says why. A file that does not exist yet begins as a new level.
pub(super) fn load(
    choice: &Choice,
    cabinet: &mut Cabinet,
) -> Option<Workspace> {
    let Source::File(file) = &choice.source else {
        let draft = copy(choice, &cabinet.texts)?;
        return Some(Workspace::new(choice, draft, cabinet));
    };
    let mut workspace =
        if file.can_write() && matches!(read_text(&**file), Ok(None)) {
            empty(choice, cabinet)
        } else {
            let (draft, text) = read(&**file, choice.mode, cabinet)?;
            let mut workspace = Workspace::new(choice, draft, cabinet);
            workspace.file_text = Some(text);
            workspace
        };
    workspace.file = file.can_write().then(|| file.clone());
    Some(workspace)
}

/// A copy of the level of `choice`, which has no file of the player's.
fn copy(choice: &Choice, texts: &Texts) -> Option<Draft> {
    match (&choice.source, &choice.setup.level) {
        (&Source::Extra(name, text), _) => {
            extra(choice.mode, name, text, texts)
        }
        (_, Some(level)) => Some(Draft::from(level)),
        _ => {
            // Where there are more stages than levels, the levels take turns.
            let mut levels = stage_levels(choice.mode, texts);
            let index = (choice.setup.stage as usize - 1) % levels.len();
            Some(levels.swap_remove(index))
        }
    }
}

/// A copy of every level that comes with `mode`, each with its name.
pub(super) fn built_in_levels(mode: &Mode, texts: &Texts) -> Vec<Draft> {
    let extras = mode.extras.iter();
    let extras = extras.filter_map(|own| extra(mode, own.0, own.1, texts));
    stage_levels(mode, texts).into_iter().chain(extras).collect()
}

/// A copy of the level of each of the stages of `mode`.
fn stage_levels(mode: &Mode, texts: &Texts) -> Vec<Draft> {
    let level = |number| {
        let draft = mode.built_in(number)?;
        let name = (mode.palette.level_name)(number, texts);
        Some(Draft { name: Some(name), ..draft })
    };
    (1..).map_while(level).collect()
}

/// A copy of the extra level with this `text`, whose message is called `name`.
fn extra(mode: &Mode, name: &str, text: &str, texts: &Texts) -> Option<Draft> {
    let (draft, _) = Draft::read(text.as_bytes(), mode.legend()).ok()?;
    Some(Draft { name: Some(texts.get(name)), ..draft })
}

/// Reads `file` for `mode`, and returns its level and its text. A notice tells
/// of the first thing that was not understood.
pub(super) fn read(
    file: &dyn LevelFile,
    mode: &Mode,
    cabinet: &mut Cabinet,
) -> Option<(Draft, String)> {
    let Cabinet { notices, texts, .. } = cabinet;
    let result = file.read().map_err(LoadError::Unreadable).and_then(|bytes| {
        let read = Draft::read(&bytes, mode.legend());
        Ok((read.map_err(LoadError::refused)?, text_of(&bytes)))
    });
    notices.withdraw_levels();
    match result {
        Ok(((draft, warnings), text)) => {
            if let Some(warning) = warnings.into_iter().next() {
                let message = describe(&warning, &file.name(), texts);
                notices.post_about_level(message, warning.place);
            }
            Some((draft, text))
        }
        Err(error) => {
            notices.post_about_level(error.describe(&file.name(), texts), None);
            None
        }
    }
}

/// The text that `file` holds now, or `None` if it does not exist.
pub(super) fn read_text(file: &dyn LevelFile) -> io::Result<Option<String>> {
    match file.read() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => Ok(Some(text_of(&result?))),
    }
}

/// The text in the `bytes` of a level file.
fn text_of(bytes: &[u8]) -> String {
    decode(bytes, MixedBytes::AreWindows1252).0.into_owned()
}
