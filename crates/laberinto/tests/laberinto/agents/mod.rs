//! Agents on the command line. Those here are scripts for `sh`.

mod sim;
mod tournament;

use std::fs;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use crate::support::Shell;

/// A level that is won by walking to the right.
const CORRIDOR: &str = "######\n#P...#\n######";
/// These agents answer at once, but a busy machine may be slow to run them.
const PATIENT: &str = "--move-time 30";

/// An agent that runs `on_turn` for each turn, with its number in `$turn`.
fn script(on_turn: &str) -> String {
    format!(
        r#"echo '{{"protocol": 1}}'
        answer() {{ echo "{{\"turn\": $turn, \"action\": \"$1\"}}"; }}
        while read -r line; do
            case $line in
                '{{"type":"start"'*) turn=0 ;;
                '{{"type":"turn"'*) turn=$((turn + 1)); {on_turn} ;;
                *) last=$line ;;
            esac
        done
        "#
    )
}

/// A folder with a `level`, and the agents `left.sh`, `right.sh` and
/// `crash.sh`. The last fails in its second turn.
fn shell(level: &str) -> Shell {
    let shell = Shell::with_level(level);
    let crash = "[ $turn = 2 ] && echo oops >&2 && exit 3; answer right";
    for (name, on_turn) in
        [("left", "answer left"), ("right", "answer right"), ("crash", crash)]
    {
        fs::write(shell.path(&format!("{name}.sh")), script(on_turn)).unwrap();
    }
    shell
}

/// Waits until `is_done`.
#[track_caller]
fn wait_until(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < Duration::from_secs(30));
        thread::sleep(Duration::from_millis(10));
    }
}

/// Waits for an agent to write its process id to the file `pid`.
fn wait_for_pid(shell: &Shell) -> String {
    let read = || fs::read_to_string(shell.path("pid")).unwrap_or_default();
    wait_until(|| read().ends_with('\n'));
    read().trim().to_owned()
}

/// Sends SIGTERM to a process. A test in the background would ignore SIGINT.
fn terminate(pid: u32) {
    let script = format!("kill {pid}");
    assert!(
        Command::new("sh").args(["-c", &script]).status().unwrap().success()
    );
}

/// Whether a process has ended, though it may not have been waited for yet.
#[cfg(target_os = "linux")]
fn has_ended(pid: &str) -> bool {
    let status = fs::read_to_string(format!("/proc/{pid}/status"));
    !status.is_ok_and(|status| !status.contains("zombie"))
}
