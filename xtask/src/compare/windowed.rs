//! What a program costs in a window: launch time, memory and CPU.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use laberinto_media::picture::{Canvas, Rect};
use x11rb::protocol::xproto::Window;

use super::Mode;
use super::table::Column;
use crate::e2e::display::Display;
use crate::e2e::process::{self, Process};
use crate::e2e::sound::SoundServer;
use crate::e2e::wait;

/// What is measured. A CPU of 100% is one core.
pub(super) const COLUMNS: [Column; 5] = [
    ("First picture, ms", 0),
    ("Peak memory, MiB", 1),
    ("CPU in play, %", 1),
    ("X server in play, %", 1),
    ("CPU paused, %", 1),
];
/// How many times a program is launched. The median time counts.
const LAUNCHES: usize = 5;
/// The rest between two looks for the first picture.
const GLANCE: Duration = Duration::from_millis(2);
/// For a screen to settle after a key.
const SETTLING: Duration = Duration::from_millis(1500);
/// The arrows that are held in turn while play is measured.
const WALK: [&str; 4] = ["Left", "Down", "Right", "Up"];
/// How long each is held.
const STRIDE: Duration = Duration::from_millis(300);
/// How long a pause is measured.
const PAUSE: Duration = Duration::from_secs(3);
/// Where Debian puts Granatier, and where others do.
const GRANATIER: [&str; 2] = ["/usr/games/granatier", "/usr/bin/granatier"];
/// What to do if it is missing.
const INSTALL: &str = "Granatier is missing. To install it on Debian:\n  \
    sudo apt-get install granatier dbus-daemon";

/// The stretch of a game that is measured.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    /// How long it waits after the last key: cards and countdowns are no play.
    lead: Duration,
    /// How many arrows are then held.
    strides: usize,
}

impl Stretch {
    /// Five seconds.
    pub(super) const USUAL: Self =
        Self { lead: Duration::from_secs(3), strides: 16 };
    /// Three, for a Pac-Man, who is caught in the fourth.
    pub(super) const SHORT: Self =
        Self { lead: Duration::from_millis(1800), strides: 9 };
}

/// The private servers on which the programs run, one at a time.
pub(super) struct Bench {
    /// The screen and the keyboard.
    display: Display,
    /// The speakers, if there are to be any.
    sound: Option<SoundServer>,
}

impl Bench {
    /// Starts the servers.
    pub(super) fn start(has_sound: bool) -> Result<Self> {
        let sound = has_sound.then(SoundServer::start).transpose()?;
        Ok(Self { display: Display::start()?, sound })
    }

    /// The figures of the Laberinto at `program`, in `mode`.
    pub(super) fn laberinto(
        &self,
        program: &Path,
        mode: &Mode,
    ) -> Result<[f64; 5]> {
        eprintln!("Measuring {}", mode.label);
        let arguments = ["play", mode.game, "--mode", mode.name, "--seed", "1"];
        let keys = &["Return"; 2][..1 + usize::from(mode.has_prelude)];
        let prepare = |command: &mut Command| {
            command.args(arguments).args(["--renderer", "software"]);
        };
        self.measure(
            program.as_os_str(),
            prepare,
            keys,
            mode.stretch,
            "Playing",
        )
    }

    /// Granatier's figures, if it is installed.
    pub(super) fn granatier(&self) -> Result<Option<[f64; 5]>> {
        let Some(program) = GRANATIER.iter().find(|at| Path::new(at).is_file())
        else {
            eprintln!("{INSTALL}");
            return Ok(None);
        };
        eprintln!("Measuring Granatier");
        // A KDE program does not start without a session bus.
        let home = process::scratch()?;
        let socket = home.path().join("bus");
        let address = format!("unix:path={}", socket.display());
        let mut daemon = process::command("dbus-daemon", home.path());
        daemon.args(["--session", "--nofork", "--address", &address]);
        let bus = Process::start(&mut daemon)?;
        bus.wait_for("D-Bus", || Ok(socket.exists().then_some(())))?;
        let prepare = |command: &mut Command| {
            command.env("DBUS_SESSION_BUS_ADDRESS", &address);
        };
        self.measure(
            program.as_ref(),
            prepare,
            &["space"],
            Stretch::USUAL,
            "Granatier",
        )
        .map(Some)
    }

