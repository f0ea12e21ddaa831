//! `laberinto tournament`.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use serde_json::{Value, json};

use super::{CORRIDOR, PATIENT, script, shell};
use crate::support::{Run, Shell};

/// Runs a short tournament on `level.lay`, with more `flags`.
fn tournament(shell: &Shell, flags: &str) -> Run {
    let game = "tournament pacman --level level.lay --max-steps 5";
    shell.run(&format!("{game} {PATIENT} --json all.json {flags}"))
}

fn read(shell: &Shell, name: &str) -> String {
    fs::read_to_string(shell.path(name)).unwrap()
}

fn results(shell: &Shell) -> Value {
    serde_json::from_str(&read(shell, "all.json")).unwrap()
}

#[test]
fn hand_ins_and_bots_are_ranked_in_a_table_and_in_every_file() {
    let shell = shell(CORRIDOR);
    let run = tournament(
        &shell,
        "--run 'sh {}' left.sh crash.sh right.sh --agent Ours=bot --seeds 2 \
         --csv out/marks.csv --games-csv games.csv --replays out",
    );
    assert_eq!((run.status, run.errors.as_str()), (Some(0), ""));
    let rows =
        run.output.lines().skip(1).take(4).map(|row| {
            Vec::from_iter(row.split_whitespace().take(4)).join(" ")
        });
    assert_eq!(
        Vec::from_iter(rows),
        ["1 right 2 30.0", "1 Ours 2 30.0", "3 crash 2 10.0", "4 left 2 0.0"]
    );
    assert!(run.output.contains("exited with status 3\n    oops"), "{run:?}");
    assert!(read(&shell, "out/marks.csv").contains("\n1,right,2,30.00,"));
    assert_eq!(read(&shell, "games.csv").lines().count(), 9);
    let replay = results(&shell)["games"][4]["replay"].clone();
    let line = format!("replay out/{} --verify", replay.as_str().unwrap());
    assert_eq!(shell.run(&line).state()["outcome"], "won");
}

#[test]
fn a_folder_enters_its_files_whatever_their_names_hold() {
    let shell = shell(CORRIDOR);
    for path in
        ["all/a b;'$x.sh", "all/-v.sh", "all/.hidden", "eva/a.sh", "luis/a.sh"]
    {
        fs::create_dir_all(shell.path(path).parent().unwrap()).unwrap();
        fs::copy(shell.path("right.sh"), shell.path(path)).unwrap();
    }
    tournament(&shell, "--run sh all eva/a.sh luis/a.sh --seeds 1");
    let results = results(&shell);
    assert_eq!(
        results["entrants"],
        json!(["all/-v", "all/a b;'$x", "eva", "luis"])
    );
    for standing in results["standings"].as_array().unwrap() {
        assert_eq!(standing["wins"], 1);
    }
}

#[test]
fn seeds_are_new_each_time_unless_they_are_given() {
    let shell = shell(CORRIDOR);
    let seeds = |flags| {
        tournament(&shell, &format!("--agent bot {flags}"));
        results(&shell)["seeds"].clone()
    };
    assert_eq!(seeds("--seed 7 --seeds 3"), json!([7, 8, 9]));
    assert_eq!(seeds("--seed 5,3"), json!([5, 3]));
    assert_eq!(seeds("").as_array().unwrap().len(), 10);
    assert_ne!(seeds("--seeds 1"), seeds("--seeds 1"));
}

#[test]
fn new_levels_are_those_that_generate_prints_for_each_seed() {
    let shell = shell(CORRIDOR);
    let run = shell.run(
        "tournament pacman --agent bot --new-levels --size 15x11 --seed 4,5 \
         --generator enemies=1 --replays . --json all.json",
    );
    assert_eq!(run.status, Some(0), "{run:?}");
    let flags = "pacman --size 15x11 --set enemies=1 --seed 5";
    let level = shell.run(&format!("generate {flags}")).output;
    fs::write(shell.path("level.lay"), level).unwrap();
    let played = shell.run("replay 2-bot.replay --verify").state();
    assert_eq!(played, shell.sim("--seed 5 --bot").state());
}

#[test]
fn a_battle_is_played_from_each_seat_and_told_in_spanish() {
    let shell = shell("time = 4\n#########\n#P     P#\n#########");
    let run = shell.run(&format!(
        "tournament bomberman --mode battle --level level.lay --lang es \
         --agent 'sh left.sh' --bots weak --seeds 1 --json all.json {PATIENT}"
    ));
    assert!(run.output.contains("Partidas"), "{run:?}");
    let games = &results(&shell)["games"];
    let entrant =
        |game: usize, seat: usize| &games[game]["seats"][seat]["entrant"];
    assert_ne!(entrant(0, 0), entrant(1, 0));
    assert_eq!(entrant(0, 0), entrant(1, 1));
}

