//! Help, wrong usage, and the language of both.

use crate::support::Shell;

/// Wrong command lines, and words that the complaint has in either language.
const MISTAKES: &[(&str, &[&str])] = &[
    ("simm", &["`simm`", "`sim`"]),
    ("pacman", &["`laberinto play pacman`"]),
    ("sim", &["pacman"]),
    ("sim tetris", &["`tetris`", "pacman"]),
    ("play tetris", &["`tetris`", "pacman"]),
    ("play pacman --keys left", &["`--keys`"]),
    ("sim pacman --tick 3", &["`--tick`", "`--ticks`"]),
    ("sim pacman --level", &["--level"]),
    ("sim pacman --seed 1 --seed 2", &["--seed"]),
    ("sim pacman --seed -1", &["`-1`", "--seed"]),
    ("sim pacman --ticks many", &["`many`", "--ticks"]),
    ("sim pacman --every 0", &["`0`", "--every"]),
    ("sim pacman --mode easy", &["`easy`", "standard"]),
    ("sim pacman --stage 2", &[" 2", ": 1"]),
    ("sim pacman --stage last", &["last", ": 1"]),
    ("sim pacman --keys up+jump", &["`jump`", "space"]),
    ("sim pacman --keys up:x", &["`up:x`", "right:30"]),
    ("sim pacman --players 2", &["`2`", "--players", "--mode battle"]),
    ("sim bomberman --set wins=2", &["`wins=2`", "--mode battle"]),
    ("--renderer vulkan", &["`vulkan`", "auto, gpu, software"]),
    ("scores --renderer=", &["--renderer", "auto, gpu, software"]),
    ("sim pacman --mute=1", &["--mute"]),
];

#[test]
fn wrong_usage_exits_with_2_and_names_the_cause_in_two_lines() {
    let shell = Shell::new();
    for (language, help) in [("en", "help: "), ("es", "ayuda: ")] {
        for (arguments, words) in MISTAKES {
            let run = shell.run(&format!("--lang {language} {arguments}"));
            run.assert_refused(2, words);
            run.assert_says(2, &["error: ", help]);
            assert_eq!(run.errors.lines().count(), 2, "{run:?}");
        }
    }
}

#[test]
fn an_unknown_language_is_refused_with_the_known_ones() {
    let run = Shell::new().run("sim pacman --lang fr");
    run.assert_refused(2, &["`fr`", "es, en"]);
}

#[test]
fn help_lists_the_commands_and_flags_in_either_language() {
    let shared = "--lang --mute --fullscreen --renderer --data-dir";
    let setup = "pacman --mode --level --stage --seed --players --set";
    let sim = format!("{setup} --keys --ticks --every --screenshot");
    for (language, heading) in [("en", "Usage:"), ("es", "Uso:")] {
        for (command, own) in [("", "play sim"), ("play", setup), ("sim", &sim)]
        {
            let run =
                Shell::new().run(&format!("{command} -h --lang={language}"));
            assert_eq!((run.status, run.errors.as_str()), (Some(0), ""));
            for word in format!("{heading} {shared} {own}").split(' ') {
                assert!(run.output.contains(word), "no {word} in {run:?}");
            }
        }
    }
}

#[test]
fn version_prints_the_name_and_the_number() {
    let line = concat!("laberinto ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(Shell::new().run("--version").output, line);
}

#[cfg(target_os = "linux")]
#[test]
fn the_system_picks_the_language_unless_the_flag_does() {
    for (locale, flag, heading) in [
        ("es_MX.UTF-8", "", "Uso:"),
        ("es_MX.UTF-8", "--lang en", "Usage:"),
        ("fr_FR.UTF-8", "", "Usage:"),
    ] {
        let shell = Shell::new();
        let mut command = shell.bare_command(&format!("--help {flag}"));
        let run = crate::support::Run::of(command.env("LANG", locale));
        assert!(run.output.contains(heading), "{locale} {flag}: {run:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_one_line_says_so_and_names_what_works() {
    for arguments in ["", "play pacman"] {
        let run = Shell::new().run(arguments);
        run.assert_refused(1, &["no display", "laberinto sim"]);
        assert_eq!(run.errors.lines().count(), 1);
    }
}
