//! Decides which game and mode a level file was made for.
//!
//! The file is read in every mode, and the mode with the smallest penalty wins.
//! So a level with a typo in it is still a level of its own game, and gets that
//! game's message.

use std::ptr;

use laberinto_rules::level::{Cause, Format, Level};

use super::file_kind::lines_of_words;
use super::fit::Fit;
use super::{LevelFile, Mode, Title};

/// The penalty for a game, when the file has the typical symbols of another in
/// place of its own. It is more than any number of unknown symbols cost.
const UNTYPICAL: u32 = 7;
/// The penalty for a journey, when the file has nothing that needs one. A
/// journey accepts nearly any level of its game, so it would otherwise win
/// whenever a level of the first mode has a typo.
const NEEDLESS_JOURNEY: u32 = 3;
/// How many more lines of words than rows a level with a problem may have. A
/// file with more is a document that shows a level as an example.
const MAX_NOTE_LINES: usize = 10;
/// How many different unknown symbols a level with no player may have.
const MAX_UNKNOWN: usize = 8;

/// What is known about a file, besides its contents.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clues {
    /// The mode that is on screen, or that a command names.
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
    /// Whether some mode takes the file for ordinary text.
    may_be_prose: bool,
    /// How many lines of the file have several words.
    lines_of_words: usize,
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
        let (mut fits, mut may_be_prose) = (Vec::new(), false);
        for &title in titles {
            for mode in title.modes {
                match Fit::new(bytes, title, mode) {
                    Ok(fit) => fits.push(fit),
                    Err(Cause::NotALevel | Cause::TextBesideRows) => {
                        may_be_prose = true;
                    }
                    Err(_) => {}
                }
            }
        }
        let lines_of_words = lines_of_words(bytes);
        Self { fits, clues, may_be_prose, lines_of_words }
    }

    /// The best game and mode, or `None` if the file is not a level. The mode
    /// on screen always wins if the file is a complete level of it.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        let Clues { shown, folder, highlighted } = self.clues;
        let best = self.fits.iter().min_by_key(|fit| {
            let is_shown = shown.is_some_and(|mode| ptr::eq(mode, fit.mode));
            let is_of = |title: Option<&Title>| {
                title.is_some_and(|title| title.name == fit.title.name)
            };
            // The first item that differs decides, and `false` comes first.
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
        let is_playable = best.is_playable();
        (!self.is_document(best)).then_some(Verdict {
            title,
            mode,
            is_playable,
        })
    }

    /// Whether the file is a document, although the `best` mode finds a board
    /// in it. The adventure has a use for nearly every letter and sign.
    fn is_document(&self, best: &Fit) -> bool {
        let unknown = best.unknown();
        let has_no_player = best.has(|it| *it == Cause::NoPlayer);
        let is_wordy = self.lines_of_words > best.rows + MAX_NOTE_LINES;
        self.may_be_prose && (unknown > 1 || has_no_player)
            || has_no_player && unknown > MAX_UNKNOWN
            || is_wordy && best.penalty() > 0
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
        // One typical symbol may be a typo, unless the level is complete.
        let is_untypical = fit.typical_cells <= usize::from(!fit.is_complete())
            && self.fits.iter().any(|other| {
                other.title.name != game
                    && other.typical_cells > fit.typical_cells
            });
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
    /// not this one. A journey has a use for nearly every letter and digit, so
    /// it is not offered for a table of numbers, nor for a level that plays
    /// here and not there.
    #[doc(hidden)]
    pub fn better_fit(&'static self, bytes: &[u8]) -> Option<Verdict> {
        let error = Level::read(bytes, self.legend).err().map(|it| it.cause);
        if error == Some(Cause::OtherFormat(Format::Numbers)) {
            return None;
        }
        let clues = Clues { shown: Some(self), ..Clues::default() };
        let verdict = Judgement::new(bytes, clues).verdict();
        verdict.filter(|verdict| {
            let is_worse = verdict.mode.journey.is_some()
                && verdict.mode.game != self.game
                && !verdict.is_playable
                && error.is_none();
            !ptr::eq(verdict.mode, self) && !is_worse
        })
    }
}

#[cfg(test)]
mod tests;
