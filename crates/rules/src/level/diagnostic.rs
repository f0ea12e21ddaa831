//! The errors and the warnings about a level file, with their places.

use std::cmp::Reverse;

use super::{Cause, Tidying};

/// The most warnings that are kept. Any more are only counted.
const MAX_WARNINGS: usize = 50;

/// A reason to refuse a level file, or to warn about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", .place.as_ref().map(Place::prefix).unwrap_or_default())]
#[non_exhaustive]
pub struct Diagnostic {
    /// What is wrong.
    pub cause: Cause,
    /// Where it is in the file, or `None` if it is about the whole file.
    pub place: Option<Place>,
    /// More about an unknown symbol, if that is the cause.
    #[doc(hidden)]
    pub advice: Option<Box<SymbolAdvice>>,
}

/// Details that help a person to fix an unknown symbol.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SymbolAdvice {
    /// How many cells hold it.
    pub count: usize,
    /// The game's own symbols.
    pub symbols: Vec<char>,
    /// The key that would give it its likeliest meaning.
    pub key: &'static str,
    /// Whether the level cannot be played without what that key stands for.
    pub is_needed: bool,
}

/// Why a file cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// The first error.
    pub error: Diagnostic,
    /// The warnings that may explain it, the likeliest cause first.
    pub warnings: Vec<Diagnostic>,
}

impl From<Diagnostic> for Refusal {
    fn from(error: Diagnostic) -> Self {
        Self { error, warnings: Vec::new() }
    }
}

/// The position of a character in a level file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, counted from 1 as in an editor.
    pub line: usize,
    /// The column, in characters, counted from 1.
    pub column: usize,
    /// The whole line, to show with the message.
    pub text: String,
}

impl Place {
    /// The start of a plain message about this place.
    fn prefix(&self) -> String {
        format!("line {}, column {}: ", self.line, self.column)
    }
}

/// The warnings about one file, gathered while it is read.
#[derive(Default)]
pub(super) struct Findings {
    /// The first [`MAX_WARNINGS`] warnings.
    warnings: Vec<Diagnostic>,
    /// How many more warnings there were.
    left_out: usize,
}

impl Findings {
    /// Keeps a warning. `warning` is only called if there is room for it.
    pub(super) fn warn(&mut self, warning: impl FnOnce() -> Diagnostic) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(warning());
        } else {
            self.left_out += 1;
        }
    }

    /// Keeps a warning that says what `tidying` was done at a `place`.
    pub(super) fn tidied(
        &mut self,
        tidying: Tidying,
        place: impl FnOnce() -> Place,
    ) {
        self.warn(|| Cause::Tidied(tidying).at(place()));
    }

    /// Whether a warning so far, other than of tidying, is about this `line`.
    pub(super) fn has_problem(&self, line: usize) -> bool {
        let problems = self.warnings.iter().filter(|it| !it.cause.is_tidying());
        problems.flat_map(|it| &it.place).any(|place| place.line == line)
    }

    /// Puts the warnings so far in the order of the file.
    pub(super) fn sort_by_place(&mut self) {
        let order = |place: &Place| (place.line, place.column);
        self.warnings.sort_by_key(|it| it.place.as_ref().map(order));
    }

    /// The warnings of a file that is read: the problems, and then the tidying.
    pub(super) fn finish(mut self) -> Vec<Diagnostic> {
        self.warnings.sort_by_key(|warning| warning.cause.is_tidying());
        self.with_count_of_the_rest()
    }

    /// The refusal of a file for this `error`.
    pub(super) fn refuse(mut self, error: Diagnostic) -> Refusal {
        // The warnings about a file that is no level at all are only noise.
        if matches!(error.cause, Cause::OtherFormat(_) | Cause::NotALevel) {
            return error.into();
        }
        self.warnings.sort_by_key(|warning| {
            let count = warning.advice.as_ref().map(|advice| advice.count);
            (rank(warning, &error.cause), Reverse(count))
        });
        Refusal { error, warnings: self.with_count_of_the_rest() }
    }

    /// The warnings that were kept, and then one that counts the rest.
    fn with_count_of_the_rest(mut self) -> Vec<Diagnostic> {
        if self.left_out > 0 {
            self.warnings.push(Cause::MoreWarnings(self.left_out).anywhere());
        }
        self.warnings
    }
}

/// How likely `warning` is to be the cause of `error`. The likeliest is 0.
fn rank(warning: &Diagnostic, error: &Cause) -> u8 {
    let is_needed = warning.advice.as_ref().is_some_and(|it| it.is_needed);
    match (&warning.cause, error) {
        (Cause::KeyInsideLine(_), Cause::BadValue { .. })
        | (Cause::SecondBoard | Cause::SymbolFirst { .. }, _)
        | (Cause::ExtraPlayer | Cause::TextAsCells, Cause::FoodOutOfReach)
        | (Cause::Tidied(Tidying::OwnWall('X')), Cause::NoDoor) => 0,
        _ if is_needed => 1,
        (Cause::UnusedSymbol(_) | Cause::BadSymbol(_), _) => 2,
        (Cause::RowsOutsideBoard | Cause::WrongSize { .. }, _)
        | (Cause::RowWithText | Cause::RingOfBigDots, _) => 3,
        (Cause::UnknownSymbol(_), _) => 4,
        (Cause::Tidied(_), _) => 5,
        _ => 6,
    }
}
