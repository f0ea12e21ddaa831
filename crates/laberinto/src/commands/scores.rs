//! `laberinto scores`: the Top 10 tables, as text or as JSON.

use std::io::{self, Write};

use laberinto_arcade::{Arguments, Entry, Scores, StorageError, Texts, Title};
use serde::Serialize;

use super::Flags;
use crate::error::{self, CommandError};

/// One entry, as `--json` prints it.
#[derive(Serialize)]
struct Line<'a> {
    /// The game's name on the command line.
    game: &'a str,
    /// The mode's name on the command line.
    mode: &'a str,
    /// The player's name.
    name: &'a str,
    score: u32,
    /// The stage or level that the game reached.
    stage: u32,
    /// The date, as `2026-12-25`.
    date: &'a str,
    /// The lowest speed in percent, only if the player slowed the game down.
    #[serde(skip_serializing_if = "Option::is_none")]
    speed: Option<u8>,
    /// The difficulty, only in a mode that has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<&'a str>,
    /// How many played together, in the same modes.
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<usize>,
}

impl<'a> From<&'a Entry> for Line<'a> {
    fn from(entry: &'a Entry) -> Self {
        Self {
            game: entry.game(),
            mode: entry.mode(),
            name: entry.name(),
            score: entry.score(),
            stage: entry.stage(),
            date: entry.date(),
            speed: entry.speed(),
            difficulty: entry.difficulty(),
            players: entry.difficulty().map(|_| entry.players()),
        }
    }
}

/// Prints the tables of the game asked for, or of all.
pub(super) fn run(flags: &Flags) -> Result<(), CommandError> {
    let texts = flags.texts;
    let titles = if flags.has("game") {
        vec![flags.title()?]
    } else {
        Title::all().to_vec()
    };
    let (scores, errors) = Scores::load(&flags.folder()?);
    for error in errors {
        let message = error.describe(texts);
        match error {
            StorageError::Newer(_) | StorageError::Unreadable(..) => {
                return Err(CommandError::new(message));
            }
            _ => error::warn(message, texts),
        }
    }
    let tables = titles.into_iter().flat_map(|title| {
        let tables = scores.tables(title, texts).into_iter();
        tables.map(move |(heading, entries)| (title, heading, entries))
    });
    let mut output = io::stdout().lock();
    let printed = if flags.is_on("json") {
        let lines: Vec<Line> = tables
            .flat_map(|(_, _, entries)| entries)
            .map(Line::from)
            .collect();
        serde_json::to_writer(&mut output, &lines)
            .map_err(io::Error::from)
            .and_then(|()| writeln!(output))
    } else {
        let tables: Vec<String> = tables
            .map(|(title, heading, entries)| {
                table(title, &heading, &entries, texts)
            })
            .collect();
        write!(output, "{}", tables.join("\n"))
    };
    error::check_output(printed, texts)
}

/// One table of `title`, as lines of text under its `heading`.
fn table(
    title: &Title,
    heading: &str,
    entries: &[&Entry],
    texts: &Texts,
) -> String {
    let mut text = format!("{heading}\n");
    if entries.is_empty() {
        return text + &format!("    {}\n", texts.get("scores-empty"));
    }
    let mut row = |place: &str, [name, score, stage, date]: [String; 4]| {
        text +=
            &format!("{place:>2}  {name:<12} {score:>10} {stage:>6}  {date}\n");
    };
    row(
        "",
        ["top.name", "score", &format!("{}.stage", title.name()), "top.date"]
            .map(|name| texts.get(name)),
    );
    for (place, entry) in (1..).zip(entries) {
        let mut date = entry.date().to_owned();
        if let Some(speed) = entry.speed() {
            date += &format!("  {}", texts.counted("top.slowed", speed.into()));
        }
        if entry.players() > 1 {
            let players = entry.players() as u32;
            date += &format!("  {}", texts.counted("journey.co-op", players));
        }
        row(
            &format!("{place}"),
            [
                entry.name().into(),
                entry.score().to_string(),
                entry.stage().to_string(),
                date,
            ],
        );
    }
    text
}
