//! The licences of the program, and of the crates that are built into it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::command::{cargo, output};
use crate::files;

/// How the names of files of licences start, in lower case.
const NOTICES: [&str; 5] =
    ["licen", "copying", "copyright", "notice", "unlicen"];

/// The text of `copyright`, which lists the crates, and that of
/// `crate-licences`, which has each of their notices once. The site has crates
/// of its own.
pub(super) fn texts(has_site: bool) -> Result<(String, String)> {
    let mut list = files::read(&files::root()?.join("LICENSE"))?
        + "\nThe program includes the Rust crates below. Their notices are in\n\
           crate-licences.gz, and the Apache licence is also in\n\
           /usr/share/common-licenses/Apache-2.0.\n\n";
    let mut owners: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in crates(has_site)? {
        let field = |name| package[name].as_str().unwrap_or_default();
        let name = format!("{} {}", field("name"), field("version"));
        list += &format!("  {name}: {}\n", field("license"));
        for notice in notices(Path::new(field("manifest_path")))? {
            owners.entry(notice).or_default().push(name.clone());
        }
    }
    let section = |(notice, names): (String, Vec<String>)| {
        format!("== {}\n\n{notice}\n\n", names.join("\n== "))
    };
    Ok((list, owners.into_iter().map(section).collect()))
}

/// Cargo's record of each crate of other people's that the program links, or
/// the site if it is packaged too.
fn crates(has_site: bool) -> Result<Vec<Value>> {
    let site = "--package laberinto-web --package laberinto-unpack";
    let linked = output(&mut cargo(&format!(
        "tree --locked --package laberinto {} --prefix none --no-dedupe \
         --edges normal,no-proc-macro",
        if has_site { site } else { "" }
    )))?;
    let all: Value = serde_json::from_str(&output(&mut cargo(
        "metadata --locked --format-version 1 --filter-platform host-tuple",
    ))?)?;
    // The line of a crate of ours goes on to give its folder.
    let is_linked = |package: &&Value| {
        let field = |name| package[name].as_str().unwrap_or_default();
        let wanted = format!("{} v{}", field("name"), field("version"));
        linked.lines().any(|line| line == wanted)
    };
    let packages = all["packages"].as_array().context("no list of packages")?;
    Ok(packages.iter().filter(is_linked).cloned().collect())
}

/// The texts of the licences that lie beside a `manifest`.
fn notices(manifest: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(manifest.with_file_name(""))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if entry.path().is_file()
            && NOTICES.iter().any(|start| name.starts_with(start))
        {
            let bytes = fs::read(entry.path())?;
            texts.push(String::from_utf8_lossy(&bytes).trim_end().to_owned());
        }
    }
    Ok(texts)
}
