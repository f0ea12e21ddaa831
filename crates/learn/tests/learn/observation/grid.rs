//! The planes, on small drawn boards.

use laberinto_learn::observation::Observer;
use laberinto_learn::scenario::{LevelSpec, Scenario, ScenarioSpec};
use laberinto_play::Mode;

use super::{Seen, see};
use crate::script::{begin, follow, play, scenario};
use crate::support::spec;

const ARENA: &str = "#######|#P   P#|# # # #|#P   P#|#######";

#[test]
fn pacmans_planes_show_the_board() {
    let maze = "#######|#P.o 2#|###-###|###1###|#######";
    let seen = see(&begin("pacman", maze, &[]));
    assert_eq!(seen.shape, [12, 5, 7]);
    assert_eq!(seen.cells("wall").len(), 28);
    assert_eq!(seen.cells("house"), [(3, 2, 255), (3, 3, 255)]);
    assert_eq!(seen.cells("player"), [(1, 1, 255)]);
    assert_eq!(seen.cells("dot"), [(2, 1, 255)]);
    assert_eq!(seen.cells("big_dot"), [(3, 1, 255)]);
    assert_eq!(seen.cells("ghost"), [(5, 1, 255), (3, 3, 255)]);
    assert_eq!(seen.cells("ghost_kind"), [(5, 1, 128), (3, 3, 64)]);
    assert_eq!(seen.cells("lives").len(), 35);
}

#[test]
fn facing_marks_the_next_cell_and_rises_as_it_gets_nearer() {
    let mut episode =
        begin("pacman", "###########|#P .     1#|###########", &[]);
    assert_eq!(see(&episode).cells("player_facing"), []);
    let mut values = Vec::new();
    follow(&mut episode, 0, "r", |session| {
        values.extend(Seen::of(session, 0).cells("player_facing"));
    });
    assert_eq!(
        values[..4],
        [(2, 1, 160), (2, 1, 192), (2, 1, 224), (2, 1, 255)]
    );
    assert_eq!(values[7], (3, 1, 128));
    assert_eq!(see(&episode).cells("ghost_facing"), [(7, 1, 94)]);
}

#[test]
fn a_blue_ghost_shows_its_time_and_then_is_only_eyes() {
    for mode in ["pacman", "pacman arcade"] {
        let mut episode = begin(mode, "#########|#.Po   1#|#########", &[]);
        play(&mut episode, "r");
        let first = see(&episode).cells("blue_ghost")[0].2;
        play(&mut episode, "r");
        let seen = see(&episode);
        assert!((200..first).contains(&seen.cells("blue_ghost")[0].2));
        assert_eq!(seen.cells("ghost"), []);
        while episode.session().status().score == 50 {
            play(&mut episode, "r");
        }
        let seen = see(&episode);
        assert_eq!(seen.cells("eyes").len(), 1);
        assert_eq!(seen.cells("blue_ghost"), []);
    }
}

#[test]
fn a_tom_is_harmless_while_he_enters_and_while_jerry_is_invisible() {
    let toms = |options: &[&str], script| {
        let mut episode = begin("tomjerry", "", options);
        play(&mut episode, script);
        ["tom", "harmless_tom"].map(|it| see(&episode).cells(it).len())
    };
    assert_eq!(toms(&[], ""), [0, 2]);
    assert_eq!(toms(&[], "........"), [2, 0]);
    assert_eq!(toms(&["stage=3"], "........"), [0, 4]);
}

