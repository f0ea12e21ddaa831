//! How a saved file names one Top 10, or one set of medals.

use laberinto_rules::Options;
use laberinto_views::Texts;
use serde::{Deserialize, Serialize};

use super::{Mode, ModeName, Title};

/// A game and a mode, and a difficulty if the mode has several.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written")]
pub(crate) struct TableName {
    #[serde(flatten)]
    pub(crate) mode: ModeName,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) difficulty: Option<String>,
}

/// A table's name as a file has it. The difficulty may be in any letter case,
/// and it is missing once release 0.1.0 has saved the file.
#[derive(Deserialize)]
struct Written {
    #[serde(flatten)]
    mode: ModeName,
    difficulty: Option<String>,
}

impl From<Written> for TableName {
    fn from(Written { mode, difficulty }: Written) -> Self {
        let written = difficulty.map(|word| word.trim().to_lowercase());
        let difficulty = match mode.find() {
            Some((_, known)) => known.journey.map(|journey| {
                written.unwrap_or_else(|| journey.usual_difficulty.into())
            }),
            None => written,
        };
        Self { mode, difficulty }
    }
}

impl TableName {
    /// The table for a game of `mode` of `title` that has these `options`.
    pub(crate) fn of(title: &Title, mode: &Mode, options: &Options) -> Self {
        let difficulty = mode.journey.map(|own| own.difficulty_in(options));
        Self {
            mode: ModeName::of(title, mode),
            difficulty: difficulty.map(str::to_owned),
        }
    }

    /// Every Top 10 of `mode` of `title`, the easiest first.
    pub(crate) fn all_of(title: &Title, mode: &Mode) -> Vec<Self> {
        let usual = Self::of(title, mode, &Options::default());
        let Some(journey) = mode.journey else {
            return Vec::from_iter(mode.has_scores().then_some(usual));
        };
        let at = |&difficulty: &&str| Self {
            difficulty: Some(difficulty.into()),
            ..usual.clone()
        };
        journey.difficulty.values.iter().map(at).collect()
    }

    /// Whether this release has such a Top 10.
    pub(crate) fn is_known(&self) -> bool {
        let found = self.mode.find();
        found.is_some_and(|(title, mode)| {
            Self::all_of(title, mode).contains(self)
        })
    }

    /// Its difficulty as the player reads it, if it has one.
    pub(crate) fn describe_difficulty(&self, texts: &Texts) -> Option<String> {
        let journey = self.mode.find()?.1.journey?;
        Some((journey.difficulty.describe)(self.difficulty.as_ref()?, texts))
    }

    /// Its heading, such as `Bomberman · Adventure · Hard`.
    pub(crate) fn heading(&self, texts: &Texts) -> String {
        let ModeName { game, mode } = &self.mode;
        let mut parts =
            vec![texts.get(game), texts.get(&format!("{game}.{mode}"))];
        parts.extend(self.describe_difficulty(texts));
        parts.join(" · ")
    }
}
