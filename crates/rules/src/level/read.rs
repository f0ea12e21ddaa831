//! From a file's bytes to a draft, and from there to a level or a refusal.

use super::diagnostic::Findings;
use super::tidy::{self, Row};
use super::{
    BoardDiagnostic, Cause, Checked, Diagnostic, Draft, Format, Legend, Level,
    Reading, Refusal, board, foreign, text,
};

impl Level {
    /// Reads a file's bytes for the game that `legend` belongs to.
    ///
    /// # Errors
    /// Returns the first diagnostic that is not a warning.
    pub fn read(bytes: &[u8], legend: &Legend) -> Result<Reading, Diagnostic> {
        Self::read_fully(bytes, legend).map_err(|refusal| refusal.error)
    }

    /// Like [`Level::read`], but a refusal comes with the warnings that may
    /// explain it. Use this wherever a person is told of a refusal.
    ///
    /// # Errors
    /// If the file cannot be played.
    #[doc(hidden)]
    pub fn read_fully(
        bytes: &[u8],
        legend: &Legend,
    ) -> Result<Reading, Refusal> {
        let mut findings = Findings::default();
        let text = match text::normalise(bytes) {
            Ok(text) => text,
            Err(error) => return Err(findings.refuse(error)),
        };
        let level =
            parse(&text, legend, &mut findings).and_then(|(draft, rows)| {
                check(&draft, &rows, legend, &mut findings)
            });
        match level {
            Ok(level) => Ok(Reading { level, warnings: findings.finish() }),
            Err(error) => {
                Err(findings.refuse(blame_table_of_numbers(error, &text)))
            }
        }
    }
}

impl Draft {
    /// Reads a file's bytes as drawn, with the warnings about its text. The
    /// problems of its board are left to [`Draft::check`].
    ///
    /// # Errors
    /// Refuses a file that holds no board, is too large or has a bad value.
    pub fn read(
        bytes: &[u8],
        legend: &Legend,
    ) -> Result<(Self, Vec<Diagnostic>), Diagnostic> {
        let (text, mut findings) =
            (text::normalise(bytes)?, Findings::default());
        let (draft, _) = parse(&text, legend, &mut findings)
            .map_err(|error| blame_table_of_numbers(error, &text))?;
        Ok((draft, findings.finish()))
    }
}

/// The draft that `text` draws, and the rows that it is drawn with.
fn parse<'a>(
    text: &'a str,
    legend: &Legend,
    findings: &mut Findings,
) -> Result<(Draft, Vec<Row<'a>>), Diagnostic> {
    if let Some(format) = foreign::format(text) {
        return Err(Cause::OtherFormat(format).anywhere());
    }
    let tidy::Tidied { keys, rows } = tidy::tidy(text, legend, findings)?;
    let symbols = board::read(&rows, &keys.alphabet, findings)?;
    findings.sort_by_place();
    if let Some(error) = keys.bad_value {
        return Err(error);
    }
    Ok((Draft { name: keys.name, settings: keys.settings, symbols }, rows))
}

/// The level of `draft`. Its problems are given their places among the `rows`.
fn check(
    draft: &Draft,
    rows: &[Row],
    legend: &Legend,
    findings: &mut Findings,
) -> Result<Level, Diagnostic> {
    let Checked { level, problems } = draft.check(legend);
    let (mut error, mut has_extra_enemies) = (None, false);
    for BoardDiagnostic { cause, cell } in problems {
        // One warning is enough for all the enemies that are left out.
        let is_extra_enemy = cause == Cause::TooManyEnemies;
        let is_repeated = is_extra_enemy && has_extra_enemies;
        has_extra_enemies |= is_extra_enemy;
        let is_warning = cause.is_warning();
        let diagnostic = || match cell {
            Some(cell) => {
                cause.at(rows[cell.y as usize].place(cell.x as usize))
            }
            None => cause.anywhere(),
        };
        if !is_warning {
            error.get_or_insert_with(diagnostic);
        } else if !is_repeated {
            findings.warn(diagnostic);
        }
    }
    level.ok_or_else(|| error.expect("only an error leaves no level"))
}

/// `error`, or a better one if it only arose because `text` is a table of
/// numbers. Such a table is a level once keys say what its numbers are.
fn blame_table_of_numbers(error: Diagnostic, text: &str) -> Diagnostic {
    let may_be_table = matches!(
        error.cause,
        Cause::NoPlayer
            | Cause::NotALevel
            | Cause::LongCell(_)
            | Cause::TooManyRows
            | Cause::TooManyColumns
    );
    if may_be_table && foreign::is_table_of_numbers(text) {
        Cause::OtherFormat(Format::Numbers).anywhere()
    } else {
        error
    }
}
