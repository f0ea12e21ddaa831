//! `laberinto generate`.

use std::fs;

use laberinto_play::Mode;

use crate::support::Shell;

#[test]
fn the_level_of_every_mode_passes_check_with_no_warning() {
    let shell = Shell::new();
    for mode in Mode::all() {
        let game = format!("{} --mode {}", mode.game(), mode.name());
        let run = shell.run(&format!("generate {game} --seed 12"));
        assert_eq!((run.status, &*run.errors), (Some(0), ""));
        fs::write(shell.path("new.lay"), run.output).unwrap();
        let check = shell.run(&format!("check {game} new.lay"));
        assert_eq!((check.status, &*check.errors), (Some(0), ""));
        assert!(check.output.contains("(Laberinto 12)"), "{check:?}");
    }
}

#[test]
fn with_no_seed_the_name_tells_the_one_that_was_picked() {
    let shell = Shell::new();
    let first = shell.run("generate bomberman").output;
    let name = first.lines().next().unwrap();
    let seed = name.strip_prefix("name = Laberinto ").unwrap();
    let again =
        shell.run(&format!("generate bomberman --seed {seed} --lang es"));
    assert_eq!(again.output, first);
}

#[test]
fn the_size_and_the_options_decide_the_level() {
    let flags = "--seed 1 --size 21x12 --set dots=one --set ENEMIES=2";
    let output = Shell::new().run(&format!("generate pacman {flags}")).output;
    let (_, board) = output.split_once("\n\n").unwrap();
    assert_eq!(Vec::from_iter(board.lines().map(str::len)), [21; 12]);
    assert_eq!(board.matches('.').count(), 1);
    assert_eq!(board.matches(char::is_numeric).count(), 2);
}

#[test]
fn what_is_impossible_is_refused_with_what_would_do() {
    let cases: [(&str, &[&str]); 8] = [
        ("pacman --size 30x17", &["30x17", "29x17", "odd number from 15"]),
        ("pacman --size 9999x3", &["511x11"]),
        ("pacman --size big", &["`big`", "`--size`", "`31x17`"]),
        ("pacman --set enemies=40", &["`enemies=40`", "21 at most"]),
        ("pacman --set loops", &["`loops`", "none, few, some, many"]),
        ("pacman --set goal=boss", &["`goal`", "difficulty, enemies"]),
        ("pacman --set loops=none --set tunnels=1", &["cannot go with"]),
        ("bomberman --mode battle --size 11x9 --set starts=8", &["17x13"]),
    ];
    for (arguments, words) in cases {
        let run = Shell::new().run(&format!("generate {arguments}"));
        run.assert_refused(2, words);
    }
    let run = Shell::new().run("generate pacman --size 30x17 --lang es");
    run.assert_refused(2, &["29x17", "impar"]);
}

#[test]
fn the_help_and_the_manual_page_list_the_options_of_each_mode() {
    for command in ["generate --help", "man"] {
        let output = Shell::new().run(command).output;
        assert!(output.contains("bomberman battle: starts=2..8"), "{output}");
    }
}