    /// Launches `program` as `prepare` sets it up, presses the `keys` that lead
    /// into play, walks about and pauses. In play its title holds `caption`.
    fn measure(
        &self,
        program: &OsStr,
        prepare: impl Fn(&mut Command),
        keys: &[&str],
        stretch: Stretch,
        caption: &str,
    ) -> Result<[f64; 5]> {
        let mut times = Vec::new();
        let (_home, process, window) = loop {
            let home = process::scratch()?;
            let mut command = self.command(program, home.path());
            prepare(&mut command);
            let (process, window, time) = self.launch(&mut command)?;
            times.push(time);
            if times.len() == LAUNCHES {
                break (home, process, window);
            }
        };
        times.sort();
        self.display.focus(window)?;
        for key in keys {
            sleep(SETTLING);
            self.display.keyboard("key", key)?;
        }
        sleep(stretch.lead);
        let before = self.rows(window)?;
        let [play, server] = load([process.id(), self.display.id()], || {
            self.walk(stretch.strides)
        })?;
        let title = self.display.caption(window)?;
        ensure!(title.contains(caption), "play ended early, at `{title}`");
        ensure!(self.rows(window)? != before, "nothing moved at `{title}`");
        let memory = peak_memory(process.id())?;
        self.display.keyboard("key", "p")?;
        sleep(SETTLING);
        let [paused] = load([process.id()], || {
            sleep(PAUSE);
            Ok(())
        })?;
        let launch = times[LAUNCHES / 2].as_secs_f64() * 1000.0;
        Ok([launch, memory, play, server, paused])
    }

    /// A command that runs `program` in `home`, on these servers and no others.
    fn command(&self, program: &OsStr, home: &Path) -> Command {
        let nowhere = format!("unix:{}", home.join("absent").display());
        let sound =
            self.sound.as_ref().map_or(&nowhere, |sound| &sound.address);
        let mut command = process::command(program, home);
        command
            .env("LANG", "C.UTF-8")
            .env("DISPLAY", &self.display.name)
            .env("PULSE_SERVER", sound)
            .env("ALSA_CARD", "absent");
        command
    }

    /// Runs `command`, and says how long its first picture took.
    fn launch(
        &self,
        command: &mut Command,
    ) -> Result<(Process, Window, Duration)> {
        wait::until("the last window to close", || {
            Ok(self.display.windows()?.is_empty().then_some(()))
        })?;
        let start = Instant::now();
        let process = Process::start(command)?;
        let is_drawn = |&window: &Window| {
            self.rows(window).is_ok_and(|rows| rows.iter().any(is_detailed))
        };
        let window = wait::every(GLANCE, "a first picture", || {
            Ok(self.display.windows()?.into_iter().find(is_drawn))
        })?;
        Ok((process, window, start.elapsed()))
    }

    /// Rows of pixels from all over `window`, which cost less than the whole.
    fn rows(&self, window: Window) -> Result<Vec<Canvas>> {
        let whole = self.display.bounds(window)?;
        let row = |y| Rect { y, height: 1, ..whole };
        let rows = (0..whole.height).step_by(48).map(row);
        rows.map(|row| self.display.capture(window, row, 1)).collect()
    }

    /// Walks the player round in small squares.
    fn walk(&self, strides: usize) -> Result<()> {
        for arrow in WALK.iter().cycle().take(strides) {
            self.display.keyboard("keydown", arrow)?;
            sleep(STRIDE);
            self.display.keyboard("keyup", arrow)?;
        }
        Ok(())
    }
}

/// Whether `row` changes colour more often than a few plain boxes would.
fn is_detailed(row: &Canvas) -> bool {
    row.pixels().chunk_by(u32::eq).count() > 20
}

/// The percentage of one core that each of `processes` takes during `work`.
fn load<const N: usize>(
    processes: [u32; N],
    work: impl FnOnce() -> Result<()>,
) -> Result<[f64; N]> {
    let mut shares = [0.0; N];
    for (share, id) in shares.iter_mut().zip(processes) {
        *share -= seconds_run(id)?;
    }
    let start = Instant::now();
    work()?;
    let taken = start.elapsed().as_secs_f64();
    for (share, id) in shares.iter_mut().zip(processes) {
        *share = 100.0 * (*share + seconds_run(id)?) / taken;
    }
    Ok(shares)
}

/// How long the threads of process `id` have been on a core, in all.
fn seconds_run(id: u32) -> Result<f64> {
    let mut nanoseconds = 0.0;
    for thread in fs::read_dir(format!("/proc/{id}/task"))? {
        let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
        nanoseconds += first_number(&figures)?;
    }
    Ok(nanoseconds / 1e9)
}

/// The most memory that process `id` has had resident, in MiB.
fn peak_memory(id: u32) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{id}/status"))?;
    let (_, rest) = status.split_once("VmHWM:").context("no `VmHWM`")?;
    Ok(first_number(rest)? / 1024.0)
}

/// The number that `text` opens with.
fn first_number(text: &str) -> Result<f64> {
    Ok(text.split_whitespace().next().unwrap_or_default().parse()?)
}
