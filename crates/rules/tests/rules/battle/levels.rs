//! Arenas from level files.

use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::level::{Cause, Level};
use laberinto_rules::{Game, Timer};

use super::{Match, corridor, setup};

/// The cause and the column of each warning about a corridor.
fn warnings(settings: &str, row: &str) -> Vec<(Cause, usize)> {
    let file = corridor(settings, row);
    let reading = Level::read(file.as_bytes(), Battle::LEGEND).unwrap();
    let warnings = reading.warnings.into_iter();
    warnings
        .map(|warning| (warning.cause, warning.place.unwrap().column))
        .collect()
}

#[test]
fn a_level_with_one_start_is_refused() {
    let refusal = Level::read(b"####\n# P#\n####", Battle::LEGEND).unwrap_err();
    assert_eq!(
        (refusal.cause, refusal.place.unwrap().column),
        (Cause::NoRival, 3)
    );
}

#[test]
fn a_ninth_start_is_floor_with_a_warning() {
    assert_eq!(warnings("", "#PPPPPPPPP#"), [(Cause::TooManyPlayers(8), 10)]);
}

#[test]
fn the_first_four_starts_play_unless_more_are_asked_for() {
    let play = Match::start(&setup(&corridor("", "#PPPPP#")));
    assert_eq!(play.cells(), [(1, 1), (2, 1), (3, 1), (4, 1)]);
}

#[test]
fn what_only_the_story_uses_is_left_out_with_a_warning() {
    let unused = [('1', 3), ('X', 4), ('F', 5)]
        .map(|(symbol, column)| (Cause::NotInBattle(symbol), column));
    assert_eq!(warnings("", "#P1XFP#"), unused);
    let play = Match::start(&setup(&corridor("", "#P1XFP#")));
    assert_eq!(play.rows()[1], "#  ** #");
    assert_eq!(
        warnings("lives = 2", "#PP#"),
        [(Cause::UnknownKey("lives".into()), 1)]
    );
}

#[test]
fn a_level_is_played_as_drawn_whatever_the_seed() {
    let drawing = "#######\n#P***R#\n#*****#\n#B*+*P#\n#######";
    (0..4).for_each(|seed| Match::seeded(drawing, seed).assert_shows(drawing));
}

#[test]
fn the_keys_give_every_bomber_his_kit() {
    let keys =
        "bombs = 3\nrange = 4\nwallpass = 1\nshield = 2\nmega = 1\ntime = 45";
    let play = Match::corridor(keys, "#PP#");
    assert_eq!(play.round().clock(), Timer::seconds(45));
    for bomber in play.round().bombers() {
        let kit = bomber.kit;
        assert_eq!((kit.bombs, kit.range, kit.wallpass), (3, 4, true));
        assert_eq!(
            (bomber.shield, bomber.armed().mega),
            (Timer::seconds(20), true)
        );
    }
}

#[test]
fn the_world_key_is_told_and_changes_no_checksum() {
    let [plain, glacier] = ["", "world = 3"].map(|settings| {
        Battle::new(&setup(&corridor(settings, "#P P#"))).unwrap()
    });
    assert_eq!(glacier.level_world(), Some(3));
    assert_eq!(plain.checksum(), glacier.checksum());
}

#[test]
fn the_keys_kick_and_punch_put_those_in_the_starting_kit() {
    for (keys, powers) in [
        ("", (false, false)),
        ("kick = 1\npunch = 0", (true, false)),
        ("Punch = 1", (false, true)),
    ] {
        let kit = Match::corridor(keys, "#PP#").bomber(1).kit;
        assert_eq!((kit.kick, kit.punch), powers);
    }
    let refusal = Level::read(b"kick = 2\n#PP#", Battle::LEGEND).unwrap_err();
    let cause = Cause::BadValue { key: "kick", least: 0, most: 1 };
    assert_eq!(refusal.cause, cause);
}

#[test]
fn the_partys_symbols_are_read_in_either_case_and_printed_back() {
    let play = Match::corridor("", "#Pkhnlc:^<v>a(y)@@&&$$??P#");
    assert_eq!(play.rows()[1], "# KHNLC:^<V>A(Y)@@&&$$?? #");
}

#[test]
fn a_warp_hole_with_no_partner_is_floor_with_a_warning() {
    let unpaired = [('@', 6), ('&', 4)]
        .map(|(symbol, column)| (Cause::UnpairedHole(symbol), column));
    assert_eq!(warnings("", "#P@&@@P#"), unpaired);
    let play = Match::start(&setup(&corridor("", "#P@&@@P#")));
    assert_eq!(play.rows()[1], "# @ @  #");
}

#[test]
fn a_title_that_is_spelt_with_the_partys_symbols_is_still_a_title() {
    for title in ["KING", "rink", "# PLAY #", "v2", "CLASH?"] {
        let play = Match::corridor(title, "#P P#");
        assert_eq!(play.rows().len(), 3, "{title}");
    }
}

#[test]
fn a_start_that_hard_walls_keep_from_the_others_is_warned_of() {
    assert_eq!(warnings("", "#P#P P#"), [(Cause::StartWalledOff, 2)]);
    assert_eq!(warnings("", "#P P#P#"), [(Cause::StartWalledOff, 6)]);
    for row in ["#P*+P#", "_P#P_", "#P@#@P#"] {
        assert_eq!(warnings("", row), [], "{row}");
    }
}
