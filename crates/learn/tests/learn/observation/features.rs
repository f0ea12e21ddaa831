//! The features, on small drawn boards. Those of the directions are listed as
//! up, left, down and right.

use laberinto_learn::observation::Observer;

use super::{Seen, see};
use crate::script::{begin, follow, play, scenario, without_bots};
use crate::support::every_scenario;

#[test]
fn food_is_as_close_as_the_path_to_it_is_short() {
    // The dot below him is near in a straight line, but six steps away.
    let maze = "########|#  P  o#|# ######|#  .####|########";
    let seen = see(&begin("pacman", maze, &[]));
    assert_eq!(seen.ways("open"), [0.0, 1.0, 0.0, 1.0]);
    assert_eq!(seen.ways("food"), [0.0, 1.0 / 6.0, 0.0, 1.0 / 3.0]);
    assert_eq!(seen.ways("nearest_food"), [0.0, 0.0, 0.0, 1.0]);
    assert_eq!(seen.ways("big_dot"), [0.0, 0.0, 0.0, 1.0 / 3.0]);
    assert_eq!(seen.features["food_left"], 0.01);
}

#[test]
fn both_of_two_shortest_paths_lead_to_the_nearest_food() {
    let seen = see(&begin("tomjerry", "######|#P #G#|# .###|######", &[]));
    assert_eq!(seen.ways("nearest_food"), [0.0, 0.0, 1.0, 1.0]);
}

#[test]
fn the_nearest_food_is_found_at_any_distance_and_through_a_tunnel() {
    let (wall, floor) = ("#".repeat(100), |cells| "_".repeat(cells));
    let maze =
        format!("{wall}|{}P{}.{}|{wall}", floor(5), floor(59), floor(34));
    let seen = see(&begin("pacman", &maze, &[]));
    assert_eq!(seen.ways("food"), [0.0, 1.0 / 40.0, 0.0, 0.0]);
    assert_eq!(seen.ways("nearest_food"), [0.0, 1.0, 0.0, 0.0]);
}

#[test]
fn an_escape_ends_at_a_dead_end_or_where_a_ghost_could_be_first() {
    let maze = "############|#.  P     1#|############";
    let mut episode = begin("pacman", maze, &[]);
    let seen = see(&episode);
    assert_eq!(seen.ways("escape"), [0.0, 0.3, 0.0, 0.2]);
    assert_eq!(seen.ways("enemy"), [0.0, 0.0, 0.0, 1.0 / 6.0]);
    assert_eq!(seen.ways("enemy_coming"), [0.0; 4]);
    assert_eq!(seen.ways("danger"), [0.0; 4]);
    play(&mut episode, "rr");
    let seen = see(&episode);
    assert_eq!(seen.ways("facing"), [0.0, 0.0, 0.0, 1.0]);
    assert_eq!(seen.ways("enemy_coming"), [0.0, 0.0, 0.0, 0.5]);
    assert_eq!(seen.ways("danger"), [0.0, 0.0, 0.0, 1.0]);
}

#[test]
fn a_blue_ghost_is_prey_until_its_time_is_nearly_over() {
    let mut episode = begin(
        "pacman",
        "##########|#.#Po   1#|# ### ####|#     ####|##########",
        &[],
    );
    play(&mut episode, "r");
    let seen = see(&episode);
    assert!(seen.ways("blue_ghost")[3] > 0.0);
    assert_eq!(seen.ways("enemy"), [0.0; 4]);
    while see(&episode).features["blue_time"] > 45.0 / 360.0 {
        play(&mut episode, "l");
    }
    let seen = see(&episode);
    assert!(seen.features["blue_time"] > 0.0);
    assert_eq!(seen.ways("blue_ghost"), [0.0; 4]);
    assert!(seen.ways("enemy")[3] > 0.0);
}

#[test]
fn toms_are_no_threat_while_jerry_is_invisible() {
    let noticed = |stage| {
        let mut episode = begin("tomjerry", "", &[stage]);
        let is_noticed = |_: &_| {
            play(&mut episode, "...");
            see(&episode).ways("enemy") != [0.0; 4]
        };
        (0..30).filter(is_noticed).count()
    };
    assert!(noticed("stage=2") > 0);
    assert_eq!(noticed("stage=3"), 0);
}

#[test]
fn a_bomb_has_an_escape_only_if_there_is_a_shelter() {
    let features = |board| see(&begin("bomberman", board, &[])).features;
    let shut_in = features("range = 2||######|#P *X#|######");
    assert_eq!((shut_in["can_bomb"], shut_in["bomb_escape"]), (1.0, 0.0));
    let corner = features("range = 2||######|#P *X#|## ###|######");
    assert_eq!((corner["bomb_walls"], corner["bomb_escape"]), (0.25, 1.0));
}

#[test]
fn only_a_step_that_reaches_a_shelter_in_time_is_an_escape() {
    let board = "range = 3||########|#  P  X#|##### ##|########";
    let mut episode = begin("bomberman", board, &[]);
    play(&mut episode, "b");
    let seen = see(&episode);
    assert_eq!(seen.ways("escape"), [0.0, 0.0, 0.0, 1.0]);
    assert_eq!(seen.ways("shelter"), [0.0, 0.0, 0.0, 1.0 / 3.0]);
    assert_eq!(seen.features["danger"], 14.0 / 120.0);
    while see(&episode).features["wait_escape"] == 1.0 {
        play(&mut episode, ".");
    }
    let (mut in_time, mut too_late) = (episode.clone(), episode);
    play(&mut in_time, "rrd...");
    play(&mut too_late, ".");
    assert_eq!(see(&too_late).ways("escape"), [0.0; 4]);
    assert_eq!(in_time.game().lives(0), 3);
}

