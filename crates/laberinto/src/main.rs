//! The `laberinto` program: the command line, the window, the speakers, the
//! pads and the saved files.
//!
//! On a desktop, no other crate touches a device or a file. All that it shows
//! and says comes from `laberinto-app`.

mod commands;
mod error;
mod files;
mod folder;
mod gif_file;
mod level_file;
mod pads;
mod speakers;
mod window;

use std::ffi::OsString;
use std::process::ExitCode;

use laberinto_arcade::Texts;

/// Runs the command line, and reports any error in the user's language.
fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let texts = Texts::new(commands::language(&arguments));
    match commands::run(&arguments, &texts) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => error.report(&texts),
    }
}
