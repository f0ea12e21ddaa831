//! What a Bomberman level file may hold.

use laberinto_rules::bomberman::{Event, Story};
use laberinto_rules::level::{Cause, Level, Problem, Reading};
use laberinto_rules::{Game, Outcome, Setup};

use super::{BLAST_OVER, Bomberman, walled};

fn read(file: &str) -> Result<Reading, Problem> {
    Level::read(file.as_bytes(), Story::LEGEND)
}

/// Each warning about `file`, as it is printed.
fn warnings(file: &str) -> Vec<String> {
    read(file).unwrap().warnings.iter().map(Problem::to_string).collect()
}

#[test]
fn every_symbol_is_read_in_either_case() {
    for row in ["%P. *+XSBRWFIDM#", "%p. *+xsbrwfidm#"] {
        Bomberman::on(&walled(row)).assert_row("#   *+XSBRWFIDM#");
    }
}

#[test]
fn the_digits_place_the_seven_enemies() {
    assert_eq!(
        Bomberman::on(&walled("#PX1234567#")).enemies("kind"),
        ["balloon", "onion", "barrel", "coin", "amoeba", "ghost", "bear"]
    );
}

#[test]
fn other_symbols_are_floor_with_a_warning() {
    for symbol in ['o', 'G', '-', '0', '8'] {
        let file = walled(&format!("#P{symbol}X#"));
        let warning = format!("line 2, column 3: unknown symbol '{symbol}'");
        assert_eq!(warnings(&file), [warning]);
        let play = Bomberman::from_file(&file, 0);
        play.assert_row("#  X#");
        assert_eq!(play.kinds(), []);
    }
}

#[test]
fn the_keys_set_the_starting_kit() {
    let play = Bomberman::on(
        "
        lives = 7
        bombs = 3
        range = 4
        time = 50
        wallpass = 1
        freeze = 5
        shield = 6
        detonator = 8
        mega = 9
        ####
        #PX#
        ####",
    );
    let kit = play.kit();
    assert_eq!((kit.bombs, kit.range, kit.wallpass), (3, 4, true));
    assert_eq!((play.lives(), play.store()), (7, [5, 6, 8, 9]));
    assert_eq!(play.round().clock().left(), 3000);
}

#[test]
fn with_no_keys_the_kit_is_that_of_the_story() {
    let (level, story) =
        (Bomberman::on(&walled("#PX#")), Bomberman::built_in(0));
    assert_eq!((level.kit(), level.lives()), (story.kit(), story.lives()));
    assert_eq!(level.round().clock(), story.round().clock());
}

#[test]
fn a_bad_value_is_refused() {
    for line in [
        "bombs = 0",
        "bombs = 11",
        "range = 0",
        "range = 11",
        "time = 0",
        "wallpass = 2",
        "freeze = -1",
        "shield = many",
        "detonator = 1.5",
        "mega = 99999999999",
    ] {
        let problem = read(&format!("{line}\n{}", walled("#PX#"))).unwrap_err();
        let Cause::BadValue { key, .. } = problem.cause else {
            panic!("{problem}");
        };
        assert!(line.starts_with(key));
    }
}

#[test]
fn a_level_with_no_door_is_refused() {
    assert_eq!(read(&walled("#P*1#")).unwrap_err().cause, Cause::NoDoor);
}

#[test]
fn only_hard_walls_shut_a_door_in() {
    assert_eq!(warnings(&walled("#P*+X#")), [""; 0]);
    assert_eq!(warnings(&walled(".P#X.")), [""; 0]);
    assert_eq!(
        warnings(&walled("#P#X#")),
        ["line 2, column 4: the door is shut in by hard walls"]
    );
}

#[test]
fn a_mega_bomb_opens_the_way_to_a_door_that_is_shut_in() {
    let mut play = Bomberman::corridor("mega = 1", "#P#X#");
    play.keys(&format!("4 {BLAST_OVER} right:30"));
    assert_eq!(play.outcome(), Outcome::Won);
}

#[test]
fn a_level_is_as_drawn_again_after_a_death() {
    let mut play = Bomberman::corridor("shield = 1\nmega = 2", "#X+P#B1 *#");
    let drawn = play.rows();
    play.keys(&format!("1+4 {BLAST_OVER} right:30 wait:450 space"));
    play.assert_row("#O   o  *#");
    play.wait_for(Event::Died);
    assert_eq!((play.rows(), play.enemy_cell(0)), (drawn, (6, 1)));
    play.assert_row("#X+ #B  *#");
    assert_eq!((play.bomber_cell(), play.score()), ((3, 1), 100));
}

#[test]
fn a_level_has_one_stage() {
    let level = read(&walled("#PX#")).unwrap().level;
    let refusal = Story::new(&Setup::default().on(level).at_stage(2));
    assert_eq!(refusal.unwrap_err().last, 1);
}

#[test]
fn the_world_key_is_told_and_changes_no_checksum() {
    let start = |settings: &str| {
        let file = format!("{settings}\n{}", walled("#P 1X#"));
        let mut setup = Setup::default();
        setup.level = Some(read(&file).unwrap().level);
        Story::new(&setup).unwrap()
    };
    let (plain, volcano) = (start(""), start("world = 5"));
    assert_eq!(plain.level_world(), Some(1));
    assert_eq!(volcano.level_world(), Some(5));
    assert_eq!(plain.checksum(), volcano.checksum());
}

#[test]
fn a_world_that_the_story_lacks_is_refused() {
    for world in [0, 6] {
        let file = format!("world = {world}\n{}", walled("#PX#"));
        assert!(read(&file).is_err(), "world {world}");
    }
}
