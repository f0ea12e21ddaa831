//! What the tests share.

use std::ops::ControlFlow;
use std::time::Duration;

use laberinto_agents::process::Limits;
use laberinto_agents::protocol::Outcome;
use laberinto_agents::results::Results;
use laberinto_agents::tournament::{
    Entrant, Game, Plan, Record, SeatRecord, Strength, Tournament,
    TournamentError,
};
use laberinto_learn::scenario::{LevelSpec, Scenario, ScenarioSpec};

/// A time that no test should have to wait, however slow the machine is.
pub(crate) const AGES: Duration = Duration::from_secs(60);

/// Pac-Man with no ghosts. Three steps to the right win.
pub(crate) fn corridor() -> Scenario {
    let level = LevelSpec::Text("######\n#P...#\n######".to_owned());
    let spec = ScenarioSpec { game: "pacman".into(), level, ..<_>::default() };
    Scenario::new(&spec).unwrap()
}

/// A battle of thirty seconds for `players`, on the first stage with room.
pub(crate) fn battle(players: usize, teams: Option<&str>) -> Scenario {
    let options = [("time", Some("30")), ("teams", teams)].into_iter();
    let options = options
        .filter_map(|(key, value)| Some((key.to_owned(), value?.to_owned())));
    let spec = ScenarioSpec {
        game: "bomberman".into(),
        mode: Some("battle".into()),
        players: Some(players),
        options: options.collect(),
        ..ScenarioSpec::default()
    };
    Scenario::new(&spec).unwrap()
}

/// Time limits that are never reached, and a limit of twenty steps.
pub(crate) fn generous_limits() -> Limits {
    Limits {
        start_time: AGES,
        first_move_time: AGES,
        move_time: AGES,
        hang_time: AGES,
        max_steps: 20,
    }
}

/// A plan for one job, with generous limits and this many `seeds`.
pub(crate) fn plan(
    entrants: impl IntoIterator<Item = Entrant>,
    seeds: u64,
) -> Plan {
    Plan {
        entrants: entrants.into_iter().collect(),
        seeds: (0..seeds).collect(),
        limits: generous_limits(),
        jobs: Some(1),
        ..Plan::default()
    }
}

/// A bot for each of `names`.
pub(crate) fn bots(names: &[&str]) -> Vec<Entrant> {
    names.iter().map(|&name| Entrant::bot(name, Strength::Weak)).collect()
}

/// Plays some `games` of `tournament`, and returns their records.
pub(crate) fn play_games(
    tournament: &Tournament,
    games: &[Game],
) -> Result<Vec<Record>, TournamentError> {
    let mut records = Vec::new();
    tournament.play(games, &mut records, |_| ControlFlow::Continue(()))?;
    Ok(records)
}

/// Plays every game of `plan`.
pub(crate) fn play(scenario: Scenario, plan: Plan) -> Results {
    let tournament = Tournament::new(scenario, plan).unwrap();
    let records = play_games(&tournament, tournament.games());
    Results::new(&tournament, records.unwrap()).unwrap()
}

/// A record for each game of `tournament`, made up without playing. Every seat
/// loses with no points, unless `change` says otherwise.
pub(crate) fn invent(
    tournament: &Tournament,
    mut change: impl FnMut(&mut Record),
) -> Vec<Record> {
    let seat = |(side, entrant)| SeatRecord {
        entrant,
        side,
        outcome: Outcome::Lost,
        score: 0,
        place: None,
        turns: 0,
        late: 0,
        failure: None,
    };
    let record = |&Game { number, seed, ref seats }: &Game| {
        let seats = seats.iter().copied().enumerate().map(seat).collect();
        let mut record = Record { number, seed, ticks: 0, replay: None, seats };
        change(&mut record);
        record
    };
    tournament.games().iter().map(record).collect()
}
