//! The results as CSV and as JSON. Later releases may add columns at the end,
//! and fields anywhere, but change none.

use std::collections::BTreeMap;

use laberinto_views::{Language, Texts};
use serde::Serialize;

use super::{Estimate, Results, Standing};
use crate::failure::Failure;
use crate::process::Limits;
use crate::protocol::Outcome;
use crate::tournament::{Record, Strength};

/// The version of the JSON.
const JSON_VERSION: u32 = 1;
/// The mark by which a spreadsheet knows that a file is UTF-8.
const BYTE_ORDER_MARK: char = '\u{feff}';
/// The characters with which a spreadsheet's formula may begin.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// The columns of the CSV with a row for each entrant.
const ENTRANT_COLUMNS: &str = "rank,name,games,score,score_low,score_high,\
    wins,win_rate,win_rate_low,win_rate_high,rating,rating_low,rating_high,\
    turns,late,failures,cause,message";
/// The columns of the CSV with a row for each entrant of each game.
const GAME_COLUMNS: &str = "game,seed,seat,name,outcome,score,place,ticks,\
    turns,late,cause,message,replay";

/// The fields of the JSON.
#[derive(Serialize)]
struct Document<'a> {
    version: u32,
    game: &'static str,
    mode: &'static str,
    /// The stage that each game starts at.
    stage: u32,
    /// It is `built_in`, `file` or `generated`.
    level: &'static str,
    players: usize,
    options: BTreeMap<&'static str, &'a str>,
    /// The strength of the bots that only fill seats.
    bots: Strength,
    limits: Limits,
    seeds: &'a [u64],
    entrants: Vec<&'a str>,
    standings: &'a [Standing],
    games: &'a [Record],
}

impl Results {
    /// The standings as CSV, with a row for each entrant. Its last two columns
    /// tell of the entrant's first failure, in `language`.
    pub fn csv(&self, language: Language) -> String {
        let texts = Texts::of_agents(language);
        let appearances = self.appearances();
        let row = |standing: &Standing| {
            let mut games = appearances[standing.entrant].iter();
            let failure = games.find_map(|(_, seat)| seat.failure.as_ref());
            // After Ctrl+C, a zero must not be taken for a mark.
            let if_played = |figure| (standing.games > 0).then_some(figure);
            let mut row = vec![standing.rank.to_string(), text(&standing.name)];
            row.push(standing.games.to_string());
            row.extend(numbers(if_played(standing.score), 2));
            row.push(standing.wins.to_string());
            row.extend(numbers(if_played(standing.win_rate), 4));
            row.extend(numbers(standing.rating.and_then(if_played), 1));
            row.extend([standing.turns, standing.late].map(|n| n.to_string()));
            row.push(standing.failures.to_string());
            row.extend(cause(failure, &texts));
            row
        };
        write_csv(ENTRANT_COLUMNS, self.standings.iter().map(row))
    }

    /// The games as CSV, with a row for each entrant of each game. The causes
    /// of failures are told in `language`.
    pub fn games_csv(&self, language: Language) -> String {
        let texts = &Texts::of_agents(language);
        let entrants = &self.tournament.plan().entrants;
        let rows = self.records.iter().flat_map(|record| {
            record.seats.iter().enumerate().filter_map(move |(index, seat)| {
                let mut row = vec![
                    record.number.to_string(),
                    record.seed.to_string(),
                    index.to_string(),
                    text(&entrants[seat.entrant?].name),
                    outcome_name(seat.outcome).to_owned(),
                    seat.score.to_string(),
                    seat.place.map(|it| it.to_string()).unwrap_or_default(),
                    record.ticks.to_string(),
                    seat.turns.to_string(),
                    seat.late.to_string(),
                ];
                row.extend(cause(seat.failure.as_ref(), texts));
                row.push(text(record.replay.as_deref().unwrap_or_default()));
                Some(row)
            })
        });
        write_csv(GAME_COLUMNS, rows)
    }

    /// All the results as JSON, with a newline at the end.
    pub fn json(&self) -> String {
        let (scenario, plan) =
            (self.tournament.scenario(), self.tournament.plan());
        let setup = self.tournament.first_setup();
        let document = Document {
            version: JSON_VERSION,
            game: scenario.mode().game(),
            mode: scenario.mode().name(),
            stage: setup.stage,
            level: match setup.level {
                _ if scenario.is_generated() => "generated",
                Some(_) => "file",
                None => "built_in",
            },
            players: scenario.players(),
            options: setup.options.iter().collect(),
            bots: plan.bots,
            limits: plan.limits,
            seeds: &plan.seeds,
            entrants: plan.entrants.iter().map(|it| it.name.as_str()).collect(),
            standings: &self.standings,
            games: &self.records,
        };
        let json = serde_json::to_string_pretty(&document);
        json.expect("the results are plain data") + "\n"
    }
}

/// A file of CSV with these `columns` and `rows`.
fn write_csv(columns: &str, rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let heading = Vec::from_iter(columns.split(',').map(str::to_owned));
    for row in [heading].into_iter().chain(rows) {
        writer.write_record(row).expect("each row has every column");
    }
    let bytes = writer.into_inner().expect("a vector takes any bytes");
    format!("{BYTE_ORDER_MARK}{}", String::from_utf8_lossy(&bytes))
}

/// `value` as a cell that no spreadsheet runs: an apostrophe goes before what
/// could begin a formula. Where the comma is the decimal mark, a spreadsheet
/// splits rows at semicolons, so a formula could begin after one of those too.
fn text(value: &str) -> String {
    let guarded = value.split(';').map(|part| {
        let start = part.trim_start_matches([' ', '"']);
        let guard = if start.starts_with(FORMULA_STARTS) { "'" } else { "" };
        format!("{guard}{part}")
    });
    Vec::from_iter(guarded).join(";")
}

/// The cells of an `estimate` and its interval, with this many `decimals`.
fn numbers(estimate: Option<Estimate>, decimals: usize) -> [String; 3] {
    let values = estimate.map(|it| [Some(it.value), it.low, it.high]);
    values.unwrap_or_default().map(|value| {
        value.map(|it| format!("{it:.decimals$}")).unwrap_or_default()
    })
}

/// The cells for a `failure`: the name of its cause, and a message that ends
/// with the last line of the agent's standard error.
fn cause(failure: Option<&Failure>, texts: &Texts) -> [String; 2] {
    let Some(Failure { cause, stderr }) = failure else {
        return Default::default();
    };
    let mut message = cause.describe(texts);
    if let Some(last) = stderr.lines().last() {
        message += &format!(" ({})", crate::text::excerpt(last.as_bytes()));
    }
    [cause.name().to_owned(), text(&message)]
}

/// The name of `outcome`, as in JSON.
const fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::Draw => "draw",
        Outcome::Unfinished => "unfinished",
    }
}
