//! Decides which game and mode a level file was made for.
//!
//! The file is read in every mode, and the mode with the smallest penalty wins.
//! So a level with a slip in it is still a level of its own game, and gets that
//! game's message.

use std::ptr;

use laberinto_rules::level::Cause;

use super::fit::Fit;
use super::{LevelFile, Mode, Title};

/// The penalty for a game, when the file has only the typical symbols of
/// another. It is more than any one slip costs, however often it is repeated.
const UNTYPICAL: u32 = 7;
/// The penalty for a journey, when the file has nothing that needs one. A
/// journey accepts nearly any level of its game, so it would otherwise win
/// whenever a level of the first mode has a slip.
const NEEDLESS_JOURNEY: u32 = 3;

/// What is known about a file, besides its contents.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clues {
    /// The mode that is on show, or that a command names.
    pub(crate) shown: Option<&'static Mode>,
    /// The game that the file's folder is named after.
    pub(crate) folder: Option<&'static Title>,
    /// The game under the menu's cursor.
    pub(crate) highlighted: Option<&'static Title>,
}

/// The game and mode that a level file fits best.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// The game.
    pub title: &'static Title,
    /// One of the game's modes.
    pub mode: &'static Mode,
    /// Whether the level can be played in that mode.
    pub is_playable: bool,
}

/// How one file fits each mode that finds a board in it.
pub(crate) struct Judgement {
    fits: Vec<Fit>,
    clues: Clues,
}

impl Judgement {
    /// Reads `bytes` in every mode of every game.
    pub(crate) fn new(bytes: &[u8], clues: Clues) -> Self {
        Self::among(Title::all(), bytes, clues)
    }

    /// Reads one of the player's levels. If it is in the folder of a game, it
    /// is listed for no other, and so is read only in that game's modes.
    pub(crate) fn of_stored(file: &dyn LevelFile) -> Self {
        let folder = Title::of_folder(file);
        let titles = folder.as_ref().map_or(Title::all(), std::slice::from_ref);
        let bytes = file.read().unwrap_or_default();
        Self::among(titles, &bytes, Clues { folder, ..Clues::default() })
    }

    /// Reads `bytes` in every mode of `titles`.
    fn among(titles: &[&'static Title], bytes: &[u8], clues: Clues) -> Self {
        let fits = titles.iter().flat_map(|&title| {
            title.modes.iter().filter_map(|mode| Fit::new(bytes, title, mode))
        });
        Self { fits: fits.collect(), clues }
    }

    /// The best game and mode, or `None` if the file holds no board. The mode
    /// on show always wins if the file is a complete level of it.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        let Clues { shown, folder, highlighted } = self.clues;
        let best = self.fits.iter().min_by_key(|fit| {
            let is_shown = shown.is_some_and(|mode| ptr::eq(mode, fit.mode));
            let is_of = |title: Option<&Title>| {
                title.is_some_and(|title| title.name == fit.title.name)
            };
            (
                !(is_shown && fit.is_complete()),
                self.penalty(fit) + self.journey_penalty(fit),
                !is_shown,
                shown.is_none_or(|mode| mode.game != fit.title.name),
                !is_of(folder),
                !fit.is_playable(),
                fit.lacks_only_dots(),
                !is_of(highlighted),
            )
        })?;
        let Fit { title, mode, .. } = *best;
        Some(Verdict { title, mode, is_playable: best.is_playable() })
    }

    /// Whether the file belongs in the list of levels of `mode`: it is a
    /// complete level of that mode, or it fits no other better. A file with no
    /// board is in every list, where it can be deleted.
    pub(crate) fn belongs_in(&self, mode: &Mode) -> bool {
        let Some(own) = self.fits.iter().find(|fit| ptr::eq(fit.mode, mode))
        else {
            return self.fits.is_empty();
        };
        let is_best = |measure: &dyn Fn(&Fit) -> u32| {
            self.fits.iter().all(|other| measure(own) <= measure(other))
        };
        own.is_complete()
            || is_best(&|fit| self.penalty(fit))
            || is_best(&|fit| self.penalty(fit) + self.journey_penalty(fit))
    }

    /// The penalty of `fit`, and that of its game.
    fn penalty(&self, fit: &Fit) -> u32 {
        let (Clues { shown, folder, .. }, game) = (self.clues, fit.title.name);
        let is_expected = shown.is_some_and(|mode| mode.game == game)
            || folder.is_some_and(|title| title.name == game);
        let mut typical = self.fits.iter().filter(|other| other.is_typical());
        let is_untypical = typical.clone().next().is_some()
            && typical.all(|other| other.title.name != game);
        fit.penalty() + if is_untypical && !is_expected { UNTYPICAL } else { 0 }
    }

    /// What `fit` pays for being a journey. It pays nothing if the file has a
    /// goal, and a symbol or a key that the game's first mode does not know.
    fn journey_penalty(&self, fit: &Fit) -> u32 {
        let is_first = |other: &&Fit| ptr::eq(other.mode, &fit.title.modes[0]);
        let first = self.fits.iter().find(is_first);
        let is_needed = first.is_none_or(|it| it.unknown() > fit.unknown())
            && !fit.has(|cause| *cause == Cause::NoGoal);
        match fit.mode.journey {
            Some(_) if !is_needed => NEEDLESS_JOURNEY,
            _ => 0,
        }
    }
}

impl Title {
    /// The game that the folder of `file` is named after.
    pub(crate) fn of_folder(file: &dyn LevelFile) -> Option<&'static Self> {
        Self::named(&file.folder_name()?)
    }
}

impl Mode {
    /// The game and mode that the level file `bytes` was made for, if that is
    /// not this one.
    #[doc(hidden)]
    pub fn better_fit(&'static self, bytes: &[u8]) -> Option<Verdict> {
        let clues = Clues { shown: Some(self), ..Clues::default() };
        let verdict = Judgement::new(bytes, clues).verdict();
        verdict.filter(|verdict| !ptr::eq(verdict.mode, self))
    }
}

#[cfg(test)]
mod tests;
