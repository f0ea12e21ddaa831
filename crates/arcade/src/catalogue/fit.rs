//! Measures how badly a level file fits one mode.
//!
//! The measure is a sum of penalties, and is about how much would have to
//! change for the file to be a level of that mode.

use std::borrow::Cow;

use laberinto_rules::level::{
    Cause, Diagnostic, Draft, FLOOR, Legend, MixedBytes, PLAYER, WALL, decode,
};

use super::{Mode, Title};

/// The penalty for a mistake that shows that the mode understands the file,
/// such as a bad value for one of its keys.
const MISTAKE: u32 = 1;
/// The penalty for lacking any or all of what the mode needs, such as a door.
const UNFINISHED: u32 = 2;
/// The penalty for each symbol or key that the mode has no use for.
const FOREIGN: u32 = 2;
/// The most that is added to that when it is repeated, and so is not a typo.
const MAX_REPEATS: u32 = 2;
/// The most that all such symbols and keys cost, as when a word is in a wall.
const MAX_FOREIGN: u32 = 6;
/// How many lines with a bad value are skipped in order to reach the board.
const MAX_BAD_LINES: usize = 8;

/// What one mode makes of a level file.
#[derive(Debug)]
pub(super) struct Fit {
    pub(super) title: &'static Title,
    pub(super) mode: &'static Mode,
    /// How many rows the board has.
    pub(super) rows: usize,
    /// How many cells hold a symbol that is typical of the game.
    pub(super) typical_cells: usize,
    /// Whether the board has anything but wall, floor and `P`.
    has_things: bool,
    /// Each different problem, with how many times the file has it.
    problems: Vec<(Cause, u32)>,
}

impl Fit {
    /// Reads `bytes` in `mode` of `title`, or says why it finds no board.
    pub(super) fn new(
        bytes: &[u8],
        title: &'static Title,
        mode: &'static Mode,
    ) -> Result<Self, Cause> {
        let (draft, diagnostics) = read(bytes, mode.legend)?;
        let count = |test: &dyn Fn(char) -> bool| {
            draft.symbols.cells_where(|&symbol| test(symbol)).count()
        };
        let mut fit = Self {
            title,
            mode,
            rows: draft.symbols.size().height as usize,
            typical_cells: count(&|it| title.typical_symbols.contains(it)),
            has_things: count(&|it| ![WALL, FLOOR, PLAYER].contains(&it)) > 0,
            problems: Vec::new(),
        };
        for diagnostic in diagnostics {
            let cells = diagnostic.advice.map_or(1, |advice| advice.count);
            fit.note(diagnostic.cause, cells as u32);
        }
        for problem in draft.check(mode.legend).problems {
            fit.note(problem.cause, 1);
        }
        Ok(fit)
    }

    /// Counts a problem with this `cause` a number of `times`. What the reader
    /// has only tidied is not a problem.
    fn note(&mut self, cause: Cause, times: u32) {
        if cause.is_tidying() {
            return;
        }
        match self.problems.iter_mut().find(|(known, _)| *known == cause) {
            Some((_, count)) => *count += times,
            None => self.problems.push((cause, times)),
        }
    }

    /// The sum of the penalties for its problems.
    pub(super) fn penalty(&self) -> u32 {
        let (mut foreign, mut lacking, mut mistakes) = (0, 0, 0);
        for (cause, count) in &self.problems {
            if is_foreign(cause) {
                foreign += FOREIGN + (count - 1).min(MAX_REPEATS);
            } else if is_lacking(cause) {
                lacking = UNFINISHED;
            } else {
                mistakes += MISTAKE;
            }
        }
        foreign.min(MAX_FOREIGN) + lacking + mistakes
    }

    /// Whether the file has all that the mode needs, and nothing that it has no
    /// use for. It may still have a mistake.
    pub(super) fn is_complete(&self) -> bool {
        !self.has(is_foreign) && !self.has(is_lacking)
    }

    /// Whether the level can be played.
    pub(super) fn is_playable(&self) -> bool {
        !self.has(|cause| !cause.is_warning())
    }

    /// Whether the cause of some problem passes `test`.
    pub(super) fn has(&self, test: impl Fn(&Cause) -> bool) -> bool {
        self.problems.iter().any(|(cause, _)| test(cause))
    }

    /// How many different symbols and keys the mode does not know.
    pub(super) fn unknown(&self) -> usize {
        self.problems.iter().filter(|(cause, _)| is_unknown(cause)).count()
    }

    /// Whether it is a maze with enemies but no dots. Few authors forget every
    /// dot, so such a file is more likely to be for another game.
    pub(super) fn lacks_only_dots(&self) -> bool {
        self.has_things && self.has(|it| *it == Cause::NothingToEat)
    }
}

/// The board in `bytes` and what is wrong with their text. Unlike the reader,
/// it goes on after a bad value.
fn read(
    bytes: &[u8],
    legend: &Legend,
) -> Result<(Draft, Vec<Diagnostic>), Cause> {
    let (mut bytes, mut bad_values) = (Cow::from(bytes), Vec::new());
    loop {
        let error = match Draft::read(&bytes, legend) {
            Ok((draft, warnings)) => {
                return Ok((draft, [bad_values, warnings].concat()));
            }
            Err(error) => error,
        };
        let can_skip = matches!(error.cause, Cause::BadValue { .. })
            && bad_values.len() < MAX_BAD_LINES;
        let Some(place) = error.place.as_ref().filter(|_| can_skip) else {
            return Err(error.cause);
        };
        bytes = without_line(&bytes, place.line).into();
        bad_values.push(error);
    }
}

/// Whether `cause` is a symbol or a key that a mode does not know.
fn is_unknown(cause: &Cause) -> bool {
    matches!(cause, Cause::UnknownSymbol(_) | Cause::UnknownKey(_))
}

/// Whether `cause` is something that a mode has no use for.
fn is_foreign(cause: &Cause) -> bool {
    use Cause::{ExtraPlayer, NotInBattle, TooManyPlayers};
    is_unknown(cause)
        || matches!(cause, NotInBattle(_) | ExtraPlayer | TooManyPlayers(_))
}

/// Whether `cause` is the lack of something that a mode needs.
fn is_lacking(cause: &Cause) -> bool {
    use Cause::{NoDoor, NoGoal, NoPlayer, NoRival, NothingToEat};
    matches!(cause, NoPlayer | NothingToEat | NoDoor | NoRival | NoGoal)
}

/// The text in `bytes`, without the line that has this `number`.
fn without_line(bytes: &[u8], number: usize) -> Vec<u8> {
    let text =
        decode(bytes, MixedBytes::AreWindows1252).0.replace("\r\n", "\n");
    let mut lines: Vec<&str> = text.split(['\r', '\n']).collect();
    if let Some(line) = lines.get_mut(number - 1) {
        *line = "";
    }
    lines.join("\n").into_bytes()
}
