//! Files that are refused, warned about, or cannot be read or written.

use crate::support::Shell;

#[test]
fn a_bad_level_is_refused_with_its_name_and_the_cause() {
    let (wide, tall) = (".".repeat(513), ".\n".repeat(513));
    let huge = ".".repeat(3 << 20);
    for (level, words) in [
        ("#..#", ["level.lay", "no player"]),
        ("#P #", ["level.lay", "nothing to eat"]),
        ("#P#.#", ["level.lay:1:4", "cannot be reached"]),
        ("lives = many\n\n#P.#", ["level.lay:1:9", "`lives`"]),
        ("\0\0\0\x01\x02", ["level.lay", "not text"]),
        (&wide, ["level.lay:1:513", "512 columns"]),
        (&tall, ["level.lay:513", "512 rows"]),
        (&huge, ["level.lay", "2 MiB"]),
    ] {
        Shell::with_level(level).sim("").assert_refused(1, &words);
    }
}

#[test]
fn play_refuses_a_bad_level_before_it_opens_a_window() {
    let run = Shell::with_level("#..#").run("play pacman --level level.lay");
    run.assert_refused(1, &["no player"]);
}

#[test]
fn a_doubtful_level_plays_with_a_warning_that_gives_line_and_column() {
    for (level, place, cause) in [
        ("####\n#P.?\n", "level.lay:2:4", "unknown symbol `?`"),
        ("speed = 3\n\n#P.#", "level.lay:1:1", "unknown key `speed`"),
        ("#P.P#", "level.lay:1:4", "more than one `P`"),
    ] {
        let run = Shell::with_level(level).sim("");
        run.assert_says(0, &["warning", place, cause]);
        assert!(run.output.starts_with('{'));
    }
}

#[test]
fn a_file_that_cannot_be_read_or_written_is_named_with_the_reason() {
    Shell::new().sim("").assert_refused(1, &["level.lay", "no such file"]);
    let shell = Shell::with_level("#P.#");
    for path in ["gone/a.png", "level.lay/a.png"] {
        let run = shell.sim(&format!("--screenshot {path} --lang es"));
        run.assert_says(1, &[path, "no existe"]);
    }
}

#[test]
fn no_command_writes_over_its_own_level_or_its_other_output() {
    let shell = Shell::with_level("#P.#");
    for (command, flag) in [
        ("sim pacman --level level.lay --record ./level.lay", "--record"),
        ("sim pacman --level level.lay --screenshot level.lay", "--screenshot"),
        ("play pacman --level ./level.lay --record level.lay", "--record"),
        ("sim pacman --record new --screenshot ./new", "--screenshot"),
    ] {
        shell.run(command).assert_refused(2, &[flag, "would replace"]);
    }
    assert_eq!(shell.sim("--keys right:60").state()["outcome"], "won");
    assert!(!shell.path("new").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let shell = Shell::new();
    let run = crate::support::Run::of(shell.command("sim pacman").stdout(full));
    run.assert_says(1, &["the disk is full"]);
}
