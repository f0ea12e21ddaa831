//! The manual page, and the completions for shells.

use crate::support::Shell;

#[test]
fn the_manual_page_has_every_command_and_flag_in_either_language() {
    for (language, heading) in [("en", ".SH NAME"), ("es", ".SH NOMBRE")] {
        let run = |line| Shell::new().run(&format!("{line} --lang {language}"));
        let page = run("man".to_owned()).output.replace("\\-", "-");
        assert!(page.contains(heading), "{page}");
        let commands =
            "play sim tournament host join serve check replay scores";
        for command in commands.split(' ') {
            assert!(page.contains(&format!(".SS \"laberinto {command} ")));
            let help = run(format!("{command} --help")).output;
            for flag in help.split(' ').filter(|word| word.starts_with("--")) {
                assert!(page.contains(flag.trim()), "no {flag} in {page}");
            }
        }
    }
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
