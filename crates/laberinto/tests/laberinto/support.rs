//! Runs the program in a folder of its own.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// The variables that would give the program a display, a language or a folder.
const UNSET: &str = "DISPLAY WAYLAND_DISPLAY WAYLAND_SOCKET LANGUAGE LC_ALL \
    LC_MESSAGES LANG LABERINTO_DATA_DIR XDG_DATA_HOME XDG_CONFIG_HOME";

/// An empty folder, which is the program's working and home folder.
pub(crate) struct Shell(TempDir);

/// What a run of the program left.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: Option<i32>,
    pub(crate) output: String,
    pub(crate) errors: String,
}

impl Shell {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With a file `level.lay` that holds `contents`.
    pub(crate) fn with_level(contents: impl AsRef<[u8]>) -> Self {
        let shell = Self::new();
        fs::write(shell.path("level.lay"), contents).unwrap();
        shell
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The program with `arguments`, which spaces part unless in 'quotes'. It
    /// has no display, and no language but the one it is given.
    pub(crate) fn bare_command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_laberinto"));
        for (place, part) in arguments.split('\'').enumerate() {
            match place % 2 {
                0 => command.args(part.split_whitespace()),
                _ => command.arg(part),
            };
        }
        for name in UNSET.split_whitespace() {
            command.env_remove(name);
        }
        command.env("HOME", self.0.path()).current_dir(self.0.path());
        command
    }

    /// The same, in English unless `arguments` name a language.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let language =
            if arguments.contains("--lang") { "" } else { "--lang en" };
        self.bare_command(&format!("{language} {arguments}"))
    }

    pub(crate) fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// Runs `sim pacman` on `level.lay`, with more `flags`.
    pub(crate) fn sim(&self, flags: &str) -> Run {
        self.run(&format!("sim pacman --level level.lay {flags}"))
    }
}

impl Run {
    pub(crate) fn of(command: &mut Command) -> Self {
        let ended = command.output().unwrap();
        Self {
            status: ended.status.code(),
            output: String::from_utf8(ended.stdout).unwrap(),
            errors: String::from_utf8(ended.stderr).unwrap(),
        }
    }

    /// The states printed by a run that went well and complained of nothing.
    #[track_caller]
    pub(crate) fn states(&self) -> Vec<Value> {
        assert_eq!((self.status, self.errors.as_str()), (Some(0), ""));
        let parse = |line| serde_json::from_str(line).unwrap();
        self.output.lines().map(parse).collect()
    }

    /// The only one.
    #[track_caller]
    pub(crate) fn state(&self) -> Value {
        let [state] = self.states().try_into().unwrap();
        state
    }

    /// Checks the exit status, and that standard error has all of `words`.
    #[track_caller]
    pub(crate) fn assert_says(&self, status: i32, words: &[&str]) {
        assert_eq!(self.status, Some(status), "{self:?}");
        for word in words {
            assert!(self.errors.contains(word), "no `{word}` in {self:?}");
        }
    }

    /// The same, and that nothing went to standard output.
    #[track_caller]
    pub(crate) fn assert_refused(&self, status: i32, words: &[&str]) {
        self.assert_says(status, words);
        assert_eq!(self.output, "");
    }
}
