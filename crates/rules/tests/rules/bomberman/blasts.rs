//! The shape of a blast, how long it burns, and the walls that it meets.

use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::{Event, Terrain, Wall};

use super::{BLAST, BLAST_OVER, Bomberman};

/// What fills the cell at `x` in a corridor.
fn terrain(play: &Bomberman, x: i32) -> Terrain {
    play.field().terrain()[Cell::new(x, 1)]
}

#[test]
fn a_blast_is_a_cross_as_long_as_the_range() {
    let mut play = Bomberman::drawn(
        "
        range = 2
        #########
        #       #
        #       #
        #       #
        #   P   #
        #       #
        #       #
        #       #
        #########",
    );
    play.keys(BLAST);
    play.assert_field(
        "
        #########
        #       #
        #   ~   #
        #   ~   #
        # ~~~~~ #
        #   ~   #
        #   ~   #
        #       #
        #########",
    );
}

#[test]
fn a_flame_burns_for_30_ticks() {
    let mut play = Bomberman::corridor("", "#  P  #");
    play.keys(&format!("{BLAST} wait:29"));
    play.assert_row("# ~~~ #");
    play.keys("wait");
    play.assert_row("#     #");
}

#[test]
fn a_flame_going_out_leaves_a_later_one_on_its_cell() {
    let mut play = Bomberman::corridor("bombs = 2", "#P    #");
    play.keys("2+space+right:23 space wait:127");
    play.assert_row("# ~~~ #");
    play.keys("wait:22");
    play.assert_row("# ~~~ #");
    play.keys("wait");
    play.assert_row("#     #");
}

#[test]
fn a_flame_tells_which_ways_its_arm_goes_on() {
    let mut play = Bomberman::corridor("range = 2", "#P   #");
    play.keys(BLAST);
    let joins = play.field().flames().iter().map(|flame| {
        (flame.cell.x, Direction::ALL.map(|way| u8::from(flame.joins(way))))
    });
    assert_eq!(
        Vec::from_iter(joins),
        [(1, [1, 1, 1, 1]), (2, [0, 1, 0, 1]), (3, [0, 1, 0, 0])]
    );
}

#[test]
fn a_bomb_foretells_the_cells_that_it_will_strike() {
    let mut play = Bomberman::corridor("range = 3", "# P **#");
    play.keys("space");
    let reach = play.field().reach_of(&play.field().bombs()[0]);
    assert_eq!(Vec::from_iter(reach.map(|cell| cell.x)), [2, 1, 3, 4]);
}

#[test]
fn an_arm_breaks_the_first_soft_wall_and_no_hard_one() {
    let mut play = Bomberman::corridor("range = 9", "#*# P ** #");
    play.keys(BLAST);
    play.assert_row("#*#~~~~* #");
    assert_eq!(play.count(Event::WallBroken(Cell::new(6, 1), Wall::Soft)), 1);
    play.keys("wait:30");
    play.assert_row("#*#    * #");
}

#[test]
fn a_falling_wall_is_solid_until_its_flame_is_out() {
    let mut play = Bomberman::corridor("", "#P* #");
    play.keys(&format!("{BLAST} right:29"));
    assert!(play.bomber().is_centred());
    play.keys("right:30");
    assert_eq!(play.bomber_cell(), (3, 1));
}

#[test]
fn a_chain_breaks_only_the_first_of_two_walls() {
    let mut play = Bomberman::corridor("bombs = 2\nrange = 5", "#P **#");
    play.keys("2+space right:15 space wait:150");
    play.assert_row("#   *#");
}

#[test]
fn a_falling_wall_stops_a_later_blast() {
    let mut play = Bomberman::corridor("range = 5", "#P**#");
    play.keys(&format!("{BLAST} space wait:30"));
    play.assert_row("#  *#");
}

#[test]
fn steel_cracks_twice_and_falls_at_the_third_explosion() {
    let mut play = Bomberman::corridor("range = 3", "#P+*#");
    for hits in 1..=2 {
        play.keys(BLAST);
        play.assert_row("#~+*#");
        assert_eq!(terrain(&play, 2), Terrain::Wall(Wall::Steel(hits)));
        assert_eq!(
            play.count(Event::SteelCracked(Cell::new(2, 1))),
            usize::from(hits)
        );
        play.keys("wait:30");
    }
    play.keys(BLAST_OVER);
    play.assert_row("#  *#");
}

#[test]
fn steel_counts_a_chain_once_from_however_many_sides() {
    let mut play = Bomberman::drawn(
        "
        bombs = 4
        range = 2
        #####
        #P +#
        #   #
        #####",
    );
    play.keys("2+space+right:15 space+down:15 space+right:15 space wait:75");
    assert_eq!(play.exploded().len(), 4);
    play.keys("wait:30");
    assert_eq!(terrain(&play, 3), Terrain::Wall(Wall::Steel(1)));
}
