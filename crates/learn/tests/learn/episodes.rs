//! Steps, legal actions, logs and replays.

use laberinto_learn::episode::{Episode, Pace};
use laberinto_learn::game::{Action, AnyGame};
use laberinto_learn::scenario::{LevelSpec, Scenario, ScenarioSpec};
use laberinto_play::{Mode, Seat};
use laberinto_rules::board::{CELL, Cell};
use laberinto_rules::{Outcome, Random};

use crate::support::{any_legal, drawn, every_scenario, spec, start, step};

fn legal(episode: &Episode) -> Vec<&'static str> {
    episode.legal_actions(0).iter().map(Action::name).collect()
}

#[test]
fn a_step_ends_near_the_middle_of_the_next_cell_in_every_mode() {
    for scenario in every_scenario() {
        let (random, mut walks) = (&mut Random::new(1), 0);
        for seed in 0..20 {
            let mut episode = start(&scenario, seed);
            for _ in 0..60 {
                let action = any_legal(&episode, random);
                let Some(way) = action.direction() else { continue };
                let (from, lives) =
                    (episode.game().body(0).cell, episode.game().lives(0));
                step(&mut episode, action);
                if episode.game().lives(0) < lives || episode.is_over() {
                    break;
                }
                let (body, (right, down)) =
                    (episode.game().body(0), way.vector());
                let is_tunnel = body.cell.distance(from) > 1;
                assert!(
                    is_tunnel
                        || body.cell
                            == Cell::new(from.x + right, from.y + down),
                    "{scenario:?} {seed}"
                );
                assert!(body.offset.0.abs() + body.offset.1.abs() <= CELL / 12);
                walks += 1;
            }
        }
        assert!(walks > 200, "{scenario:?}");
    }
}

#[test]
fn pacman_crosses_a_cell_in_eight_ticks_and_keeps_going_with_no_key() {
    let mut episode =
        start(&drawn("pacman", "standard", "######\n#P ..#\n######"), 0);
    assert_eq!(legal(&episode), ["wait", "right"]);
    assert_eq!(step(&mut episode, Action::Wait), 8);
    assert_eq!(step(&mut episode, Action::Right), 8);
    assert_eq!(legal(&episode), ["left", "right"]);
    assert_eq!(step(&mut episode, Action::Wait), 8);
    assert_eq!(episode.game().body(0).cell, Cell::new(3, 1));
}

#[test]
fn pacman_does_not_remember_a_step_into_a_wall() {
    let maze = "######\n###.##\n#P  .#\n######";
    let mut episode = start(&drawn("pacman", "standard", maze), 0);
    step(&mut episode, Action::Right);
    step(&mut episode, Action::Up);
    let body = episode.game().body(0);
    assert_eq!((body.cell, body.offset), (Cell::new(3, 2), (0, 0)));
}

#[test]
fn a_fixed_pace_plays_that_many_ticks() {
    let scenario = Scenario::new(&spec("tomjerry", "standard")).unwrap();
    let pace = Pace::Ticks(3.try_into().unwrap());
    let mut episode = Episode::new(&scenario, 0, &[Seat::Local], pace).unwrap();
    assert_eq!(
        [Action::Left, Action::Wait].map(|it| step(&mut episode, it)),
        [3, 3]
    );
}

#[test]
fn a_bomb_is_laid_once_and_takes_as_long_as_a_walk() {
    let scenario = Scenario::new(&spec("bomberman", "standard")).unwrap();
    let mut episode = start(&scenario, 0);
    assert_eq!(legal(&episode), ["wait", "down", "right", "bomb"]);
    let laying = step(&mut episode, Action::Bomb);
    assert_eq!(legal(&episode), ["wait", "down", "right"]);
    assert_eq!(step(&mut episode, Action::Right), laying);
    assert!(!legal(&episode).contains(&"left"));
}

