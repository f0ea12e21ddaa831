//! `laberinto edit`: opens the level editor.

use std::path::Path;
use std::rc::Rc;

use laberinto_arcade::{App, Arguments, Choice, Mode};
use laberinto_rules::Setup;
use laberinto_rules::level::{self, Draft};

use super::{Flags, launch, open};
use crate::error::CommandError;
use crate::files::{check_regular, read_up_to};
use crate::level_file::Watched;
use crate::window::ReplayFiles;

/// Opens the editor on a file, on a copy of a stage, or on a new level. The
/// game's start page is under it.
pub(super) fn run(flags: &Flags) -> Result<(), CommandError> {
    let mut choice = flags.choice_on(None)?;
    if let Some(path) = flags.path("file") {
        let (title, mode) = (flags.title()?, mode_of(path, flags)?);
        choice = Choice::new(title, mode, Setup::default())
            .expect("every mode has a first stage");
    }
    let mut launch = launch(flags)?;
    launch.choice = Some(flags.for_play(choice.clone()));
    if let Some(path) = flags.path("file") {
        choice = choice.reloading_from(Rc::new(Watched::new(path.to_owned())));
    }
    open(App::new(launch), ReplayFiles::default(), flags, |app| {
        app.edit(&choice, flags.has("stage"));
    })
}

/// The mode to edit the file at `path` in: the one asked for, or else the one
/// that it fits. A file that could not be edited, or a new one that could not
/// be saved, is refused before the window opens.
fn mode_of(path: &Path, flags: &Flags) -> Result<&'static Mode, CommandError> {
    let (title, texts) = (flags.title()?, flags.texts);
    let asked = flags.mode(title)?;
    if let Some(new) = flags.output("file").filter(|_| !path.exists()) {
        new.check_writable().map_err(|error| new.explain(&error, texts))?;
        return Ok(asked);
    }
    let bytes = check_regular(path)
        .and_then(|()| read_up_to(path, level::MOST_BYTES as u64))
        .map_err(|error| {
            CommandError::file("failure.read", path, &error, texts)
        })?;
    let better = asked.better_fit(&bytes).filter(|better| {
        better.title.name() == title.name() && !flags.has("mode")
    });
    let mode = better.map_or(asked, |better| better.mode);
    Draft::read(&bytes, mode.legend())
        .map_err(|refusal| CommandError::level(path, refusal, texts))?;
    Ok(mode)
}
