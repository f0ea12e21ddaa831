//! How each kind moves.

use laberinto_rules::bomberman::Kind;

use super::{BLAST_OVER, Bomberman, walled};

/// In how many of 200 games the enemy `kind`, drawn as `?`, first steps to
/// `cell`.
fn first_steps(drawing: &str, kind: &str, cell: (i32, i32)) -> usize {
    let board = drawing.replace('?', kind);
    let steps = (0..200).map(|seed| {
        Bomberman::drawn_with_seed(&board, seed).trail(31).get(1).copied()
    });
    steps.filter(|&step| step == Some(cell)).count()
}

#[test]
fn each_kind_has_its_speed() {
    for (kind, speed) in (1..).zip([2.0, 2.5, 3.0, 3.0, 1.0, 1.5, 4.0]) {
        let mut play = Bomberman::corridor("", &format!("#P#{kind}  #"));
        for _ in 0..3 {
            assert_eq!(play.speed("wait", |play| play.enemy(0)), speed);
        }
    }
}

#[test]
fn only_the_amoeba_and_the_ghost_cross_soft_and_steel_walls() {
    for kind in 1..=7 {
        for wall in ['*', '+'] {
            let row = format!("#P#{kind}{wall} #");
            let trail = Bomberman::corridor("", &row).trail(600);
            assert_eq!(trail.len() > 1, kind == 5 || kind == 6, "{row}");
        }
    }
}

#[test]
fn no_kind_crosses_a_hard_wall_or_stirs_when_shut_in() {
    for kind in 1..=7 {
        let mut play = Bomberman::corridor("", &format!("#P#{kind}# #"));
        play.keys("wait:300");
        assert_eq!(play.enemy(0).travelled, 0, "{kind}");
    }
}

#[test]
fn an_enemy_that_was_shut_in_comes_out_when_the_wall_falls() {
    for kind in [1, 2, 3, 4, 7] {
        let mut play = Bomberman::corridor("", &format!("#P*{kind}#"));
        play.keys(BLAST_OVER);
        assert_eq!(play.trail(20)[..2], [(3, 1), (2, 1)], "{kind}");
    }
}

#[test]
fn a_bomb_blocks_every_kind() {
    for kind in 1..=7 {
        let row = format!("# P  {kind}#");
        let mut play = Bomberman::corridor("detonator = 1", &row);
        play.keys("3+space left:15");
        let trail = play.trail(1200);
        assert_eq!(trail.iter().min(), Some(&(3, 1)), "{kind}");
        assert_eq!(play.lives(), 3);
    }
}

#[test]
fn an_enemy_turns_back_from_a_bomb_laid_just_ahead_of_it() {
    for kind in 1..=7 {
        let mut play = Bomberman::corridor("", &format!("#P{kind}#"));
        play.keys("wait:5 space");
        assert_eq!(play.trail(100), [(2, 1)], "{kind}");
        assert!(play.enemy(0).is_centred());
    }
}

#[test]
fn enemies_walk_over_tiles_the_door_and_each_other() {
    let mut play = Bomberman::corridor("", "# XPB77#");
    play.keys(BLAST_OVER);
    assert!(play.trail(280).contains(&(2, 1)));
    play.assert_row("# O !  #");
    assert_eq!(play.kinds(), [Kind::Bear; 2]);
}

#[test]
fn a_coin_takes_the_shortest_path_though_it_first_leads_away() {
    for seed in 0..20 {
        let mut play = Bomberman::drawn_with_seed(
            "
            #######
            #     #
            # ### #
            #P*4  #
            # # # #
            # # # #
            #     #
            #######",
            seed,
        );
        play.keys("2");
        let down = [(3, 3), (3, 4), (3, 5), (3, 6), (2, 6)];
        let up = [(1, 6), (1, 5), (1, 4), (1, 3)];
        assert_eq!(play.trail(160), [&down[..], &up].concat());
    }
}

#[test]
fn a_coin_goes_round_a_bomb() {
    let mut play = Bomberman::drawn(
        "
        detonator = 1
        ######
        # P 4#
        # ## #
        #    #
        ######",
    );
    play.keys("3+space left:15");
    play.wait_until(|play| play.enemy_cell(0) == (4, 2));
    let round = [(4, 2), (4, 3), (3, 3), (2, 3), (1, 3), (1, 2)];
    assert_eq!(play.trail(105), round);
}

#[test]
fn an_onion_makes_for_a_player_in_its_column_and_a_barrel_in_its_row() {
    let column = "#####\n##P##\n## ##\n# ? #\n## ##\n#####";
    let row = "######\n### ##\n#P ? #\n### ##\n######";
    // By chance alone, a quarter of the 200 would step towards him.
    for (kind, in_column, in_row) in [
        ("1", 40..85, 40..85),
        ("2", 115..165, 30..75),
        ("3", 30..75, 115..165),
        ("5", 150..185, 150..185),
        ("6", 40..85, 40..85),
        ("7", 200..201, 200..201),
    ] {
        assert!(in_column.contains(&first_steps(column, kind, (2, 2))));
        assert!(in_row.contains(&first_steps(row, kind, (2, 2))));
    }
}

#[test]
fn every_kind_left_to_itself_roams_the_whole_of_its_pen() {
    for kind in 1..=7 {
        let pen = format!("#{kind}    ###\n# # # ###\n#     ###");
        let board = format!("time = 999\n#########\n{pen}\n#######P#");
        let mut cells = Bomberman::drawn(&board).trail(20_000);
        cells.sort_unstable();
        cells.dedup();
        assert_eq!(cells.len(), 13, "{kind}");
    }
}

#[test]
fn the_seed_decides_where_an_enemy_goes() {
    let board = walled("#P#    1    #");
    let trail = |seed| Bomberman::drawn_with_seed(&board, seed).trail(300);
    assert_eq!(trail(0), trail(0));
    assert!((1..10).any(|seed| trail(seed) != trail(0)));
}
