//! Child processes that see nothing of the user's, and never outlive a run.

use std::cell::RefCell;
use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};

use anyhow::{Context, Result, bail};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::{NamedTempFile, TempDir};

use super::wait;

/// A folder that only this user may open, and that goes when it is dropped.
pub(crate) fn scratch() -> Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    builder.prefix("laberinto-").permissions(Permissions::from_mode(0o700));
    Ok(builder.tempdir()?)
}

/// A command that lives in `home` and inherits only `PATH`, so that it finds
/// none of the user's settings, saved games, display or sound server.
pub(crate) fn command(program: impl AsRef<OsStr>, home: &Path) -> Command {
    // `setpriv` has the kernel end the child even if this process is killed.
    let mut command = Command::new("setpriv");
    command.args(["--pdeathsig", "TERM"]);
    // A run under `nohup` or in the background would pass on ignored signals.
    command.args(["env", "--default-signal"]).arg(program);
    command.env_clear().env("HOME", home).env("XDG_RUNTIME_DIR", home);
    command.envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
    command.current_dir(home).stdin(Stdio::null());
    command
}

/// A running child, stopped by its id when this is dropped.
pub(crate) struct Process {
    /// It is in a cell because `try_wait` needs to change it.
    child: RefCell<Child>,
    /// Its standard output. Unlike a pipe, a file never blocks it.
    output: NamedTempFile,
    /// Its standard error.
    errors: NamedTempFile,
}

/// How a process ended, and all that it printed.
#[derive(Debug)]
pub(super) struct Exit {
    /// Its exit status, or `None` if a signal ended it.
    pub(super) status: Option<i32>,
    /// The number of the signal that ended it, if one did.
    pub(super) signal: Option<i32>,
    /// What it wrote to its standard output.
    pub(super) output: String,
    /// What it wrote to its standard error.
    pub(super) errors: String,
}

impl Exit {
    /// Fails unless the status was 0 and nothing was printed.
    pub(super) fn expect_clean(&self) -> Result<()> {
        match (self.status, &*self.output, &*self.errors) {
            (Some(0), "", "") => Ok(()),
            _ => bail!("expected a clean exit, not {self:?}"),
        }
    }
}

impl Process {
    /// Starts `command`, and keeps what it prints.
    pub(crate) fn start(command: &mut Command) -> Result<Self> {
        let (output, errors) = (NamedTempFile::new()?, NamedTempFile::new()?);
        command.stdout(output.reopen()?).stderr(errors.reopen()?);
        let child = command.spawn().with_context(|| format!("{command:?}"))?;
        Ok(Self { child: RefCell::new(child), output, errors })
    }

    /// Its process id.
    pub(crate) fn id(&self) -> u32 {
        self.child.borrow().id()
    }

    /// Sends it a `signal`. That is an error if it has already ended.
    pub(super) fn send(&self, signal: Signal) -> Result<()> {
        if let Some(exit) = self.exit()? {
            bail!("too late for {signal:?}, after {exit:?}");
        }
        Ok(kill_process(Pid::from_child(&self.child.borrow()), signal)?)
    }

    /// Its standard output so far.
    pub(crate) fn output(&self) -> Result<Vec<u8>> {
        Ok(fs::read(&self.output)?)
    }

    /// The kernel's list of what it has in its memory, libraries included.
    pub(super) fn maps(&self) -> Result<String> {
        Ok(fs::read_to_string(format!("/proc/{}/maps", self.id()))?)
    }

    /// Waits as [`wait::until`] does, but gives up at once if it ends.
    pub(crate) fn wait_for<T>(
        &self,
        what: &str,
        mut check: impl FnMut() -> Result<Option<T>>,
    ) -> Result<T> {
        wait::until(what, || match self.exit()? {
            Some(exit) => bail!("waited for {what}, but got {exit:?}"),
            None => check(),
        })
    }

    /// Waits for it to end by itself.
    pub(super) fn wait_for_exit(&self) -> Result<Exit> {
        wait::until("the program to end", || self.exit())
    }

    /// How it ended, if it has.
    fn exit(&self) -> Result<Option<Exit>> {
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into();
        let describe = |status: ExitStatus| {
            Ok(Exit {
                status: status.code(),
                signal: status.signal(),
                output: text(self.output()?),
                errors: text(fs::read(&self.errors)?),
            })
        };
        self.child.borrow_mut().try_wait()?.map(describe).transpose()
    }
}

impl Drop for Process {
    /// Sends SIGTERM before SIGKILL, so that a server can remove its socket.
    fn drop(&mut self) {
        let child = self.child.get_mut();
        // Once a child has been waited for, its id may be another's.
        if let Ok(None) = child.try_wait() {
            let _ = kill_process(Pid::from_child(child), Signal::TERM);
            if wait::until("its end", || Ok(child.try_wait()?)).is_err() {
                let _ = child.kill().and_then(|()| child.wait());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shell(script: &str) -> Process {
        let mut shell = command("sh", &std::env::temp_dir());
        Process::start(shell.args(["-c", script])).unwrap()
    }

    #[test]
    fn dropping_a_process_stops_it() {
        let sleeper = shell("exec sleep 600");
        let entry = format!("/proc/{}", sleeper.id());
        assert!(Path::new(&entry).exists());
        drop(sleeper);
        assert!(!Path::new(&entry).exists());
    }

    #[test]
    fn a_wait_ends_with_the_complaint_of_a_process_that_dies() {
        let wait = shell("echo broken >&2").wait_for::<()>("it", || Ok(None));
        assert!(wait.unwrap_err().to_string().contains("broken"));
    }
}
