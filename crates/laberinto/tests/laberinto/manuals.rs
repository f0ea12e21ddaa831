//! The manual page, and the completions for shells.

use crate::support::Shell;

/// Each command of release 0.2.0 on a line, with its flags.
const RELEASED: &str = include_str!("../fixtures/0.2.0/flags.txt");

/// A command's name, and the names of its flags without their dashes.
type Listed = (String, Vec<String>);

/// Every command that the help lists. The flags that all share are left out.
fn commands() -> Vec<Listed> {
    let help = |name: &str| Shell::new().run(&format!("{name} --help")).output;
    let flags = |name: &str| -> Vec<String> {
        let flag = |line: &str| {
            let rest = line.trim_start().strip_prefix("--")?;
            rest.split(' ').next().map(str::to_owned)
        };
        help(name).lines().filter_map(flag).collect()
    };
    let (shared, overview) = (flags("man"), help(""));
    let rows = overview.lines().skip_while(|&line| line != "Commands:").skip(1);
    let listed = |name: &str| {
        let own = flags(name).into_iter().filter(|it| !shared.contains(it));
        (name.to_owned(), own.collect())
    };
    rows.map_while(|row| row.split_whitespace().next()).map(listed).collect()
}

/// Checks that `text` has a part for every command, with each of its flags.
/// `start` gives the words that begin a command's part, and `end` ends it.
#[track_caller]
fn assert_complete(
    text: &str,
    commands: &[Listed],
    start: fn(&str) -> String,
    end: &str,
) {
    for (command, flags) in commands {
        let (_, rest) = text.split_once(&start(command)).expect(command);
        let part = rest.split(end).next().unwrap();
        let is_separator = |it: char| !it.is_alphanumeric() && it != '-';
        let words: Vec<&str> = part.split(is_separator).collect();
        for flag in flags {
            let word = format!("--{flag}");
            assert!(words.contains(&&*word), "no {word} for {command}: {part}");
        }
    }
}

#[test]
fn every_released_command_and_flag_is_still_there() {
    let commands = commands();
    for line in RELEASED.lines() {
        let mut words = line.split(" --");
        let name = words.next().unwrap();
        let (_, flags) = commands.iter().find(|it| it.0 == name).expect(name);
        for flag in words {
            assert!(flags.iter().any(|it| it == flag), "no {name} --{flag}");
        }
    }
}

#[test]
fn the_manual_page_has_every_command_and_flag_in_either_language() {
    let commands = commands();
    for (language, heading) in [("en", ".SH NAME"), ("es", ".SH NOMBRE")] {
        let roff = Shell::new().run(&format!("man --lang {language}")).output;
        let page = roff.replace("\\-", "-").replace("\\fB", "");
        assert!(page.contains(heading), "{page}");
        let start = |name: &str| format!(".SS \"laberinto {name} ");
        assert_complete(&page, &commands, start, "\n.S");
    }
}

#[test]
fn each_shell_completes_every_command_and_flag() {
    let commands = commands();
    let script = |name| Shell::new().run(&format!("completions {name}")).output;
    let in_bash = |name: &str| format!("__{name})\n            opts=");
    assert_complete(&script("bash"), &commands, in_bash, "\n");
    let in_zsh = |name: &str| format!("({name})\n");
    assert_complete(&script("zsh"), &commands, in_zsh, ";;");
    let fish = script("fish");
    for (command, flags) in &commands {
        assert!(fish.contains(&format!(" -a \"{command}\" ")), "{command}");
        for flag in flags {
            let words = format!("subcommand {command}\" -l {flag} ");
            assert!(fish.contains(&words), "no {words}");
        }
    }
}

#[test]
fn files_are_offered_for_a_path_but_not_for_a_number() {
    let fish = Shell::new().run("completions fish").output;
    let line = |flag| fish.lines().find(|line| line.contains(flag)).unwrap();
    assert!(line("-l record ").ends_with(" -F"));
    assert!(line("-l seed ").ends_with(" -f"));
}

#[test]
fn completions_offer_the_games_the_modes_and_the_renderers() {
    for shell in ["bash", "zsh", "fish"] {
        let run = Shell::new().run(&format!("completions {shell}"));
        for words in [
            "bomberman pacman tomjerry",
            "battle",
            "software",
            "trust-proxy",
            "strong",
        ] {
            assert!(run.output.contains(words), "no {words} in {run:?}");
        }
    }
}

#[test]
fn an_unknown_shell_is_refused_with_the_known_ones() {
    let run = Shell::new().run("completions csh");
    run.assert_refused(2, &["`csh`", "`SHELL`", "bash, zsh, fish"]);
}
