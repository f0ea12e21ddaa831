//! The results as text for a person to read.

use laberinto_views::{Language, Texts};
use unicode_width::UnicodeWidthStr;

use super::{Appearance, Estimate, Results, Standing};
use crate::protocol::Outcome;
use crate::text;

/// The index of the column of names, which alone is aligned to the left.
const NAME_COLUMN: usize = 1;
/// How many of the last lines of a failed agent's standard error are shown.
const SHOWN_ERROR_LINES: usize = 6;
/// The most characters that are shown of each such line.
const SHOWN_ERROR_CHARS: usize = 160;
/// How many different failures are shown for one entrant.
const SHOWN_FAILURES: usize = 3;

impl Results {
    /// The ranked table, and below it the causes of the failures. It is safe to
    /// print on a terminal, and ends with a newline.
    pub fn table(&self, language: Language) -> String {
        let texts = Texts::of_agents(language);
        let mut table = aligned(&self.cells(language));
        let appearances = self.appearances();
        let mut notes = String::new();
        for standing in &self.standings {
            notes +=
                &failures(standing, &appearances[standing.entrant], &texts);
        }
        notes += &self.unfinished(&texts).unwrap_or_default();
        if !notes.is_empty() {
            table = table + "\n" + &notes;
        }
        table
    }

    /// The cells of the table, row by row. The first row has the headings.
    pub fn cells(&self, language: Language) -> Vec<Vec<String>> {
        let texts = Texts::of_agents(language);
        let merit =
            if self.tournament.is_battle() { "rating" } else { "score" };
        let headings = [
            "rank", "name", "games", merit, "interval", "wins", "interval",
            "late", "failures",
        ];
        let headings = headings.map(|it| texts.get(&format!("results.{it}")));
        let rows = self.standings.iter().map(row);
        [headings].into_iter().chain(rows).map(Vec::from).collect()
    }

    /// A line that counts the games stopped at the limit of steps, if any were.
    fn unfinished(&self, texts: &Texts) -> Option<String> {
        let stopped = self.records.iter().filter(|record| {
            record.seats.iter().any(|seat| {
                seat.entrant.is_some() && seat.outcome == Outcome::Unfinished
            })
        });
        let count = stopped.count();
        let max_steps = self.tournament.plan().limits.max_steps;
        let steps = texts.counted_plainly("results.step-count", max_steps);
        let values: [(_, &dyn ToString); 2] =
            [("count", &count), ("steps", &steps)];
        (count > 0).then(|| texts.with("results.unfinished", &values) + "\n")
    }
}

/// The cells of one entrant.
fn row(standing: &Standing) -> [String; 9] {
    let merit = standing.rating.unwrap_or(standing.score);
    let percent = |share: f64| format!("{:.0}%", share * 100.0);
    let decimals = usize::from(standing.rating.is_none());
    [
        standing.rank.to_string(),
        standing.name.clone(),
        standing.games.to_string(),
        format!("{:.decimals$}", merit.value),
        interval(merit, |value| format!("{value:.0}")),
        percent(standing.win_rate.value),
        interval(standing.win_rate, percent),
        standing.late.to_string(),
        standing.failures.to_string(),
    ]
}

/// The interval of `estimate`, with each end as `write` gives it.
fn interval(estimate: Estimate, write: impl Fn(f64) -> String) -> String {
    match estimate.low.zip(estimate.high) {
        Some((low, high)) => format!("[{}, {}]", write(low), write(high)),
        None => "-".to_owned(),
    }
}

/// `rows` as lines, in columns that are as wide as their widest cells.
fn aligned(rows: &[Vec<String>]) -> String {
    let widths = Vec::from_iter((0..rows[0].len()).map(|column| {
        rows.iter().map(|row| row[column].width()).max().unwrap_or(0)
    }));
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(column, cell)| {
            let padding = " ".repeat(widths[column] - cell.width());
            match column {
                NAME_COLUMN => format!("{cell}{padding}"),
                _ => format!("{padding}{cell}"),
            }
        });
        Vec::from_iter(cells).join("  ") + "\n"
    };
    rows.iter().map(line).collect()
}

/// The first failure of each kind in an entrant's `games`, with how often that
/// kind occurred and the end of the agent's standard error.
fn failures(
    standing: &Standing,
    games: &[Appearance],
    texts: &Texts,
) -> String {
    let mut failed =
        Vec::from_iter(games.iter().filter_map(|(record, seat)| {
            Some((record, seat.failure.as_ref()?))
        }));
    let total = texts.counted_plainly("results.game-count", games.len() as u32);
    let mut notes = String::new();
    for _ in 0..SHOWN_FAILURES {
        let Some(&(record, first)) = failed.first() else { break };
        let before = failed.len();
        failed.retain(|(_, other)| other.cause.name() != first.cause.name());
        notes += &text::one_line(&texts.with(
            "results.failed",
            &[
                ("name", &standing.name),
                ("count", &(before - failed.len())),
                ("games", &total),
                ("number", &record.number),
                ("seed", &record.seed),
                ("cause", &first.cause.describe(texts)),
            ],
        ));
        notes.push('\n');
        let lines = Vec::from_iter(first.stderr.lines());
        for line in &lines[lines.len().saturating_sub(SHOWN_ERROR_LINES)..] {
            let line =
                text::shortened(&text::one_line(line), SHOWN_ERROR_CHARS);
            notes += &format!("    {line}\n");
        }
    }
    notes
}