#[test]
fn a_bomber_can_still_escape_from_an_enemy_that_is_about_to_reach_him() {
    let mut episode = begin("bomberman", "########|#X  P 4#|########", &[]);
    play(&mut episode, ".");
    let seen = see(&episode);
    assert_eq!(seen.ways("enemy_coming"), [0.0, 0.0, 0.0, 1.0]);
    assert_eq!(seen.ways("escape"), [0.0, 1.0, 0.0, 0.0]);
    assert_eq!(seen.features["wait_escape"], 0.0);
}

#[test]
fn a_shield_makes_a_blast_safe_to_wait_for() {
    let mut episode = begin("bomberman", "shield = 1||#####|#P X#|#####", &[]);
    assert_eq!(see(&episode).features["bomb_escape"], 0.0);
    play(&mut episode, "s");
    assert_eq!(see(&episode).features["bomb_escape"], 1.0);
}

#[test]
fn a_remote_bomb_is_negative_while_it_would_hit_its_owner() {
    let board = "detonator = 1||######|#P  X#|######";
    let mut episode = begin("bomberman", board, &[]);
    let remote = ["t", "b", "r", "r"].map(|script| {
        play(&mut episode, script);
        see(&episode).features["remote"]
    });
    assert_eq!(remote, [0.0, -1.0, -1.0, 1.0]);
}

#[test]
fn the_goal_is_an_enemy_and_then_the_door_even_behind_soft_walls() {
    let seen = see(&begin("bomberman", "########|#X P*1*#|########", &[]));
    assert_eq!(seen.ways("goal"), [0.0, 0.0, 0.0, 1.0]);
    assert_eq!(seen.ways("wall"), [0.0, 0.5, 0.0, 1.0]);
    assert_eq!(seen.ways("enemy"), [0.0; 4]);
    let seen = see(&begin("bomberman", "########|#X P* *#|########", &[]));
    assert_eq!(seen.ways("goal"), [0.0, 1.0, 0.0, 0.0]);
    assert_eq!(seen.features["goal_distance"], 2.0 / 32.0);
    assert_eq!(seen.features["door_open"], 1.0);
}

#[test]
fn paths_go_through_warp_holes() {
    let board = "#########|# P@#@ P#|#########";
    let seen = see(&begin("bomberman battle", board, &[]));
    assert_eq!(seen.ways("enemy"), [0.0, 0.0, 0.0, 1.0 / 3.0]);
}

#[test]
fn a_bomb_tells_a_rival_from_a_team_mate() {
    let hits = |teams| {
        let board = "#######|#PP  P#|#######";
        let episode = begin("bomberman battle", board, &["players=3", teams]);
        ["bomb_enemies", "bomb_harm"].map(|it| see(&episode).features[it])
    };
    assert_eq!(hits("teams=1,2,2"), [1.0, 0.0]);
    assert_eq!(hits("teams=1,1,2"), [0.0, 1.0]);
}

#[test]
fn under_a_reversing_curse_each_block_follows_its_action() {
    let board = "#######|#CP #P#|## ####|##  ###|#######";
    let scenario = scenario("bomberman battle", board, &[]);
    let mut episodes = (0..50).map(|seed| {
        let mut episode = without_bots(&scenario, seed);
        play(&mut episode, "bdd.......uul");
        episode
    });
    // That curse turns him round, and so he ends in the dead end on the right.
    let mut episode =
        episodes.find(|it| it.game().body(0).cell.x == 3).unwrap();
    assert_eq!(see(&episode).ways("open"), [0.0, 0.0, 0.0, 1.0]);
    play(&mut episode, "r");
    assert_eq!(episode.game().body(0).cell.x, 2);
}

#[test]
fn a_fallen_team_mate_becomes_the_goal() {
    let board = "########|#X P  P#|########";
    let mut episode = begin("bomberman adventure", board, &["players=2"]);
    assert_eq!(see(&episode).ways("goal"), [0.0, 1.0, 0.0, 0.0]);
    follow(&mut episode, 1, "b.........", |_| {});
    assert_eq!(see(&episode).ways("goal"), [0.0, 0.0, 0.0, 1.0]);
    assert_eq!(Seen::of(episode.session(), 1).features["alive"], 0.0);
}

#[test]
fn one_observer_serves_boards_of_any_size_in_turn() {
    for large in every_scenario() {
        let mode = format!("{} {}", large.mode().game(), large.mode().name());
        let board = match large.mode().game() {
            "bomberman" if large.players() > 1 => "#####|#P P#|#####",
            "bomberman" => "#####|#P X#|#####",
            _ => "######|#P. G#|######",
        };
        let small = scenario(&mode, board, &[]);
        let mut observer = Observer::new(&large);
        assert_eq!(
            observer.feature_names(),
            Observer::new(&small).feature_names()
        );
        for scenario in [&small, &large, &small] {
            let session = scenario.start(0).unwrap();
            let mut values = vec![0.0; observer.feature_names().len()];
            observer.write_features(&session, 0, &mut values);
            let names = observer.feature_names().iter().copied();
            assert_eq!(
                Seen::of(&session, 0).features,
                names.zip(values).collect()
            );
        }
    }
}
