//! The `laberinto` program: the command line, the window, the speakers, the
//! pads and the saved files.
//!
//! It connects the arcade to a desktop's devices and files. All that it shows
//! and says comes from `laberinto-arcade`.

mod commands;
mod error;
mod files;
mod folder;
mod level_file;
mod online;
mod output;
mod pads;
mod recorder;
mod signals;
mod speakers;
mod window;

use std::ffi::OsString;
use std::process::ExitCode;

use laberinto_arcade::Texts;

use signals::Signals;

/// Runs the command line, and reports any error in the user's language.
fn main() -> ExitCode {
    window::skip_unused_compose_table();
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let texts = Texts::new(commands::language(&arguments));
    let signals = Signals::listen();
    let status = match commands::run(&arguments, &texts, &signals) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => error.report(&texts),
    };
    signals.finish();
    status
}
