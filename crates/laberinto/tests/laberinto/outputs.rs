//! Outputs and saved files that meet signals, pipes and failing writes.
#![cfg(target_os = "linux")]

use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Run, Shell};

/// A command for each flag that names an output, which is called `out`.
const WRITERS: [&str; 3] = [
    "replay game.replay --to 0.1 --gif out",
    "sim pacman --record out",
    "sim pacman --screenshot out",
];

/// A shell with a long game in `game.replay`.
fn recorded() -> Shell {
    let shell = Shell::new();
    shell.run("sim bomberman --bot --ticks 6000 --record game.replay").state();
    shell
}

/// The names of the files in the shell's folder, in order.
fn names(shell: &Shell) -> Vec<String> {
    let entries = fs::read_dir(shell.path("")).unwrap().flatten();
    let mut names: Vec<_> =
        entries.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Makes a named pipe in the shell's folder.
fn make_pipe(shell: &Shell, name: &str) {
    let status = Command::new("mkfifo").arg(shell.path(name)).status();
    assert!(status.unwrap().success());
}

/// The program with these `arguments`, run by the command `wrapper`.
fn under(wrapper: &[&str], shell: &Shell, arguments: &str) -> Command {
    let inner = shell.command(arguments);
    let mut command = Command::new(wrapper[0]);
    command.args(&wrapper[1..]).arg(inner.get_program()).args(inner.get_args());
    command.current_dir(shell.path(""));
    command
}

/// Runs the program with no room to write a single byte to any file.
fn without_room(shell: &Shell, arguments: &str) -> Run {
    let script = r#"trap '' XFSZ; ulimit -f 0; exec "$0" "$@""#;
    Run::of(&mut under(&["sh", "-c", script], shell, arguments))
}

#[test]
fn a_signal_during_a_gif_leaves_the_old_file_and_no_draft() {
    let shell = recorded();
    fs::write(shell.path("out"), "old").unwrap();
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let wrapper = ["env", "--default-signal"];
        let mut child = under(&wrapper, &shell, "replay game.replay --gif out")
            .spawn()
            .unwrap();
        while names(&shell).len() < 3 {
            assert_eq!(child.try_wait().unwrap(), None);
            thread::sleep(Duration::from_millis(5));
        }
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_eq!(names(&shell), ["game.replay", "out"]);
        assert_eq!(fs::read(shell.path("out")).unwrap(), b"old");
    }
}

#[test]
fn no_output_touches_a_file_that_is_named_like_its_draft() {
    let shell = recorded();
    fs::write(shell.path("out.draft"), "mine").unwrap();
    // With no display, `play` only checks that it could write.
    shell.run("play pacman --record out").assert_refused(1, &["no display"]);
    assert_eq!(names(&shell), ["game.replay", "out.draft"]);
    let mode = |name| shell.path(name).metadata().unwrap().permissions().mode();
    for command in WRITERS {
        shell.run(command).assert_says(0, &[]);
        assert_eq!(names(&shell), ["game.replay", "out", "out.draft"]);
        assert_eq!(fs::read(shell.path("out.draft")).unwrap(), b"mine");
        assert_eq!(mode("out"), mode("out.draft"));
    }
}

#[test]
fn a_write_that_fails_leaves_the_old_file_and_no_draft() {
    let shell = recorded();
    fs::write(shell.path("out"), "old").unwrap();
    for command in WRITERS {
        without_room(&shell, command).assert_says(1, &["cannot write out"]);
        assert_eq!(names(&shell), ["game.replay", "out"]);
        assert_eq!(fs::read(shell.path("out")).unwrap(), b"old");
    }
    let shell = Shell::new();
    fs::write(shell.path("scores.json"), "{ oops").unwrap();
    without_room(&shell, "scores --data-dir .")
        .assert_says(0, &["Cannot save scores.json"]);
    assert_eq!(names(&shell), ["lock", "scores.json"]);
    assert_eq!(fs::read(shell.path("scores.json")).unwrap(), b"{ oops");
}

#[test]
fn a_pipe_on_the_command_line_is_written_and_read() {
    let shell = recorded();
    for command in WRITERS {
        shell.run(command).assert_says(0, &[]);
        let (path, expected) = (shell.path("out"), fs::read(shell.path("out")));
        fs::remove_file(&path).unwrap();
        make_pipe(&shell, "out");
        let reader = thread::spawn(|| fs::read(path).unwrap());
        shell.run(command).assert_says(0, &[]);
        assert_eq!(reader.join().unwrap(), expected.unwrap());
        fs::remove_file(shell.path("out")).unwrap();
    }
    make_pipe(&shell, "level.lay");
    let path = shell.path("level.lay");
    thread::spawn(|| fs::write(path, "#P.#").unwrap());
    assert_eq!(shell.sim("--keys right:60").state()["outcome"], "won");
}

#[test]
fn scores_refuses_a_pipe_in_place_of_its_file() {
    let shell = Shell::new();
    make_pipe(&shell, "scores.json");
    shell
        .run("scores --data-dir . --lang es")
        .assert_refused(1, &["scores.json no es un archivo normal"]);
}

#[test]
fn a_span_may_be_given_with_hours() {
    let (shell, command) = (recorded(), "replay game.replay --gif");
    shell.run(&format!("{command} a --from 61 --to 61.1")).assert_says(0, &[]);
    shell
        .run(&format!("{command} b --from 0:01:01 --to 0:01:01.1"))
        .assert_says(0, &[]);
    let read = |name| fs::read(shell.path(name)).unwrap();
    assert_eq!(read("a"), read("b"));
}