#[test]
fn a_step_ends_when_a_life_is_lost() {
    let maze = "lives = 2\n\n#######\n#P 1#.#\n# ### #\n#     #\n#######";
    let mut episode = start(&drawn("pacman", "standard", maze), 0);
    while episode.game().lives(0) == 2 {
        step(&mut episode, Action::Right);
    }
    assert_eq!(episode.game().body(0).travelled, 0);
}

#[test]
fn a_log_and_a_replay_both_lead_to_the_same_game() {
    for scenario in every_scenario() {
        let (mut episode, random) = (start(&scenario, 5), &mut Random::new(2));
        for _ in 0..40 {
            let action = any_legal(&episode, random);
            step(&mut episode, action);
        }
        let checksum = episode.session().checksum();
        let restored =
            Episode::restore(&scenario, &[Seat::Local], episode.log()).unwrap();
        assert_eq!(restored.session().checksum(), checksum);
        let replay = episode.replay(&scenario).unwrap();
        let mut played = Mode::load(&replay).unwrap().finish().unwrap();
        played.seek(u32::MAX);
        assert_eq!(played.checksum(), checksum);
    }
}

#[test]
fn a_dead_bomber_plays_on_only_while_his_team_can_win() {
    for (teams, outcome) in
        [("1,2,2,2", Outcome::Lost), ("1,1,2,2", Outcome::Playing)]
    {
        let options = [("teams".to_owned(), teams.to_owned())].into();
        let scenario = Scenario::new(&ScenarioSpec {
            options,
            ..spec("bomberman", "battle")
        })
        .unwrap();
        let mut episode =
            Episode::new(&scenario, 0, &[Seat::Local; 4], Pace::Cell).unwrap();
        step(&mut episode, Action::Bomb);
        while episode.game().lives(0) > 0 {
            step(&mut episode, Action::Wait);
        }
        assert_eq!(episode.outcome(0), outcome);
        assert_eq!(legal(&episode), ["wait"]);
    }
}

#[test]
fn a_drawn_round_ends_the_episode_and_nobody_wins() {
    let scenario = Scenario::new(&ScenarioSpec {
        players: Some(2),
        ..spec("bomberman", "battle")
    })
    .unwrap();
    let mut episode =
        Episode::new(&scenario, 0, &[Seat::Local; 2], Pace::Cell).unwrap();
    (0..2).for_each(|seat| episode.act(seat, Action::Bomb));
    while !episode.is_over() {
        episode.advance(|_| {});
    }
    assert!(matches!(episode.game(), AnyGame::Battle(_)));
    assert_eq!([0, 1].map(|seat| episode.outcome(seat)), [Outcome::Lost; 2]);
    assert!(episode.session().status().tick < 200);
}

#[test]
fn a_generated_scenario_has_a_level_for_each_seed() {
    let level = LevelSpec::Generated { size: None, options: [].into() };
    let scenario =
        Scenario::new(&ScenarioSpec { level, ..spec("pacman", "standard") })
            .unwrap();
    let board = |seed| scenario.setup(seed).unwrap().level.unwrap().to_string();
    assert_eq!(board(1), board(1));
    let rows = |seed| board(seed).split_once("\n\n").unwrap().1.to_owned();
    assert_ne!(rows(1), rows(2));
}

#[test]
fn each_bad_argument_is_named() {
    let battle = || spec("bomberman", "battle");
    let option = |key: &str, value: &str| ScenarioSpec {
        options: [(key.into(), value.into())].into(),
        ..battle()
    };
    for (spec, message) in [
        (spec("pac", "standard"), "use one of pacman, bomberman, tomjerry"),
        (
            spec("pacman", "x"),
            "unknown mode \"x\": use one of standard, arcade",
        ),
        (ScenarioSpec { stage: Some(99), ..battle() }, "there is no stage 99"),
        (
            ScenarioSpec { players: Some(9), ..battle() },
            "players=9: the board has room for 2 to 8",
        ),
        (option("item", "party"), "the options are items, teams"),
        (option("items", "all"), "it takes classic or party"),
        (option("teams", "1,2"), "each of the 4 players"),
    ] {
        let error = Scenario::new(&spec).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}
