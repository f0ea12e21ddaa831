//! The number of bombers, the options of a match, and both in replays.

use laberinto_bots::Masher;
use laberinto_rules::bomberman::battle::{Battle, party_options};
use laberinto_rules::replay::{Replay, ReplayError, Tape};
use laberinto_rules::{Game, Options, Outcome, Setup, Timer};

use super::{Match, STAY, corridor, setup, with_options};

#[test]
fn two_to_eight_play_as_far_as_the_board_has_starts() {
    let setup = setup(&corridor("", "#PPPPPPPP#"));
    for (asked, players) in [(0, 2), (2, 2), (5, 5), (8, 8), (99, 8)] {
        let play = Match::start(&setup.clone().with_players(asked));
        assert_eq!(play.players(), players);
    }
    assert_eq!(Match::start(&Setup::default().with_players(8)).players(), 4);
}

#[test]
fn fewer_bombers_than_starts_take_the_outer_ones_in_opposite_pairs() {
    let setup = setup("#######\n#P P P#\n#P   P#\n#P P P#\n#######");
    let cells =
        |count| Match::start(&setup.clone().with_players(count)).cells();
    assert_eq!(cells(2), [(1, 1), (5, 3)]);
    assert_eq!(cells(4), [(1, 1), (5, 1), (1, 3), (5, 3)]);
    assert_eq!(cells(6), [(1, 1), (5, 1), (1, 2), (5, 2), (1, 3), (5, 3)]);
}

#[test]
fn wins_says_how_many_rounds_win_the_match() {
    for wins in 1..=5 {
        let mut play = Match::with(&format!("wins={wins}"), "#P#P#");
        for _ in 0..wins {
            assert_eq!(play.outcome(), Outcome::Playing);
            play.keys(STAY);
        }
        assert_eq!((play.wins_needed(), play.winner()), (wins, Some(1)));
    }
}

#[test]
fn time_replaces_the_levels_own_and_the_walls_keep_to_it() {
    let play = Match::with("time=300", &corridor("time = 45", "#P#P#"));
    assert_eq!(play.round().clock(), Timer::seconds(300));
    assert_eq!(play.round().until_closing(), Timer::seconds(270));
}

#[test]
fn the_party_preset_has_party_items_and_revenge_and_no_teams() {
    assert_eq!(
        Vec::from_iter(party_options().iter()),
        [("items", "party"), ("revenge", "on"), ("time", "120"), ("wins", "3")]
    );
}

#[test]
fn a_value_is_stored_in_its_standard_spelling() {
    let mut options = Options::default();
    for (name, value) in
        [(" Teams", "1, 2 ,2"), ("ITEMS", "Party"), ("wins", "02")]
    {
        options.set(Battle::OPTIONS, name, value).unwrap();
    }
    assert_eq!(
        Vec::from_iter(options.iter()),
        [("items", "party"), ("teams", "1,2,2"), ("wins", "2")]
    );
}

#[test]
fn each_option_changes_the_checksum_and_the_cast_does_not() {
    let checksum = |setup: Setup| Battle::new(&setup).unwrap().checksum();
    let classic = checksum(Setup::default());
    for option in
        ["items=party", "teams=1,1,2,2", "wins=2", "time=99", "revenge=on"]
    {
        assert_ne!(checksum(with_options(Setup::default(), option)), classic);
    }
    let cast = Setup::default().with_cast(vec![7, 200]);
    let play = Match::start(&cast);
    assert_eq!([0, 1, 2].map(|one| play.bomber(one).character), [7, 0, 2]);
    assert_eq!(checksum(cast), classic);
}

#[test]
fn a_replay_keeps_eight_players_their_options_and_their_cast() {
    let arena = setup(&corridor("", "#P:P>P@P@P)PKP*P#")).with_players(8);
    let options = "items=party revenge=on teams=1,2,3,4,1,2,3,4";
    let setup = with_options(arena, options).with_cast(vec![7, 6, 5]);
    let mut battle = Battle::new(&setup).unwrap();
    let mut tape = Tape::new(&battle);
    let mut mashers = [0, 1, 2, 3, 4, 5, 6, 7].map(Masher::new);
    for _ in 0..700 {
        let inputs = mashers.each_mut().map(|masher| masher.next().unwrap());
        tape.step(&mut battle, &inputs);
    }
    let file =
        String::from_utf8(Replay::new(&setup, &tape).to_bytes()).unwrap();
    let (read, tape) =
        Replay::read(file.as_bytes()).unwrap().verify::<Battle>().unwrap();
    assert_eq!(read, setup);
    assert_eq!(tape.seek(tape.ticks()).checksum(), battle.checksum());
    for (old, new) in [(r#""on""#, r#""off""#), ("    7,", "    4,")] {
        let altered = file.replace(old, new);
        assert_eq!(Replay::read(altered.as_bytes()), Err(ReplayError::Altered));
    }
}

#[test]
fn a_replay_of_the_classic_battle_has_no_new_field() {
    let setup = Setup::default();
    let tape = Tape::new(&Battle::new(&setup).unwrap());
    let file =
        String::from_utf8(Replay::new(&setup, &tape).to_bytes()).unwrap();
    assert!(!file.contains("options") && !file.contains("cast"), "{file}");
}
