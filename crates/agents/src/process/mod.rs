//! Runs an agent's program, and asks it for its moves.
//!
//! An [`Agent`] keeps the time limits and turns whatever its program does wrong
//! into a [`Failure`](crate::failure::Failure). A [`Driver`] adds the move in
//! progress, for a game that is stepped tick by tick.
//!
//! Nothing here waits for an agent unless it says so. On Unix no thread is
//! started either: the caller's thread polls the pipes, so a turn costs three
//! system calls.

mod agent;
mod child;
mod conversation;
mod driver;
mod limits;
mod streams;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub use agent::Agent;
pub use driver::Driver;
pub use limits::Limits;

/// How to start an agent. No shell reads any of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Program {
    /// The program's name or path, and then its arguments.
    pub command: Vec<String>,
    /// The folder that it runs in, if that is not the host's.
    pub folder: Option<PathBuf>,
}

impl Program {
    /// The program that is the first word of `command`, with the other words as
    /// its arguments.
    pub fn new(command: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let command = command.into_iter().map(Into::into).collect();
        Self { command, folder: None }
    }
}
