//! How the games of a tournament are played and shared out.

use std::fs;
use std::ops::ControlFlow;

use laberinto_agents::protocol::Outcome;
use laberinto_agents::results::Results;
use laberinto_agents::tournament::{
    Entrant, Plan, Progress, Record, Strength, Tournament, TournamentError,
};
use laberinto_learn::scenario::{Scenario, ScenarioSpec};
use laberinto_play::Mode;
use laberinto_rules::replay::Replay;

use crate::scripts::{Folder, each_turn, entrant, games_of, program};
use crate::support::{bots, corridor, plan, play, play_games};

/// An agent whose actions depend on the `random` of its game.
const WANDERER: &str = r#"greet
while read -r line; do case $line in
'{"type":"start"'*) r=${line##*:}; r=${r%?} ;;
'{"type":"turn"'*) n=${line#*'"turn":'}; n=${n%%,*}; r=$((r * 75 % 65537))
    echo "{\"turn\": $n, \"action\": $((r % 5))}" ;;
esac; done"#;

#[test]
fn any_number_of_jobs_or_of_machines_gives_the_same_results() {
    let scripts = [WANDERER, "greet; serve", "exit 1"];
    let mut plan = plan(scripts.map(entrant), 6);
    plan.limits.max_steps = 6;
    let alone = play(corridor(), plan.clone());
    let wandered = games_of(&alone, 0);
    assert!(wandered.iter().any(|game| game.score != wandered[0].score));
    let plan = Plan { jobs: Some(4), ..plan };
    assert_eq!(play(corridor(), plan.clone()).json(), alone.json());

    let sent = serde_json::to_string(&plan).unwrap();
    let plan = serde_json::from_str(&sent).unwrap();
    let tournament = Tournament::new(corridor(), plan).unwrap();
    let mut records: Vec<Record> = Vec::new();
    for part in tournament.games().rchunks(5) {
        let played = play_games(&tournament, part);
        let sent = serde_json::to_string(&played.unwrap()).unwrap();
        records.append(&mut serde_json::from_str(&sent).unwrap());
    }
    let merged = Results::new(&tournament, records).unwrap();
    assert_eq!(merged.json(), alone.json());
}

#[test]
fn an_agent_is_started_about_once() {
    let folder = Folder::new();
    let entrants =
        [(); 4].map(|()| folder.entrant("echo >> starts; greet; serve"));
    play(corridor(), Plan { jobs: Some(2), ..plan(entrants, 10) });
    // The job that ends first helps with the last entrant.
    assert!((4..=5).contains(&folder.lines("starts").len()));
}

#[test]
fn the_last_report_of_progress_counts_every_game() {
    let tournament =
        Tournament::new(corridor(), plan(bots(&["a", "b"]), 3)).unwrap();
    let (mut records, mut last) = (Vec::new(), None);
    let played =
        tournament.play(tournament.games(), &mut records, |progress| {
            last = Some(progress);
            ControlFlow::Continue(())
        });
    played.unwrap();
    assert_eq!(records.len(), 6);
    assert_eq!(last, Some(Progress { done: 6, total: 6 }));
}

#[test]
fn every_mode_stops_at_the_limit_of_steps_for_agents_and_for_bots() {
    for mode in Mode::all() {
        let (game, name) = (mode.game().to_owned(), mode.name().to_owned());
        let spec = ScenarioSpec { game, mode: Some(name), ..<_>::default() };
        let bot = Entrant::bot("bot", Strength::Weak);
        let mut plan = plan([entrant("greet; serve"), bot], 1);
        plan.limits.max_steps = 3;
        let results = play(Scenario::new(&spec).unwrap(), plan);
        assert_eq!(games_of(&results, 0)[0].turns, 3, "{spec:?}");
        for record in results.records() {
            assert!((20..100).contains(&record.ticks), "{record:?}");
            assert_eq!(record.seats[0].outcome, Outcome::Unfinished);
        }
    }
}

#[test]
fn each_game_has_a_replay_in_the_folder_whatever_its_entrant_is_called() {
    let (folder, long) = (Folder::new(), "é".repeat(300));
    let replays = folder.0.path().join("new/replays");
    let names = ["../../Iñigo", "CON", &long];
    let scripts = ["greet; serve", "exit", &each_turn("say up")];
    let entrants = (names.into_iter().zip(scripts))
        .map(|(name, script)| Entrant::program(name, program(script)));
    let plan = Plan { replays: Some(replays.clone()), ..plan(entrants, 1) };
    let results = play(corridor(), plan);
    assert_eq!(fs::read_dir(&replays).unwrap().count(), 3);
    for record in results.records() {
        let bytes = fs::read(replays.join(record.replay.as_ref().unwrap()));
        let replay = Replay::read(&bytes.unwrap()).unwrap();
        let mut session = Mode::load(&replay).unwrap().finish().unwrap();
        session.seek(u32::MAX);
        let status = session.status();
        assert_eq!(status.tick, record.ticks);
        assert_eq!(status.score, record.seats[0].score);
    }
    let first = results.records()[0].replay.as_deref();
    assert_eq!(first, Some("1-______Iñigo.replay"));
}

#[test]
fn a_folder_that_cannot_be_made_is_reported_before_any_game() {
    let folder = Folder::new();
    folder.touch("file");
    let mut plan = plan([folder.entrant("echo >> starts")], 1);
    plan.replays = Some(folder.0.path().join("file"));
    let tournament = Tournament::new(corridor(), plan).unwrap();
    let played = play_games(&tournament, tournament.games());
    assert!(matches!(played, Err(TournamentError::Replay { .. })));
    assert!(folder.lines("starts").is_empty());
}