#[test]
fn a_fuse_burns_down_while_the_danger_of_its_blast_rises() {
    let board = "range = 2||#######|#P *X1#|# #####|#  ####|#######";
    let mut episode = begin("bomberman", board, &[]);
    play(&mut episode, "b");
    let seen = see(&episode);
    assert_eq!(seen.cells("bomb"), [(1, 1, 255)]);
    assert_eq!(seen.cells("fuse"), [(1, 1, 226)]);
    assert_eq!(seen.cells("bomb_range"), [(1, 1, 51)]);
    assert_eq!(seen.cells("spare_bombs"), []);
    let blast = [(1, 1), (2, 1), (3, 1), (1, 2), (1, 3)];
    let mut danger = seen.cells("danger");
    assert_eq!(danger.remove(3), (5, 1, 255), "the enemy");
    assert_eq!(danger, blast.map(|(x, y)| (x, y, 30)));

    play(&mut episode, "ddr.....");
    let seen = see(&episode);
    assert_eq!(seen.cells("bomb"), []);
    assert_eq!(seen.cells("flame"), blast.map(|(x, y)| (x, y, 136)));
    assert_eq!(seen.cells("soft_wall").len(), 2, "a burning wall blocks");
}

#[test]
fn the_danger_of_a_chain_is_that_of_its_first_bomb() {
    let board = "bombs = 2|range = 2||#########|#P    #X#|#########";
    let mut episode = begin("bomberman", board, &[]);
    play(&mut episode, "brrb");
    let seen = see(&episode);
    assert_eq!(seen.cells("fuse"), [(1, 1, 130), (3, 1, 226)]);
    assert_eq!(seen.cells("danger"), [1, 2, 3, 4, 5].map(|x| (x, 1, 126)));
}

#[test]
fn a_tile_is_seen_once_its_wall_has_burnt_and_steel_shows_its_hits() {
    let board = "#######|#+PR#X#|## ##1#|##  ###|#######";
    let mut episode = begin("bomberman", board, &[]);
    assert_eq!(see(&episode).cells("steel_wall"), [(1, 1, 255)]);
    assert_eq!(see(&episode).cells("tile_kind"), []);
    play(&mut episode, "bdd.........");
    let seen = see(&episode);
    assert_eq!(seen.cells("steel_wall"), [(1, 1, 170)]);
    assert_eq!(seen.cells("tile_kind"), [(3, 1, 59)]);
    assert_eq!(seen.cells("tile"), [(3, 1, 231)]);
}

#[test]
fn each_seat_sees_itself_its_team_and_its_rivals() {
    let mut episode = begin("bomberman battle", ARENA, &["teams=1,2,2,1"]);
    play(&mut episode, "b");
    let from = |seat| Seen::of(episode.session(), seat);
    assert_eq!(from(0).cells("player"), [(1, 1, 255)]);
    assert_eq!(from(0).cells("team_mate"), [(5, 3, 255)]);
    assert_eq!(from(0).cells("rival"), [(5, 1, 255), (1, 3, 255)]);
    assert_eq!(from(1).cells("player"), [(5, 1, 255)]);
    assert_eq!(from(1).cells("rival"), [(1, 1, 255), (5, 3, 255)]);
    let owners =
        |seat| ["own_bomb", "team_bomb"].map(|it| from(seat).cells(it).len());
    assert_eq!([0, 1, 3].map(owners), [[1, 0], [0, 0], [0, 1]]);
}

#[test]
fn a_rider_is_on_the_edge_and_faces_the_way_that_he_throws() {
    let mut episode = begin("bomberman battle", ARENA, &["revenge=on"]);
    play(&mut episode, "b........");
    let seen = see(&episode);
    assert_eq!(seen.cells("player"), [(1, 0, 255)]);
    assert_eq!(seen.cells("rider"), [(1, 0, 255)]);
    assert_eq!(seen.cells("player_facing"), [(1, 1, 128)]);
    assert_eq!(Seen::of(episode.session(), 1).cells("rival").len(), 3);
}

#[test]
fn a_drawn_round_is_shown_as_it_ended() {
    let mut episode = begin("bomberman battle", "####|#PP#|####", &[]);
    play(&mut episode, "b.........");
    let seen = see(&episode);
    assert!(episode.is_over());
    assert_eq!(seen.cells("flame"), [(1, 1, 255), (2, 1, 255)]);
    assert_eq!((seen.cells("player"), seen.cells("rival")), (vec![], vec![]));
    assert_eq!(seen.features["alive"], 0.0);
}

