//! What the replays of release 0.2.0 cover.

use std::collections::BTreeSet;
use std::fmt::Debug;

use laberinto_rules::bomberman::adventure::{self, Adventure};
use laberinto_rules::bomberman::battle::{self, Battle};
use laberinto_rules::bomberman::{Event, Story};
use laberinto_rules::{Game, Outcome};

use super::watch_all;

const RELEASE: &str = "0.2.0";

/// The name of an `event`'s variant, without its fields.
fn name(event: &impl Debug) -> String {
    format!("{event:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

/// Checks that each of the `wanted` names is among those `seen`.
#[track_caller]
fn assert_has(seen: &BTreeSet<String>, wanted: &str) {
    let missing = wanted.split_whitespace().filter(|it| !seen.contains(*it));
    assert_eq!(missing.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_corpus_has_the_adventures_stages_teams_and_events() {
    let (mut stages, mut teams) = (BTreeSet::new(), BTreeSet::new());
    let (mut events, mut has_loss) = (BTreeSet::new(), false);
    watch_all::<Adventure>(RELEASE, |setup, game| {
        stages.insert(setup.stage);
        teams.insert(game.players());
        has_loss |= game.status().outcome == Outcome::Lost;
        events.extend(game.events().iter().map(|event| match event {
            adventure::Event::Field(event) => name(event),
            _ => name(event),
        }));
    });
    assert_eq!(stages, (1..=25).collect());
    assert_eq!(teams, (1..=4).collect());
    assert!(has_loss);
    assert_has(
        &events,
        "HedgeGrew FloorStruck BombCrushed BeaconLit ChickScared ChickSaved \
         BossHurt BossPhase Joined Fell Freed BubbleBurst AllFell Stunned",
    );
}

#[test]
fn the_corpus_has_the_new_arenas_big_battles_and_the_partys_events() {
    let (mut arenas, mut players) = (BTreeSet::new(), BTreeSet::new());
    let mut events = BTreeSet::new();
    watch_all::<Battle>(RELEASE, |setup, game| {
        arenas.insert(setup.stage);
        players.insert(game.players());
        events.extend(game.events().iter().map(|event| match event {
            battle::Event::Field(event) => name(event),
            _ => name(event),
        }));
    });
    assert!(arenas.is_superset(&(9..=14).collect()));
    assert_eq!(players, (2..=8).collect());
    assert_has(
        &events,
        "Kicked Punched BombTurned BombBounced LineLaid Warped Cursed Stunned \
         TileScattered Threw Returned WallLanded RoundEnded",
    );
}

#[test]
fn the_corpus_has_hunters_and_a_bonus_stage_by_the_second_rules() {
    let (mut has_hunters, mut has_bonus) = (false, false);
    watch_all::<Story>(RELEASE, |_, game| {
        has_hunters |= game.events().contains(&Event::HuntersCame);
        has_bonus |= game.round().is_bonus();
    });
    assert_eq!([has_hunters, has_bonus], [true, true]);
}
