//! `laberinto scores`, and where the saved data is looked for.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Run, Shell};

/// Four scores, in three games.
const SCORES: &str = include_str!("../fixtures/scores.json");

/// Puts a file of scores with this `text` into `folder`.
fn put(shell: &Shell, folder: &str, text: &str) {
    fs::create_dir_all(shell.path(folder)).unwrap();
    fs::write(shell.path(folder).join("scores.json"), text).unwrap();
}

/// A shell with that file in the folder `data`.
fn with_scores(text: &str) -> Shell {
    let shell = Shell::new();
    put(&shell, "data", text);
    shell
}

/// The names in a list printed as JSON.
fn names(list: &Value) -> Vec<&str> {
    let entries = list.as_array().unwrap().iter();
    entries.map(|entry| entry["name"].as_str().unwrap()).collect()
}

#[test]
fn a_table_lines_up_in_either_language() {
    let shell = with_scores(SCORES);
    let run = shell.run("scores bomberman --data-dir data");
    run.assert_says(0, &[]);
    let table = "Bomberman · Story\n    \
        Name              Score  Stage  Date\n \
        1  Begoña            48200     23  2026-12-21\n";
    assert!(run.output.starts_with(table), "{}", run.output);
    assert!(!run.output.contains("Inés"));
    let run = shell.run("scores --data-dir data --lang es");
    assert!(run.output.contains("Nombre") && run.output.contains("Inés"));
}

#[test]
fn json_is_one_list_in_order_of_rank_with_six_fields_each() {
    let list = with_scores(SCORES).run("scores --json --data-dir data").state();
    assert_eq!(names(&list), ["Inés", "Begoña", "Quick", "Slow"]);
    let quick = json!({
        "game": "tomjerry", "mode": "standard", "name": "Quick",
        "score": 310, "stage": 4, "date": "2026-12-23",
    });
    assert_eq!(list[2], quick);
}

#[test]
fn a_slowed_game_is_marked_in_the_table_and_in_json() {
    let slowed = SCORES.replace("\"Begoña\"", "\"Begoña\", \"speed\": 70");
    let shell = with_scores(&slowed);
    let run = shell.run("scores bomberman --data-dir data");
    assert!(run.output.contains("2026-12-21  played at 70% speed\n"));
    let list = shell.run("scores bomberman --json --data-dir data").state();
    assert_eq!(list[0]["speed"], 70);
}

#[test]
fn with_no_scores_it_says_so_and_makes_no_folder() {
    let shell = Shell::new();
    assert!(shell.run("scores --data-dir data").output.contains("no scores"));
    assert_eq!(shell.run("scores --json --data-dir data").state(), json!([]));
    assert!(!shell.path("data").exists());
}

#[test]
fn a_name_or_date_edited_into_the_file_is_printed_as_plain_text() {
    for (written, printed) in [
        ("\x1b]0;x\x07\u{9b}2J\n", "]0;x2J"),
        ("a\u{202e}b\u{2028}c\0", "abc"),
        (r#"<i>"Ñ'\</i>"#, r#"<i>"Ñ'\</i>"#),
        ("abcdefghijklmnop", "abcdefghijkl"),
    ] {
        let quoted = json!(written).to_string();
        let text = SCORES.replace("\"Inés\"", &quoted);
        let shell = with_scores(&text.replace("\"2026-12-20\"", &quoted));
        let list = shell.run("scores --json --data-dir data").state();
        assert!(list[0]["name"] == printed && list[0]["date"] == printed);
        let output = shell.run("scores pacman --data-dir data").output;
        let row = format!(" 1  {printed:12}       2150      1  {printed}");
        assert_eq!(output.lines().nth(2), Some(row.as_str()));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_flag_beats_the_variable_which_beats_the_usual_folder() {
    let shell = Shell::new();
    for folder in
        ["flag", "variable", "xdg/laberinto", ".local/share/laberinto"]
    {
        put(&shell, folder, &SCORES.replace("Inés", &folder[..3]));
    }
    let xdg = shell.path("xdg").display().to_string();
    for (flag, variable, xdg, name) in [
        ("--data-dir flag", "variable", &*xdg, "fla"),
        ("", "variable", &xdg, "var"),
        ("", "", &xdg, "xdg"),
        ("", "", "", ".lo"),
    ] {
        let mut command = shell.command(&format!("scores --json {flag}"));
        command.env("LABERINTO_DATA_DIR", variable).env("XDG_DATA_HOME", xdg);
        assert_eq!(names(&Run::of(&mut command).state())[0], name);
    }
}

#[test]
fn a_damaged_file_gives_a_warning_and_the_scores_that_are_left() {
    let shell = with_scores(&SCORES[..SCORES.find("Slow").unwrap()]);
    let run = shell.run("scores --json --data-dir data");
    run.assert_says(0, &["warning", "scores.damaged-1.json"]);
    let list = serde_json::from_str(&run.output).unwrap();
    assert_eq!(names(&list), ["Inés", "Begoña"]);
}

#[test]
fn a_newer_file_or_an_unknown_game_is_refused() {
    let shell = with_scores(r#"{"version": 2}"#);
    shell.run("scores --data-dir data").assert_refused(1, &["newer"]);
    shell.run("scores chess").assert_refused(2, &["chess"]);
}

#[test]
fn sim_neither_reads_nor_writes_saved_data() {
    let shell = with_scores("damaged");
    for flag in ["", "--data-dir data"] {
        let run = shell.run(&format!("sim pacman --keys left:9000 {flag}"));
        let state = run.state();
        assert!(state["outcome"] == "lost" && state["score"] != 0);
    }
    for folder in ["", "data"] {
        assert_eq!(fs::read_dir(shell.path(folder)).unwrap().count(), 1);
    }
    assert_eq!(fs::read(shell.path("data/scores.json")).unwrap(), b"damaged");
}
