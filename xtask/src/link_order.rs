//! Lists the functions that run while a game is played, for the linker.
//!
//! It plays each local mode under valgrind, which notes every function that is
//! called. `crates/laberinto/build.rs` says why they are kept together.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::command::{self, cargo, output};
use crate::compare::{Bench, MODES, Subject};
use crate::e2e::process;
use crate::files;

/// Builds a release that keeps the names of its functions.
const BUILD: &str = "rustc --release --locked --package laberinto \
    --bin laberinto --target-dir target -- -C strip=none";
/// Runs the `program` in this script's folder, and writes `calls` there.
const WRAPPER: &str = r#"#!/bin/sh
exec valgrind --tool=callgrind --demangle=no \
    --callgrind-out-file="${0%/*}/calls" "${0%/*}/program" "$@"
"#;
/// The first line of the list.
const HEADING: &str = "# Written by `cargo xtask link-order`, for build.rs.\n";

/// Which program to play.
#[derive(clap::Args)]
pub(crate) struct Options {
    /// Play this release build, which must not be stripped, and build none.
    #[arg(long, value_name = "PATH")]
    program: Option<PathBuf>,
}

/// Writes `crates/laberinto/link-order.txt`.
pub(crate) fn write(options: &Options) -> Result<()> {
    let (root, folder) = (files::root()?, process::scratch()?);
    if options.program.is_none() {
        output(cargo(BUILD).current_dir(&root))?;
    }
    let built = root.join("target/release/laberinto");
    let program =
        command::program(options.program.as_deref().or(Some(&built)))?;
    let wrapper = wrap(&program, folder.path())?;
    // For each function, the indices of the modes that call it.
    let mut users: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (index, mode) in MODES.iter().filter(|it| !it.is_online).enumerate() {
        eprintln!("Playing {}", mode.label);
        // Only the first has no sound server, so both kinds of start are seen.
        let bench = Bench::start(index > 0)?;
        bench.rehearse(Subject::Laberinto(&wrapper, mode))?;
        let calls = fs::read_to_string(folder.path().join("calls"))?;
        for name in calls.lines().filter_map(function) {
            let modes = users.entry(name.to_owned()).or_default();
            if modes.last() != Some(&index) {
                modes.push(index);
            }
        }
    }
    ensure!(!users.is_empty(), "{} is stripped", program.display());
    // What the same modes use stays together, so a mode loads little else.
    let mut names = Vec::from_iter(users);
    names.sort_by_key(|(_, modes)| (Reverse(modes.len()), modes.clone()));
    let list: String = names.into_iter().map(|(name, _)| name + "\n").collect();
    let path = root.join("crates/laberinto/link-order.txt");
    fs::write(&path, HEADING.to_owned() + &list)
        .with_context(|| path.display().to_string())
}

/// Makes a script in `folder` that runs `program` under valgrind.
fn wrap(program: &Path, folder: &Path) -> Result<PathBuf> {
    let wrapper = folder.join("wrapper");
    std::os::unix::fs::symlink(program, folder.join("program"))?;
    fs::write(&wrapper, WRAPPER)?;
    fs::set_permissions(&wrapper, Permissions::from_mode(0o700))?;
    Ok(wrapper)
}

/// The Rust function that a `line` of valgrind's output names, if any. The end
/// of the name is left out, because it differs from build to build.
fn function(line: &str) -> Option<&str> {
    let line = line.strip_prefix('c').unwrap_or(line).strip_prefix("fn=")?;
    let (_, name) = line.split_once(' ')?;
    match name.get(..2)? {
        "_Z" => Some(&name[..name.rfind("17h")? + "17h".len()]),
        "_R" => name.split(['.', '\'']).next(),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rust_function_is_named_without_its_hash() {
        let line = "cfn=(7) _ZN5maze4draw17h0123456789abcdefE'2";
        assert_eq!(function(line), Some("_ZN5maze4draw17h"));
        assert_eq!(function("fn=(8) _RNvC3std3var.72"), Some("_RNvC3std3var"));
        for line in ["fn=(9) malloc", "fn=(7)", "fl=(1) _ZN.rs"] {
            assert_eq!(function(line), None);
        }
    }
}
