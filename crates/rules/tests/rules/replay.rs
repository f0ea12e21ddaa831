//! Tapes and replay files: what comes back, and what is refused.

use laberinto_bots::Masher;
use laberinto_rules::board::Direction;
use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::level::Level;
use laberinto_rules::pacman::{Standard, arcade};
use laberinto_rules::replay::{MOST_BYTES, Replay, ReplayError, Tape};
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{
    Checksum, Game, Input, MOST_PLAYERS, Random, RulesVersion, Setup,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::SECOND;

/// A Bomberman level that lasts: nobody dies for long, and nobody wins.
const ENDLESS: &str = "name = \"Añejo\" <b>\nlives = 99\nshield = 999\n\
    ### ###\n_P  *X_\n### ###\n# 1 #7#\n### ###";

/// A game played with `inputs` for the first player: its tape, and its checksum
/// at every tick.
fn taped<G: Game>(
    setup: &Setup,
    inputs: impl Iterator<Item = Input>,
) -> (Tape<G>, Vec<Checksum>) {
    taped_by_all(setup, inputs.map(|input| [input]))
}

/// The same, with inputs for several players.
fn taped_by_all<G: Game, const PLAYERS: usize>(
    setup: &Setup,
    inputs: impl Iterator<Item = [Input; PLAYERS]>,
) -> (Tape<G>, Vec<Checksum>) {
    let mut game = G::new(setup).unwrap();
    let (mut tape, mut checksums) = (Tape::new(&game), vec![game.checksum()]);
    for inputs in inputs {
        tape.step(&mut game, &inputs);
        checksums.resize(game.status().tick as usize + 1, game.checksum());
    }
    (tape, checksums)
}

/// Random inputs for every player.
fn mashers(seed: u64) -> impl Iterator<Item = [Input; MOST_PLAYERS]> {
    let mut mashers = [0, 1, 2, 3].map(|player| Masher::new(seed ^ player));
    std::iter::repeat_with(move || {
        mashers.each_mut().map(|masher| masher.next().unwrap())
    })
}

fn endless() -> Setup {
    Setup::default()
        .on(Level::read(ENDLESS.as_bytes(), Story::LEGEND).unwrap().level)
}

/// The file of 25 seconds of Bomberman on [`ENDLESS`].
fn file() -> String {
    let (tape, _) = taped::<Story>(&endless(), Masher::new(1).take(1500));
    String::from_utf8(Replay::new(&endless(), &tape).to_bytes()).unwrap()
}

fn refusal(text: impl AsRef<[u8]>) -> Option<ReplayError> {
    Replay::read(text.as_ref())
        .and_then(|replay| replay.verify::<Story>())
        .err()
}

/// Seeking, a clone, a rewound game played over, and the file all agree.
fn check_agreement<G: Game>(seed: u64, share: f64) {
    let setup = Setup::default().seeded(seed);
    let (tape, checksums) =
        taped_by_all::<G, _>(&setup, mashers(seed).take(1400));
    let tick = (f64::from(tape.ticks()) * share) as u32;
    let (mut rewound, mut retaped) = (tape.seek(tick), tape.clone());
    let mut clone = rewound.clone();
    let inputs = mashers(seed).skip(tick as usize);
    for (inputs, &checksum) in inputs.zip(&checksums[tick as usize..]) {
        assert_eq!(
            (rewound.checksum(), clone.checksum()),
            (checksum, checksum)
        );
        retaped.step(&mut rewound, &inputs);
        clone.step(&inputs);
    }
    retaped.cut(tape.ticks());
    let bytes = Replay::new(&setup, &retaped).to_bytes();
    assert_eq!(bytes, Replay::new(&setup, &tape).to_bytes());
    let (read_setup, read) =
        Replay::read(&bytes).unwrap().verify::<G>().unwrap();
    assert_eq!(read_setup, setup);
    assert_eq!(read.seek(tick).checksum(), checksums[tick as usize]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn clone_rewind_and_replay_give_the_same_checksums(
        seed: u64,
        share in 0.0..1.0,
    ) {
        check_agreement::<Standard>(seed, share);
        check_agreement::<arcade::Arcade>(seed, share);
        check_agreement::<Story>(seed, share);
        check_agreement::<Battle>(seed, share);
        check_agreement::<Chase>(seed, share);
    }
}

#[test]
fn playing_on_from_a_rewind_records_over_what_followed() {
    let (mut tape, _) = taped::<Story>(&endless(), Masher::new(1).take(1300));
    let mut game = tape.seek(590);
    for input in Masher::new(2).take(20) {
        tape.step(&mut game, &[input]);
    }
    assert_eq!(tape.ticks(), 610);
    assert_eq!(tape.seek(u32::MAX).checksum(), game.checksum());
    assert_eq!(refusal(Replay::new(&endless(), &tape).to_bytes()), None);
}

#[test]
fn a_replay_is_verified_in_parts_of_the_size_that_the_caller_chooses() {
    let replay = Replay::read(file().as_bytes()).unwrap();
    let mut verifier = replay.verifier::<Story>().unwrap();
    for played in [700, 1400, 1500] {
        verifier.advance(700).unwrap();
        assert_eq!(verifier.progress(), (played, 1500));
    }
    let (setup, tape) = verifier.finish().unwrap();
    assert_eq!(Replay::new(&setup, &tape), replay);
}

#[test]
fn a_replay_holds_its_level() {
    let replay = Replay::read(file().as_bytes()).unwrap();
    assert_eq!(replay.verify::<Story>().unwrap().0, endless());
}

#[test]
fn a_replay_is_played_by_the_rules_that_it_was_recorded_with() {
    let file = b"time = 2\n#########\n#P#X    #\n#########";
    let level = Level::read(file, Story::LEGEND).unwrap().level;
    for (rules, lives) in [(RulesVersion::V1, 2), (RulesVersion::V2, 3)] {
        let setup = Setup::default().on(level.clone()).with_rules(rules);
        let (tape, _) = taped::<Story>(&setup, [Input::NONE; 200].into_iter());
        let replay = Replay::read(&Replay::new(&setup, &tape).to_bytes());
        let (read_setup, tape) = replay.unwrap().verify::<Story>().unwrap();
        assert_eq!(read_setup, setup);
        assert_eq!(tape.seek(200).status().lives, lives);
    }
}

#[test]
fn ten_minutes_take_under_50_kb_even_if_the_keys_never_rest() {
    let mut random = Random::new(3);
    let jitter = std::iter::repeat_with(move || {
        Input::NONE.holding(random.pick(Direction::ALL.into_iter()).unwrap())
    });
    let wall = "#".repeat(400);
    let far = format!(
        "{wall}
#P{}.#
{wall}",
        " ".repeat(396)
    );
    let level = Level::read(far.as_bytes(), Chase::LEGEND);
    let setup = Setup::default().on(level.unwrap().level);
    let players: [Box<dyn Iterator<Item = Input>>; 2] =
        [Box::new(Masher::new(3)), Box::new(jitter)];
    for inputs in players {
        let (tape, _) =
            taped::<Chase>(&setup, inputs.take(600 * SECOND as usize));
        assert_eq!(tape.ticks(), 600 * SECOND);
        assert!(Replay::new(&setup, &tape).to_bytes().len() < 50_000);
    }
}

#[test]
fn a_replay_cut_anywhere_is_refused_as_cut_short() {
    let file = file();
    for length in 0..file.trim_end().len() {
        assert_eq!(
            refusal(&file.as_bytes()[..length]),
            Some(ReplayError::CutShort),
            "{length}"
        );
    }
}

#[test]
fn a_change_to_any_letter_or_digit_is_refused() {
    let file = file().into_bytes();
    for place in (0..file.len()).filter(|&at| file[at].is_ascii_alphanumeric())
    {
        let mut changed = file.clone();
        changed[place] ^= 1;
        assert!(Replay::read(&changed).is_err(), "at byte {place}");
    }
    assert_eq!(
        refusal(self::file().replace("\"seed\": 0", "\"seed\": 1")),
        Some(ReplayError::Altered)
    );
}

#[test]
fn a_newer_format_or_newer_rules_are_refused_as_newer() {
    for (field, now) in [("version", 1), ("rules", 2)] {
        let newer = file().replace(
            &format!("\"{field}\": {now}"),
            &format!("\"{field}\": {}, \"more\": []", now + 1),
        );
        assert_eq!(refusal(newer), Some(ReplayError::Newer));
    }
}

#[test]
fn other_files_and_huge_ones_are_told_apart() {
    for other in ["#####\n#P..#", "{\"version\": 9}", "\u{89}PNG"] {
        assert_eq!(refusal(other), Some(ReplayError::NotAReplay), "{other}");
    }
    assert_eq!(
        refusal(vec![b' '; MOST_BYTES + 1]),
        Some(ReplayError::TooLarge)
    );
}

#[test]
fn a_replay_does_not_verify_as_another_game() {
    let replay = Replay::read(file().as_bytes()).unwrap();
    assert_eq!(replay.verify::<Chase>().err(), Some(ReplayError::OtherGame));
}

#[test]
fn a_replay_saved_by_notepad_still_plays() {
    let text = file().replace('\n', "\r\n");
    assert!(text.contains("Añejo"));
    let marked = format!("\u{feff}{text}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        marked.encode_utf16().flat_map(bytes).collect()
    };
    for (encoding, bytes) in [
        ("UTF-8", text.clone().into_bytes()),
        ("UTF-8 with BOM", marked.clone().into_bytes()),
        ("ANSI", encoding_rs::WINDOWS_1252.encode(&text).0.into()),
        ("UTF-16 LE", utf16(u16::to_le_bytes)),
        ("UTF-16 BE", utf16(u16::to_be_bytes)),
    ] {
        assert_eq!(refusal(bytes), None, "{encoding}");
    }
}

#[test]
fn a_game_that_goes_otherwise_is_caught_by_the_checksums() {
    let (tape, _) = taped::<Story>(&Setup::default(), Masher::new(1).take(99));
    let mislabelled = Replay::new(&Setup::default().seeded(1), &tape);
    assert_eq!(refusal(mislabelled.to_bytes()), Some(ReplayError::Diverged(0)));
}
