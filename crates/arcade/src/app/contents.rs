//! Finds out what a file is: a replay, a level, a link, or something else.

use std::rc::Rc;

use laberinto_net::sharing::{CodeError, MAX_TEXT_BYTES};
use laberinto_rules::level::{Draft, MixedBytes, decode};
use laberinto_rules::replay::ReplayError;
use laberinto_views::Texts;

use crate::catalogue::{
    Choice, Clues, Judgement, LevelFile, LoadError, Title, Verdict,
    is_part_of_replay, other_kind,
};
use crate::game::ReplayLoader;
use crate::online::describe_code_error;

/// What a file that the player opens turns out to hold.
pub(super) enum Contents {
    /// A replay, which is not verified yet.
    Replay(Box<ReplayLoader>),
    /// A level, which may have a mistake, and the bytes of its file.
    Level(Verdict, Vec<u8>),
    /// The link or the code of this level.
    Link(Box<Choice>),
    /// None of those, with a message that names the file and says why.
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
        let clues = Clues { folder: Title::of_folder(&**file), ..clues };
        if let Some(link) = Self::of_link(&name, &bytes, clues, texts) {
            return link;
        }
        if let Some(kind) = other_kind(&name, &bytes) {
            return Self::Unusable(texts.with(&kind, &[("file", &name)]));
        }
        match Judgement::new(&bytes, clues).verdict() {
            Some(verdict) => Self::Level(verdict, bytes),
            None if name.ends_with(".replay") => bad_replay(&error),
            None => {
                // If no mode finds a board, any of them can say why.
                let legend = Title::all()[0].modes[0].legend();
                match Draft::read(&bytes, legend) {
                    Err(refusal) => unusable(LoadError::refused(refusal)),
                    Ok(_) => Self::Unusable(
                        texts.with("not-a-level.text", &[("file", &name)]),
                    ),
                }
            }
        }
    }

    /// What the link or the code in the `bytes` of the file called `name`
    /// gives, if any. A playable level that only mentions a link stays a level.
    fn of_link(
        name: &str,
        bytes: &[u8],
        clues: Clues,
        texts: &Texts,
    ) -> Option<Self> {
        let bytes = Some(bytes).filter(|all| all.len() <= MAX_TEXT_BYTES)?;
        let text = decode(bytes, MixedBytes::AreWindows1252).0;
        let contents = match Choice::from_code(&text) {
            Ok(choice) => Self::Link(Box::new(choice)),
            Err(CodeError::Missing) => return None,
            Err(error) => {
                let reason = describe_code_error(error, texts);
                Self::Unusable(format!("{name}: {reason}"))
            }
        };
        let verdict = Judgement::new(bytes, clues).verdict();
        verdict.is_none_or(|level| !level.is_playable).then_some(contents)
    }
}
