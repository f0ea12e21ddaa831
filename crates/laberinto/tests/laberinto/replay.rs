//! Bots' games recorded, verified, filmed and refused.

use std::collections::HashMap;
use std::convert::Infallible;
use std::fs::{self, File};

use laberinto_arcade::{Language, Recording};
use laberinto_media::picture::Colour;
use laberinto_rules::replay::MOST_BYTES;

use crate::support::Shell;

const GAMES: [&str; 3] = ["pacman", "bomberman", "tomjerry"];

/// With five seconds of the bot's play at `game` in `game.replay`.
fn recorded(game: &str) -> Shell {
    let shell = Shell::new();
    let flags = "--bot --ticks 300 --record game.replay";
    shell.run(&format!("sim {game} {flags}")).state();
    shell
}

/// What each frame of `game.gif` leaves on the screen.
fn frames(shell: &Shell) -> Vec<Vec<[u8; 3]>> {
    let file = File::open(shell.path("game.gif")).unwrap();
    let mut decoder = gif::Decoder::new(file).unwrap();
    let (mut shown, mut frames) = (vec![[0; 3]; 640 * 360], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!((frame.width, frame.height, frame.delay), (640, 360, 5));
        let colours = frame.palette.as_ref().unwrap().as_chunks().0;
        for (pixel, &entry) in shown.iter_mut().zip(frame.buffer.iter()) {
            if Some(entry) != frame.transparent {
                *pixel = colours[usize::from(entry)];
            }
        }
        frames.push(shown.clone());
    }
    frames
}

/// How many pixels of `frame` cannot be exact: those that differ from the frame
/// `before` it, and have none of the 255 commonest colours among them.
fn beyond_a_palette(frame: &[[u8; 3]], before: Option<&Vec<[u8; 3]>>) -> usize {
    let mut counts: HashMap<[u8; 3], usize> = HashMap::new();
    for (index, &colour) in frame.iter().enumerate() {
        if before.is_none_or(|before| before[index] != colour) {
            *counts.entry(colour).or_default() += 1;
        }
    }
    let mut counts = Vec::from_iter(counts.into_values());
    counts.sort_unstable();
    counts.iter().rev().skip(255).sum()
}

#[test]
fn a_recorded_game_verifies_to_the_state_that_it_ended_in() {
    for game in GAMES {
        let shell = Shell::new();
        let flags = "--bot --seed 7 --ticks 1500 --record game.replay";
        let played = shell.run(&format!("sim {game} {flags}")).state();
        assert_eq!(shell.run("replay game.replay --verify").state(), played);
    }
}

#[test]
fn a_bot_wins_a_level_and_its_replay_needs_no_level_file() {
    let shell = Shell::with_level("#######\n#. P .#\n#######");
    let played = shell.sim("--bot --record game.replay").state();
    assert_eq!(played["outcome"], "won");
    fs::remove_file(shell.path("level.lay")).unwrap();
    assert_eq!(shell.run("replay game.replay --verify").state(), played);
}

#[test]
fn the_replays_of_the_fixtures_still_match_their_checksums() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
    for (name, ticks) in [
        ("pacman", 2_885),
        ("pacman-arcade", 18_000),
        ("bomberman", 40_000),
        ("bomberman-battle", 17_463),
        ("bomberman-party", 9_000),
        ("bomberman-teams", 9_000),
        ("tomjerry", 9_557),
    ] {
        let command = format!("replay '{folder}/{name}.replay' --verify");
        assert_eq!(Shell::new().run(&command).state()["tick"], ticks);
    }
}

#[test]
fn a_gif_shows_what_the_player_saw_in_the_span_asked_for() {
    for game in GAMES {
        let shell = recorded(game);
        shell
            .run("replay game.replay --gif game.gif --from 1 --to 0:01.5")
            .assert_refused(0, &[]);
        let bytes = fs::read(shell.path("game.replay")).unwrap();
        let mut recording = Recording::read(&bytes).unwrap();
        recording.seek(60);
        let frames = frames(&shell);
        let mut compared = 0;
        let filmed = recording.film(90, 3, Language::English, |canvas, _| {
            let seen: Vec<[u8; 3]> = canvas
                .pixels()
                .iter()
                .map(|&pixel| Colour(pixel).channels())
                .collect();
            let before = frames[..compared].last();
            let pairs = seen.iter().zip(&frames[compared]);
            let wrong = pairs.filter(|(seen, shown)| seen != shown).count();
            let unavoidable = beyond_a_palette(&seen, before);
            assert_eq!(wrong, unavoidable, "{game}, frame {compared}");
            assert!(wrong < seen.len() / 50, "{game}, frame {compared}");
            compared += 1;
            Ok::<(), Infallible>(())
        });
        assert_eq!((filmed, compared, frames.len()), (Ok(()), 11, 11));
    }
}

#[test]
fn a_span_that_is_empty_or_no_time_is_wrong_usage() {
    let shell = recorded("pacman");
    for (span, words) in [
        ("--from 3 --to 2", "lasts 5.0 s"),
        ("--from 99", "lasts 5.0 s"),
        ("--to soon", "soon"),
        ("--from nan", "nan"),
    ] {
        shell
            .run(&format!("replay game.replay --gif game.gif {span}"))
            .assert_refused(2, &[words]);
        assert!(!shell.path("game.gif").exists());
    }
}

#[test]
fn a_gif_is_not_written_over_its_own_replay() {
    let shell = recorded("pacman");
    shell
        .run("replay game.replay --gif ./game.replay")
        .assert_refused(2, &["`--gif` would replace `game.replay`"]);
    assert_eq!(shell.run("replay game.replay --verify").state()["tick"], 300);
}

#[test]
fn a_file_that_cannot_be_read_or_written_is_named() {
    let shell = recorded("pacman");
    for command in [
        "replay nowhere/file --verify",
        "replay game.replay --gif nowhere/file",
        "sim pacman --bot --record nowhere/file",
        "play pacman --record nowhere/file",
    ] {
        shell.run(command).assert_refused(1, &["nowhere/file"]);
    }
}

#[test]
fn a_bad_replay_is_refused_with_its_cause_before_any_window_or_gif() {
    let shell = recorded("pacman");
    let good = fs::read_to_string(shell.path("game.replay")).unwrap();
    for (text, cause) in [
        (good[..good.len() / 2].to_owned(), "cut short"),
        (good.replace("\"seed\": 0", "\"seed\": 1"), "altered"),
        (good.replace("\"version\": 1", "\"version\": 99"), "newer version"),
        (" ".repeat(MOST_BYTES + 1), "larger than 8 MiB"),
        ("#P..#".to_owned(), "not a Laberinto replay"),
    ] {
        fs::write(shell.path("bad.replay"), text).unwrap();
        for flags in ["", "--verify", "--gif game.gif"] {
            shell
                .run(&format!("replay bad.replay {flags}"))
                .assert_refused(1, &[cause, "bad.replay"]);
        }
        assert!(!shell.path("game.gif").exists());
    }
}