#[test]
fn a_file_that_cannot_be_used_is_refused_before_any_agent_runs() {
    let shell = shell(CORRIDOR);
    fs::write(shell.path("spy.sh"), "touch ran").unwrap();
    fs::create_dir(shell.path("empty")).unwrap();
    for (flags, status, words) in [
        ("--csv no/marks.csv", 1, "cannot write no/marks.csv"),
        ("--games-csv empty", 1, "it is a folder"),
        ("--replays level.lay/all", 1, "cannot write level.lay/all"),
        ("--csv all.json", 2, "would replace `all.json`"),
        ("--csv right.sh", 2, "would replace `right.sh`"),
        ("--csv left.sh", 2, "`left.sh`, which is not a file of results"),
        ("missing.sh", 1, "cannot read missing.sh"),
        ("empty", 1, "there are no files in empty"),
    ] {
        let run =
            tournament(&shell, &format!("--run sh spy.sh right.sh {flags}"));
        run.assert_refused(status, &[words]);
    }
    assert!(!shell.path("ran").exists() && !shell.path("all.json").exists());
}

#[test]
fn flags_that_do_not_fit_are_wrong_usage() {
    let shell = shell(CORRIDOR);
    for (flags, words) in [
        ("", "at least one entrant"),
        ("--agent person", "no window"),
        ("--agent bot --seed 1,1", "seed 1 is given twice"),
        ("--agent bot --seed 1,2 --seeds 3", "no `--seeds`"),
        ("--agent bot --seeds 0", "`--seeds`"),
        ("--agent bot --jobs 0", "`--jobs`"),
        ("--agent bot --bots best", "weak, fair, strong"),
        ("--agent bot --new-levels", "cannot go with `--level`"),
        ("--agent bot --size 9x9", "--new-levels"),
    ] {
        tournament(&shell, flags).assert_refused(2, &[words]);
    }
}

#[test]
fn a_signal_stops_it_and_the_finished_games_are_kept() {
    let shell = shell(CORRIDOR);
    let stuck = script("echo $$ > pid; sleep 60");
    fs::write(shell.path("stuck.sh"), stuck).unwrap();
    fs::write(shell.path("marks.csv"), "earlier").unwrap();
    let mut command = shell.command(&format!(
        "tournament pacman --level level.lay --run sh right.sh stuck.sh \
         --seeds 2 --jobs 1 --json all.json --csv marks.csv {PATIENT}"
    ));
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let program = command.spawn().unwrap();
    let _agent = super::wait_for_pid(&shell);
    super::terminate(program.id());
    let ended = program.wait_with_output().unwrap();
    assert_eq!(ended.status.signal(), Some(15));
    let errors = String::from_utf8(ended.stderr).unwrap();
    assert!(errors.contains("only 2 of its 4 games"), "{errors}");
    assert!(String::from_utf8(ended.stdout).unwrap().contains("right"));
    assert_eq!(results(&shell)["standings"][0]["wins"], 2);
    assert_eq!(read(&shell, "marks.csv"), "earlier");
    assert!(read(&shell, "marks.partial.csv").contains("1,right,2,"));
    #[cfg(target_os = "linux")]
    assert!(super::has_ended(&_agent));
}

#[test]
fn a_misspelt_command_is_an_error_and_replaces_no_results() {
    let shell = shell(CORRIDOR);
    let run = |command| {
        let flags = "left.sh right.sh --agent bot --seeds 1 --csv marks.txt";
        tournament(&shell, &format!("--run {command} {flags}"))
    };
    assert_eq!((run("sh").status, run("sh").status), (Some(0), Some(0)));
    let marks = read(&shell, "marks.txt");
    let slip = run("no-such-shell");
    assert_eq!(slip.status, Some(1));
    assert!(slip.errors.contains("no agent could start"), "{slip:?}");
    assert_eq!(read(&shell, "marks.txt"), marks);
}

#[test]
fn a_student_in_a_folder_is_not_left_out_in_silence() {
    let shell = shell(CORRIDOR);
    fs::create_dir_all(shell.path("all/__pycache__")).unwrap();
    fs::copy(shell.path("right.sh"), shell.path("all/ana.sh")).unwrap();
    let errors = || tournament(&shell, "--run sh all --seeds 1").errors;
    assert_eq!(errors(), "");
    fs::create_dir(shell.path("all/luis")).unwrap();
    assert!(errors().contains("the folders in all are left out"));
}
