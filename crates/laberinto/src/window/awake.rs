//! Keeps the screen on during a game. Desktops count the keyboard and the mouse
//! as activity, but not a pad.
//!
//! Each request lasts half a minute, and is renewed while the game runs. So
//! nothing has to be undone on a pause, on exit or after a crash. A request
//! runs on a thread of its own, and one that fails is ignored.

use std::thread;
use std::time::Duration;

/// How long one request keeps the screen on.
const LEASE: Duration = Duration::from_secs(30);
/// The time between two requests, which is less so that they overlap.
const RENEWAL: Duration = Duration::from_secs(20);

/// The schedule of requests to keep the screen on.
#[derive(Default)]
pub(super) struct Awake {
    /// The earliest time for the next request.
    next: Duration,
}

impl Awake {
    /// Makes a request if a game `is_playing` and one is due at the time `now`.
    pub(super) fn update(&mut self, is_playing: bool, now: Duration) {
        if self.take_due(is_playing, now) {
            thread::spawn(keep_screen_on);
        }
    }

    /// Whether to make a request `now`. If so, it counts as made.
    fn take_due(&mut self, is_playing: bool, now: Duration) -> bool {
        let is_due = is_playing && now >= self.next;
        if is_due {
            self.next = now + RENEWAL;
        }
        is_due
    }
}

/// Keeps the screen on for one lease.
#[cfg(any(windows, target_os = "macos"))]
fn keep_screen_on() {
    let _request = keepawake::Builder::default()
        .display(true)
        .reason("Laberinto")
        .create();
    thread::sleep(LEASE);
}

/// Keeps the screen on for one lease. Each desktop has a program that does so
/// for as long as a command runs, which saves building a D-Bus library.
#[cfg(not(any(windows, target_os = "macos")))]
fn keep_screen_on() {
    use std::process::{Command, Stdio};

    #[cfg(target_os = "linux")]
    reset_x11_idle_time();
    let desktop = std::env::var("XDG_CURRENT_DESKTOP").unwrap_or_default();
    let Some((program, arguments)) = inhibitor(&desktop) else { return };
    let _ = Command::new(program)
        .args(arguments.split(' '))
        .args(["sleep", &LEASE.as_secs().to_string()])
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status();
}

/// The program that inhibits idling on a `desktop`, and its arguments. The
/// desktop is a list of names, such as `ubuntu:GNOME`.
#[cfg(not(any(windows, target_os = "macos")))]
fn inhibitor(desktop: &str) -> Option<(&'static str, &'static str)> {
    let is = |name| desktop.split(':').any(|part| part == name);
    if desktop.is_empty() {
        None
    } else if is("GNOME") {
        Some(("gnome-session-inhibit", "--app-id laberinto --inhibit idle"))
    } else if is("KDE") {
        Some(("kde-inhibit", "--power --screenSaver"))
    } else {
        Some(("systemd-inhibit", "--what=idle --who=Laberinto"))
    }
}

/// Tells the X server, if there is one, that the user is active.
#[cfg(target_os = "linux")]
fn reset_x11_idle_time() -> Option<()> {
    use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};

    let (server, _) = x11rb::connect(None).ok()?;
    server.force_screen_saver(ScreenSaver::RESET).ok()?.check().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds at which requests are made, in the first 100.
    fn requests(is_playing: impl Fn(u64) -> bool) -> Vec<u64> {
        let mut awake = Awake::default();
        let is_due = |&second: &u64| {
            awake.take_due(is_playing(second), Duration::from_secs(second))
        };
        (0..100).filter(is_due).collect()
    }

    #[test]
    fn each_request_is_renewed_before_it_ends_while_a_game_runs() {
        let seconds = requests(|_| true);
        assert_eq!(seconds, [0, 20, 40, 60, 80]);
        assert!(seconds[1] < LEASE.as_secs());
    }

    #[test]
    fn requests_stop_in_a_pause_and_start_again_at_once() {
        assert_eq!(requests(|second| !(5..87).contains(&second)), [0, 87]);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn each_desktop_is_asked_through_its_own_program() {
        let program = |desktop| inhibitor(desktop).map(|found| found.0);
        assert_eq!(program("ubuntu:GNOME"), Some("gnome-session-inhibit"));
        assert_eq!(program("KDE"), Some("kde-inhibit"));
        assert_eq!(program("sway"), Some("systemd-inhibit"));
        assert_eq!(program(""), None);
    }
}