#[test]
fn closing_walls_are_shown_before_they_land() {
    let board = "time = 30||#########|#   P   #|#       #|#   P   #|#########";
    let mut episode = begin("bomberman battle", board, &[]);
    assert_eq!(see(&episode).cells("falling_wall"), []);
    play(&mut episode, &".".repeat(60));
    let seen = see(&episode);
    let corners = [(1, 1), (7, 1), (1, 3), (7, 3)];
    let danger = seen.cells("danger");
    assert!(danger.iter().map(|it| (it.0, it.1)).eq(corners), "{danger:?}");
    assert!(seen.cells("falling_wall")[0].2 > seen.cells("falling_wall")[1].2);
}

#[test]
fn floors_show_their_directions_their_pairs_and_their_beats() {
    let board = "########|#P:>A@&#|#@&Q[]{#|#X######|########";
    let mut episode = begin("bomberman adventure", board, &[]);
    let seen = see(&episode);
    assert_eq!(seen.cells("ice"), [(2, 1, 255)]);
    assert_eq!(seen.cells("conveyor"), [(3, 1, 255)]);
    assert_eq!(seen.cells("arrow"), [(4, 1, 64)]);
    assert_eq!(
        seen.cells("hole"),
        [(5, 1, 32), (6, 1, 64), (1, 2, 32), (2, 2, 64)]
    );
    assert_eq!(seen.cells("press"), [(4, 2, 2), (5, 2, 129)]);
    assert_eq!(seen.cells("danger"), [(5, 2, 115)]);
    play(&mut episode, ".....");
    assert!(see(&episode).cells("danger").contains(&(5, 2, 255)));
}

#[test]
fn a_boss_covers_nine_cells_and_marks_its_path() {
    let mut episode = begin("bomberman adventure", "", &["stage=5"]);
    let seen = see(&episode);
    assert_eq!(seen.cells("boss").len(), 9);
    assert_eq!(seen.cells("boss_health"), [(9, 3, 255)]);
    assert_eq!(seen.cells("boss_destination"), []);
    let waits = (0..30).map(|_| {
        play(&mut episode, ".");
        see(&episode)
    });
    let seen = { waits }.find(|it| !it.cells("path_mark").is_empty()).unwrap();
    assert_eq!(seen.cells("boss_destination").len(), 1);
}

#[test]
fn a_small_stage_of_the_adventure_is_padded_with_wall() {
    let seen = see(&begin("bomberman adventure", "", &[]));
    assert_eq!(seen.shape[1..], [13, 21]);
    let beyond = |cell: &&(_, _, _)| cell.0 >= 15 || cell.1 >= 11;
    let count = |plane| seen.cells(plane).iter().filter(beyond).count();
    assert_eq!((count("wall"), count("soft_wall")), (21 * 13 - 15 * 11, 0));
}

#[test]
fn every_built_in_board_fits_the_shape_of_its_mode() {
    let modes =
        [("pacman arcade", 4), ("bomberman", 50), ("bomberman adventure", 25)];
    for (mode, stages) in modes {
        let shape = Observer::new(&scenario(mode, "", &[])).grid_shape();
        for stage in 1..=stages {
            let episode = begin(mode, "", &[&format!("stage={stage}")]);
            let mut json = Vec::new();
            episode.session().write_json(&mut json).unwrap();
            let json: serde_json::Value =
                serde_json::from_slice(&json).unwrap();
            let rows = json["board"].as_array().unwrap();
            assert!(rows.len() <= shape[1]);
            assert!(rows[0].as_str().unwrap().len() <= shape[2]);
            assert_eq!(Observer::of(episode.session()).grid_shape(), shape);
        }
    }
}

#[test]
fn generated_levels_have_the_shape_of_their_scenario() {
    for mode in Mode::all() {
        for size in [None, Some((23, 17))] {
            let level = LevelSpec::Generated { size, options: [].into() };
            let spec = ScenarioSpec { level, ..spec(mode.game(), mode.name()) };
            let scenario = Scenario::new(&spec).unwrap();
            assert_eq!(
                Observer::of(&scenario.start(1).unwrap()).grid_shape(),
                Observer::new(&scenario).grid_shape()
            );
        }
    }
}
