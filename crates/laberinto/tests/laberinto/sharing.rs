//! `laberinto share` and `laberinto open`.

use std::fs;

use crate::support::Shell;

/// A level of Pac-Man, as it is printed.
const MAZE: &str = "name = Año\nlives = 2\n\n#####\n#P..#\n#####\n";

/// The line that `share pacman level.lay` prints, with more `flags`.
#[track_caller]
fn share(shell: &Shell, flags: &str) -> String {
    let run = shell.run(&format!("share pacman level.lay {flags}"));
    assert_eq!((run.status, &*run.errors), (Some(0), ""));
    run.output.strip_suffix('\n').unwrap().to_owned()
}

#[test]
fn a_shared_level_comes_back_from_its_code_its_link_or_a_file() {
    let shell = Shell::with_level(MAZE);
    let (code, link) = (share(&shell, ""), share(&shell, "--site example.org"));
    assert_eq!(link, format!("https://example.org/#level={code}"));
    fs::write(shell.path("message.txt"), format!("Look: {link}.")).unwrap();
    let wrapped = format!("{} {}", &code[..20], &code[20..]);
    for words in [&code, &link, &wrapped, "message.txt"] {
        assert_eq!(shell.run(&format!("open {words} --print")).output, MAZE);
    }
}

#[test]
fn the_site_of_the_options_is_used_unless_a_flag_says_otherwise() {
    let shell = Shell::with_level(MAZE);
    let options = r#"{"version": 1, "site": "https://example.org/a/"}"#;
    fs::write(shell.path("sharing.json"), options).unwrap();
    for (flags, start) in [
        ("", "https://example.org/a/#level=LBRNT"),
        ("--site localhost:8000", "http://localhost:8000/#level=LBRNT"),
        ("--code", "LBRNT"),
    ] {
        let line = share(&shell, &format!("--data-dir . {flags}"));
        assert!(line.starts_with(start), "{line}");
    }
}

#[test]
fn a_level_with_no_name_is_named_after_its_file() {
    let shell = Shell::with_level("#P..#");
    let run = shell.run(&format!("open {} --print", share(&shell, "")));
    assert_eq!(run.output, "name = level\n\n#P..#\n");
}

#[test]
fn a_bad_level_or_site_is_not_shared() {
    let run = Shell::with_level("#..#").run("share pacman level.lay");
    run.assert_refused(1, &["level.lay"]);
    let run =
        Shell::with_level(MAZE).run("share pacman level.lay --site a://b");
    run.assert_refused(2, &["`--site`", "https://"]);
}

#[test]
fn a_bad_link_is_refused_before_a_window_is_asked_for() {
    let shell = Shell::with_level(MAZE);
    let code = share(&shell, "");
    let cut = &code[..code.len() - 1];
    shell.run(&format!("open {cut}")).assert_refused(1, &["is incomplete"]);
    let run = shell.run(&format!("open {cut} --lang es"));
    run.assert_refused(1, &["está incompleto"]);
    shell.run("open level.lay").assert_refused(1, &["no link or code"]);
    shell.run(&format!("open {code}")).assert_refused(1, &["display"]);
}
