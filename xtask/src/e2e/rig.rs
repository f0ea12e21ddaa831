//! What a scenario is given, and how it launches the program.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;

use anyhow::{Context, Result};
use serde_json::Value;
use tempfile::TempDir;

use super::app::App;
use super::display::Display;
use super::process::{self, Exit, Process};
use super::sound::SoundServer;
use super::stop::Stop;
use super::wait;
use crate::files;

/// The servers that the scenarios use, one scenario after another.
pub(super) struct Devices {
    /// The screen and the keyboard.
    pub(super) display: Display,
    /// The speakers.
    pub(super) sound: SoundServer,
}

impl Devices {
    /// Starts them. They stop when this is dropped.
    pub(super) fn start() -> Result<Self> {
        Ok(Self { display: Display::start()?, sound: SoundServer::start()? })
    }
}

/// One scenario's machine. What one launch saves on it, the next one finds.
pub(super) struct Rig<'a> {
    /// Its screen, keyboard and speakers.
    pub(super) devices: &'a Devices,
    /// The folder for its screenshots and recordings.
    pub(super) output: PathBuf,
    /// The binary under test.
    program: &'a Path,
    /// The program's home and working folder. It saves into `data` there.
    home: Rc<TempDir>,
}

impl<'a> Rig<'a> {
    /// Makes a machine with an empty home, and empties `target/e2e/{name}`.
    pub(super) fn new(
        name: &str,
        program: &'a Path,
        devices: &'a Devices,
    ) -> Result<Self> {
        let folder = format!("e2e/{name}");
        fs::remove_dir_all(files::output(&folder)?)?;
        let output = files::output(&folder)?;
        let home = Rc::new(process::scratch()?);
        Ok(Self { devices, output, program, home })
    }

    /// Lets `play` open the program and use it, then stops it from outside and
    /// checks how it ended. The next launch finds whatever it saved.
    pub(super) fn play_and_stop(
        &self,
        stop: Stop,
        play: impl for<'r> FnOnce(&'r Rig<'r>) -> Result<App<'r>>,
    ) -> Result<()> {
        let spare =
            (stop == Stop::KillDisplay).then(Devices::start).transpose()?;
        let rig = Rig {
            devices: spare.as_ref().unwrap_or(self.devices),
            output: self.output.clone(),
            program: self.program,
            home: self.home.clone(),
        };
        let app = play(&rig)?;
        app.stop(stop)?;
        stop.check(&app.wait_for_exit()?)
    }

    /// The path of the file called `name` in the home folder.
    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Makes a named pipe in the home folder, and says where it is.
    pub(super) fn make_pipe(&self, name: &str) -> Result<PathBuf> {
        let mut command = process::command("mkfifo", self.home.path());
        Process::start(command.arg(name))?.wait_for_exit()?.expect_clean()?;
        Ok(self.path(name))
    }

    /// A machine with the same program and other `devices`. Its pictures go to
    /// `target/e2e/{name}`.
    pub(super) fn with_devices<'b>(
        &'b self,
        name: &str,
        devices: &'b Devices,
    ) -> Result<Rig<'b>> {
        Rig::new(name, self.program, devices)
    }

    /// Writes the file that [`Launch::level`] plays, and says where it is.
    pub(super) fn save_level(&self, text: &str) -> Result<PathBuf> {
        self.save_file("level.txt", text.as_bytes())
    }

    /// Writes a file in the home folder, and says where it is.
    pub(super) fn save_file(
        &self,
        name: &str,
        bytes: &[u8],
    ) -> Result<PathBuf> {
        let path = self.path(name);
        fs::write(&path, bytes)?;
        Ok(path)
    }

    /// Prepares `laberinto ARGUMENTS`, in an English locale. The `arguments`
    /// are separated by spaces.
    pub(super) fn laberinto(&self, arguments: &str) -> Launch<'_> {
        self.laberinto_under(&[], arguments)
    }

    /// Runs `laberinto ARGUMENTS` to its end, and parses the JSON it prints.
    pub(super) fn json(&self, arguments: &str) -> Result<Value> {
        let exit = self.laberinto(arguments).finish()?;
        serde_json::from_str(&exit.output).with_context(|| format!("{exit:?}"))
    }

    /// Like [`Rig::laberinto`], but run by a `wrapper` command such as `nohup`.
    pub(super) fn laberinto_under(
        &self,
        wrapper: &[&str],
        arguments: &str,
    ) -> Launch<'_> {
        let mut command = process::command("env", self.home.path());
        command
            .args(wrapper)
            .arg(self.program)
            .args(arguments.split_whitespace())
            .env("LANG", "en_GB.UTF-8")
            .env("LABERINTO_DATA_DIR", self.home.path().join("data"))
            .env("DISPLAY", &self.devices.display.name)
            .env("PULSE_SERVER", &self.devices.sound.address)
            // ALSA is to find no card, even on a machine that has one.
            .env("ALSA_CARD", "absent");
        Launch { rig: self, command, level: None }
    }
}

/// A command line that has not been run yet.
#[must_use]
pub(super) struct Launch<'a> {
    /// Where it will run.
    rig: &'a Rig<'a>,
    /// Its arguments and environment so far.
    command: Command,
    /// The text of the file to pass as `--level`.
    level: Option<String>,
}

impl<'a> Launch<'a> {
    /// Plays a level file of these `rows`.
    pub(super) fn level(mut self, rows: &[&str]) -> Self {
        self.level = Some(rows.join("\n") + "\n");
        self
    }

    /// Adds the `path` of a file as an argument.
    pub(super) fn file(mut self, path: &Path) -> Self {
        self.command.arg(path);
        self
    }

    /// Adds a flag and its `value`.
    pub(super) fn flag(mut self, name: &str, value: &str) -> Self {
        self.command.args([name, value]);
        self
    }

    /// Sets an environment variable.
    pub(super) fn variable(mut self, name: &str, value: &str) -> Self {
        self.command.env(name, value);
        self
    }

    /// Gives it no display, as in a remote shell.
    pub(super) fn without_display(mut self) -> Self {
        self.command.env_remove("DISPLAY");
        self
    }

    /// Gives it no sound server. Naming a dead socket keeps the program from
    /// looking for the machine's own server.
    pub(super) fn without_sound(self) -> Self {
        let socket = self.rig.home.path().join("absent");
        self.variable("PULSE_SERVER", &format!("unix:{}", socket.display()))
    }

    /// Runs it until its window shows a picture and takes keys. Any earlier
    /// [`App`] must have ended or been dropped.
    pub(super) fn open(self) -> Result<App<'a>> {
        let rig = self.rig;
        wait::until("the last window to close", || {
            Ok(rig.devices.display.windows()?.is_empty().then_some(()))
        })?;
        App::attach(rig, self.start()?)
    }

    /// Runs it to its end, pressing nothing.
    pub(super) fn finish(self) -> Result<Exit> {
        self.start()?.wait_for_exit()
    }

    /// Writes any level file, and starts the process.
    fn start(mut self) -> Result<Process> {
        if let Some(level) = &self.level {
            let path = self.rig.save_level(level)?;
            self.command.arg("--level").arg(path);
        }
        Process::start(&mut self.command)
    }
}
