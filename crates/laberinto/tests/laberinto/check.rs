//! `laberinto check`, and files that have no end.

use std::fs;

use crate::support::Shell;

#[test]
fn a_good_level_gets_one_line_of_facts() {
    let shell = Shell::with_level("name = Hall\n######\n P.oG_\n######");
    let run = shell.run("check pacman level.lay");
    let facts = "6 × 3, 1 dot, 1 big dot, 1 ghost, 1 tunnel";
    assert_eq!(run.output, format!("level.lay (Hall): {facts}\n"));
    assert_eq!((run.status, run.errors.as_str()), (Some(0), ""));
}

#[test]
fn every_file_is_checked_whatever_came_before_it() {
    let shell = Shell::with_level("#PX1#");
    fs::write(shell.path("bad.txt"), "#P*1#").unwrap();
    let run = shell.run("check bomberman bad.txt gone.txt level.lay");
    run.assert_says(1, &["bad.txt", "no door", "gone.txt", "2 of 3"]);
    assert!(run.output.starts_with("level.lay: 5 × 1"), "{run:?}");
}

#[test]
fn a_warning_marks_the_column_and_says_how_to_mend_it() {
    let shell = Shell::with_level("######\n#P.ñ?#\n######");
    let marked = "2 | #P.ñ?#\n  |     ^\n";
    let run = shell.run("check tomjerry level.lay");
    run.assert_says(0, &["level.lay:2:5", marked, "help: use one of"]);
    let run = shell.run("check tomjerry level.lay --lang es");
    run.assert_says(0, &[marked, "símbolo"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_huge_or_endless_file_is_refused_in_little_memory() {
    let shell = Shell::new();
    let huge = fs::File::create(shell.path("huge.lay")).unwrap();
    huge.set_len(1 << 30).unwrap();
    for file in ["huge.lay", "/dev/zero", "/dev/stdin"] {
        let script = "ulimit -v 262144; \
            yes '#P.#' | timeout 20 \"$0\" check pacman \"$1\" --lang en";
        let mut command = std::process::Command::new("sh");
        command
            .args(["-c", script, env!("CARGO_BIN_EXE_laberinto"), file])
            .current_dir(shell.path(""));
        let run = crate::support::Run::of(&mut command);
        run.assert_refused(1, &[file, "2 MiB"]);
    }
}

#[test]
fn the_terminal_does_not_group_digits() {
    let level = format!("P\n{}", format!("{}\n", ".".repeat(100)).repeat(12));
    let run = Shell::with_level(&level).run("check pacman level.lay");
    assert!(run.output.contains(" 1200 dots"), "{run:?}");
}

#[test]
fn a_level_for_another_game_or_mode_is_told_which() {
    for (level, game, advice) in [
        ("#P *X 1#", "pacman", "a level for `bomberman`"),
        ("#P * P#", "tomjerry", "a level for `bomberman --mode battle`"),
        ("#P..G#", "bomberman", "a level for `pacman`"),
        ("#P * P#", "bomberman", "add `--mode battle`"),
        ("#P * 1#", "bomberman --mode battle", "for `--mode standard`"),
    ] {
        let command = format!("check {game} level.lay");
        Shell::with_level(level).run(&command).assert_refused(1, &[advice]);
    }
    let run = Shell::with_level("#P..P#").run("check pacman level.lay");
    assert!(run.errors.contains("warning") && !run.errors.contains("bomb"));
}

#[test]
fn a_refusal_follows_its_likeliest_cause_in_every_command() {
    let shell = Shell::with_level("speed = 2\n######\n#PCC~#\n######");
    for command in ["check pacman", "sim pacman --level", "play pacman --level"]
    {
        let run = shell.run(&format!("{command} level.lay"));
        run.assert_says(1, &["`C` (2 cells)", "# _ P . o", "`dot = C`"]);
        let order = ["`C`", "`~`", "`speed`", "nothing to eat"];
        let places = order.map(|words| run.errors.find(words).unwrap());
        assert!(places.is_sorted(), "{run:?}");
    }
}

#[test]
fn the_bot_solves_a_level_and_its_win_can_be_watched() {
    let shell = Shell::with_level("#P..o#");
    let run = shell
        .run("check pacman level.lay --solve --seeds 3 --seed 5 --record win");
    assert!(run.output.contains("games won: 3 of 3"), "{run:?}");
    assert!(run.output.contains("(seed 5)"), "{run:?}");
    assert_eq!((run.status, run.errors.as_str()), (Some(0), ""));
    let replay = shell.run("replay win --verify");
    assert!(replay.output.contains(r#""outcome":"won""#), "{replay:?}");
}

#[test]
fn a_level_that_the_bot_loses_fails_the_check_and_records_nothing() {
    let shell = Shell::with_level("#P 1 .#");
    let run = shell.run("check pacman level.lay --solve --record win");
    run.assert_says(1, &["not solved by the bot: 1 of 1"]);
    assert!(run.output.contains("games won: 0 of 10"), "{run:?}");
    assert!(!shell.path("win").exists());
}

#[test]
fn the_bot_stops_at_the_time_limit_and_says_so() {
    let shell = Shell::with_level("time = 99999\n#####\n#P#X#\n#####");
    let run = shell.run(
        "check bomberman level.lay --solve --seeds 10000 --time-limit 0.1",
    );
    assert!(run.output.contains("at the time limit (0:00.1)"), "{run:?}");
    assert_eq!(run.status, Some(1));
}

#[test]
fn a_battle_is_told_by_rounds_and_starts() {
    let shell = Shell::with_level(
        "range = 3\n#######\n#P B P#\n# #*# #\n#R*P*R#\n#######",
    );
    let run = shell.run("check bomberman level.lay --mode battle --solve");
    assert!(run.output.contains("rounds with a winner"), "{run:?}");
    let (_, wins) = run.output.split_once("in reading order: ").unwrap();
    assert_eq!(wins.split(", ").count(), 3);
}

#[test]
fn the_flags_of_the_bot_are_checked_before_it_plays() {
    let shell = Shell::with_level("#P.#");
    let check = |flags| shell.run(&format!("check pacman level.lay {flags}"));
    check("--seeds 3").assert_refused(2, &["--solve"]);
    check("--solve --seeds 0").assert_refused(2, &["from 1 to 10000"]);
    check("--solve --time-limit 0").assert_refused(2, &["--time-limit"]);
    check("--solve --record level.lay").assert_refused(2, &["would replace"]);
    check("b.lay --solve --record win").assert_refused(2, &["only one level"]);
}
