//! Finds out what a file is: a replay, a level, or something else.

use std::rc::Rc;

use laberinto_rules::level::Level;
use laberinto_rules::replay::ReplayError;
use laberinto_views::Texts;

use crate::catalogue::{
    Clues, Judgement, LevelFile, LoadError, Title, Verdict, is_part_of_replay,
    other_kind,
};
use crate::game::ReplayLoader;

/// What a file that the player opens turns out to hold.
pub(super) enum Contents {
    /// A replay, which is not verified yet.
    Replay(Box<ReplayLoader>),
    /// A level, which may have a mistake, and the bytes of its file.
    Level(Verdict, Vec<u8>),
    /// Neither, with a message that names the file and says why.
    Unusable(String),
}

impl Contents {
    /// Reads `file`. The `clues` help to tell which game a level is for.
    pub(super) fn of(
        file: &Rc<dyn LevelFile>,
        clues: Clues,
        texts: &Texts,
    ) -> Self {
        let name = file.name();
        let unusable =
            |error: LoadError| Self::Unusable(error.describe(&name, texts));
        let bytes = match file.read() {
            Ok(bytes) => bytes,
            Err(error) => return unusable(LoadError::Unreadable(error)),
        };
        let bad_replay = |error: &ReplayError| {
            let reason = texts.describe_replay(error);
            Self::Unusable(texts.with(
                "not-a-level.replay",
                &[("file", &name), ("reason", &reason)],
            ))
        };
        let error = match ReplayLoader::read(&bytes) {
            Ok(loader) => return Self::Replay(Box::new(loader)),
            Err(error) => error,
        };
        match error {
            ReplayError::NotAReplay if is_part_of_replay(&bytes) => {
                return bad_replay(&ReplayError::CutShort);
            }
            ReplayError::Newer => return bad_replay(&error),
            _ if is_part_of_replay(&bytes) => return bad_replay(&error),
            _ => {}
        }
        if let Some(kind) = other_kind(&name, &bytes) {
            return Self::Unusable(texts.with(&kind, &[("file", &name)]));
        }
        let clues = Clues { folder: Title::of_folder(&**file), ..clues };
        match Judgement::new(&bytes, clues).verdict() {
            Some(verdict) => Self::Level(verdict, bytes),
            None if name.ends_with(".replay") => bad_replay(&error),
            None => {
                // No mode finds a board, so any of them can say why.
                let legend = Title::all()[0].modes[0].legend();
                match Level::read(&bytes, legend) {
                    Err(refusal) => unusable(LoadError::Refused(refusal)),
                    Ok(_) => bad_replay(&error),
                }
            }
        }
    }
}
