//! Running cargo and other programs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::files;

/// A command that runs `program`: the one that cargo names, or else the PATH's.
pub(crate) fn tool(program: &str) -> Command {
    Command::new(env::var_os(program.to_uppercase()).unwrap_or(program.into()))
}

/// Cargo with these `arguments`, which are separated by spaces.
pub(crate) fn cargo(arguments: &str) -> Command {
    let mut cargo = tool("cargo");
    cargo.args(arguments.split_whitespace());
    cargo
}

/// What `command` prints, without its last line break. It must succeed.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let ended = command.stderr(Stdio::inherit()).output();
    let ended = ended.with_context(|| format!("{command:?}"))?;
    ensure!(ended.status.success(), "{command:?}: {}", ended.status);
    Ok(String::from_utf8(ended.stdout)?.trim_end().to_owned())
}

/// The whole path of the `given` binary, or else of a new build of the program
/// as players get it.
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
pub(crate) fn program(given: Option<&Path>) -> Result<PathBuf> {
    if let Some(path) = given {
        return path.canonicalize().with_context(|| path.display().to_string());
    }
    let target = files::root()?.join("target");
    let mut build = cargo("build --release --locked --package laberinto");
    output(build.arg("--target-dir").arg(&target))?;
    Ok(target.join("release/laberinto"))
}
