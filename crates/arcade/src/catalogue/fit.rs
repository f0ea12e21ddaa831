//! Measures how badly a level file fits one mode.
//!
//! The measure is a sum of penalties, and is about how much would have to
//! change for the file to be a level of that mode.

use std::borrow::Cow;

use laberinto_rules::level::{Cause, Draft, MixedBytes, decode};

use super::{Mode, Title};

/// The penalty for a mistake that shows that the mode understands the file,
/// such as a bad value for one of its keys.
const MISTAKE: u32 = 1;
/// The penalty for lacking any or all of what the mode needs, such as a door.
const UNFINISHED: u32 = 2;
/// The penalty for each symbol or key that the mode has no use for.
const FOREIGN: u32 = 2;
/// The most that is added to that when it is repeated, and so is not a slip.
const MAX_REPEATS: u32 = 2;
/// How many lines with a bad value are skipped in order to reach the board.
const MAX_BAD_LINES: usize = 8;

/// What one mode makes of a level file.
#[derive(Debug)]
pub(super) struct Fit {
    pub(super) title: &'static Title,
    pub(super) mode: &'static Mode,
    /// The different symbols on the board, other than wall, floor and `P`.
    symbols: Vec<char>,
    /// Each different problem, with how many times the file has it.
    problems: Vec<(Cause, u32)>,
}

impl Fit {
    /// Reads `bytes` in `mode` of `title`, if that finds a board in them.
    pub(super) fn new(
        bytes: &[u8],
        title: &'static Title,
        mode: &'static Mode,
    ) -> Option<Self> {
        let mut fit =
            Self { title, mode, symbols: Vec::new(), problems: Vec::new() };
        let draft = fit.read(bytes)?;
        for problem in draft.check(mode.legend).problems {
            fit.note(problem.cause, 1);
        }
        for cell in draft.symbols.size().cells() {
            let symbol = draft.symbols[cell];
            if !"# P".contains(symbol) && !fit.symbols.contains(&symbol) {
                fit.symbols.push(symbol);
            }
        }
        Some(fit)
    }

    /// The board in `bytes`, even if a bad value has the file refused.
    fn read(&mut self, bytes: &[u8]) -> Option<Draft> {
        let mut bytes = Cow::from(bytes);
        for _ in 0..=MAX_BAD_LINES {
            match Draft::read(&bytes, self.mode.legend) {
                Ok((draft, warnings)) => {
                    for warning in warnings {
                        let cells = warning.advice.map_or(1, |it| it.count);
                        self.note(warning.cause, cells as u32);
                    }
                    return Some(draft);
                }
                Err(error) if matches!(error.cause, Cause::BadValue { .. }) => {
                    bytes = without_line(&bytes, error.place?.line).into();
                    self.note(error.cause, 1);
                }
                Err(_) => break,
            }
        }
        None
    }

    /// Counts a problem with this `cause` so many `times`. Tidying is none.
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
        let each = self.problems.iter().map(|(cause, count)| match cause {
            _ if is_foreign(cause) => FOREIGN + (count - 1).min(MAX_REPEATS),
            _ if is_lacking(cause) => 0,
            _ => MISTAKE,
        });
        each.sum::<u32>() + if self.has(is_lacking) { UNFINISHED } else { 0 }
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

    /// Whether the board has a symbol that is typical of the game.
    pub(super) fn is_typical(&self) -> bool {
        let typical = self.title.typical_symbols;
        self.symbols.iter().any(|&symbol| typical.contains(symbol))
    }

    /// Whether it is a maze with enemies but no dots. Few authors forget every
    /// dot, so such a file is more likely to be for another game.
    pub(super) fn lacks_only_dots(&self) -> bool {
        !self.symbols.is_empty() && self.has(|it| *it == Cause::NothingToEat)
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
