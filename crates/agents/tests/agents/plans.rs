//! Which plans are accepted, and which games they have.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use laberinto_agents::process::Program;
use laberinto_agents::tournament::{
    Entrant, Game, Plan, Strength, Tournament, name_hand_ins, secret_seeds,
};
use laberinto_views::Language;

use crate::support::{battle, bots, corridor, plan, play, play_games};

/// The games of a battle for `seats`, between this many `entrants`.
fn battles(entrants: usize, seats: usize, seeds: u64) -> Vec<Game> {
    let plan = plan(bots(&vec!["bot"; entrants]), seeds);
    Tournament::new(battle(seats, None), plan).unwrap().games().to_vec()
}

#[test]
fn alone_each_entrant_plays_each_seed() {
    let plan = Plan { seeds: vec![7, 3], ..plan(bots(&["a", "b"]), 0) };
    let tournament = Tournament::new(corridor(), plan).unwrap();
    let games = tournament.games().iter();
    let games =
        games.map(|game| (game.number, game.seed, game.seats[0].unwrap()));
    assert_eq!(
        Vec::from_iter(games),
        [(1, 7, 0), (2, 3, 0), (3, 7, 1), (4, 3, 1)]
    );
}

#[test]
fn in_a_battle_each_entrant_plays_each_seed_once_from_each_seat() {
    for seats in [2, 3, 4, 8] {
        for entrants in [1, 2, 3, 5, 8, 30] {
            let games = battles(entrants, seats, 2);
            assert_eq!(games.len(), 2 * entrants.max(seats));
            let mut sittings = BTreeSet::new();
            for Game { seed, seats: taken, .. } in &games {
                let different = BTreeSet::from_iter(taken.iter().flatten());
                assert_eq!(different.len(), entrants.min(seats));
                for (seat, entrant) in taken.iter().enumerate() {
                    sittings.extend(entrant.map(|it| (it, seat, seed)));
                }
            }
            assert_eq!(sittings.len(), entrants * seats * 2);
        }
    }
}

#[test]
fn in_a_class_everybody_meets_everybody_about_as_often() {
    let mut meetings = BTreeMap::new();
    for game in battles(30, 4, 30) {
        for one in &game.seats {
            for other in game.seats.iter().filter(|&other| other > one) {
                *meetings.entry((*one, *other)).or_insert(0) += 1;
            }
        }
    }
    assert_eq!(meetings.len(), 30 * 29 / 2);
    // The mean is between 12 and 13.
    let counts = BTreeSet::from_iter(meetings.into_values());
    assert!(counts.iter().all(|count| (7..=18).contains(count)), "{counts:?}");
}

#[test]
fn bots_fill_the_seats_at_the_strength_of_the_plan() {
    let ticks = |strength| {
        let plan = Plan { bots: strength, ..plan(bots(&["a"]), 1) };
        let results = play(battle(2, None), plan);
        assert_eq!(results.standings().len(), 1);
        serde_json::to_string(results.records()).unwrap()
    };
    assert_ne!(ticks(Strength::Weak), ticks(Strength::Strong));
}

#[test]
fn names_become_printable_and_stay_apart() {
    let names = ["ana", "ana ", "ana (2)", "", "a\u{1b}[2J\nb\u{202e}"];
    let tournament =
        Tournament::new(corridor(), plan(bots(&names), 1)).unwrap();
    let entrants = tournament.plan().entrants.iter();
    assert_eq!(
        Vec::from_iter(entrants.map(|entrant| &entrant.name)),
        ["ana", "ana (3)", "ana (2)", "?", "a\u{fffd}[2J b\u{fffd}"]
    );
}

#[test]
fn secret_seeds_are_new_each_time_and_fit_a_spreadsheet() {
    let seeds = [secret_seeds(50).unwrap(), secret_seeds(50).unwrap()].concat();
    assert_eq!(BTreeSet::from_iter(&seeds).len(), 100);
    assert_eq!(seeds.iter().max().unwrap().to_string().len(), 15);
    assert!(secret_seeds(usize::MAX).is_err());
}

#[test]
fn a_bad_plan_is_refused_with_its_cause_in_both_languages() {
    let refuses = |change: fn(&mut Plan), expected: &str| {
        let mut plan = plan(bots(&["a", "b"]), 1);
        change(&mut plan);
        let error = Tournament::new(corridor(), plan).unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
        assert_ne!(error.describe(Language::Spanish), error.to_string());
    };
    refuses(|plan| plan.entrants.clear(), "one entrant");
    refuses(|plan| plan.entrants = bots(&["a"; 1001]), "1000 entrants");
    refuses(|plan| plan.seeds.clear(), "one seed");
    refuses(|plan| plan.seeds = vec![4, 5, 4], "seed 4 is given twice");
    refuses(|plan| plan.seeds = vec![0; 500_001], "1000000 games");
    refuses(|plan| plan.jobs = Some(0), "jobs");
    refuses(|plan| plan.limits.move_time = Duration::ZERO, "move_time");
    refuses(|plan| plan.limits.max_steps = 0, "max_steps");
    refuses(
        |plan| plan.entrants.push(Entrant::program("c", Program::default())),
        "c has no command",
    );
}

#[test]
fn a_game_of_another_tournament_is_refused() {
    let tournament =
        Tournament::new(corridor(), plan(bots(&["a"]), 1)).unwrap();
    let game = Game { number: 1, seed: 0, seats: vec![Some(5)] };
    let error = play_games(&tournament, &[game]);
    assert!(error.unwrap_err().to_string().contains("no game number 1"));
}

#[test]
fn a_hand_in_is_named_by_what_tells_whose_it_is() {
    for (files, names) in [
        ("all/ana.py", "ana"),
        ("all/ana.py all/luis.py ours/best.py", "ana luis best"),
        ("mine.py examples/first.py", "mine first"),
        ("all/ana.py ./all/ana.py", "ana ana"),
        ("all/ana/agent.py all/j.luis/agent.py", "ana j.luis"),
        ("all/ana/task.py all/luis/pacman.py", "ana luis"),
        ("all/ana/src/agent.py all/luis/src/agent.py", "ana luis"),
        ("ana/agent.py luis/agent.py luis/b.py", "ana luis/agent luis/b"),
        ("all/ana.py all/ana.js all/luis.py", "ana.py ana.js luis"),
    ] {
        let files = Vec::from_iter(files.split(' ').map(Into::into));
        assert_eq!(name_hand_ins(&files).join(" "), names);
    }
}
