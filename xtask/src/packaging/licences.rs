//! The licences of the program and the site, and of the crates built into them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::command::{cargo, output};
use crate::{files, web};

/// The systems for which the release workflow builds the program.
const RELEASED_TARGETS: [&str; 3] = [
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
];
/// How the name of a file with a licence starts, in lower case.
const NOTICE_NAMES: [&str; 5] =
    ["licen", "copying", "copyright", "notice", "unlicen"];

/// The texts that must go with a copy of the program and the site.
pub(super) struct Licences {
    /// The project's licence, and a line for each crate that it includes.
    pub(super) summary: String,
    /// Each notice of those crates once, under the names of all that have it.
    pub(super) notices: String,
}

/// Prints the licences for every system of a release.
pub(crate) fn print() -> Result<()> {
    let Licences { summary, notices } = Licences::collect(&RELEASED_TARGETS)?;
    print!("{summary}\n{notices}");
    Ok(())
}

impl Licences {
    /// The licences of the site, and of the program on each of `targets`.
    pub(super) fn collect(targets: &[&str]) -> Result<Self> {
        let mut summary = files::read(&files::root()?.join("LICENSE"))?
            + "\nThe program and its site include Rust's standard library\n\
               (MIT OR Apache-2.0), and these crates:\n\n";
        let mut owners: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for package in linked_crates(targets)? {
            let name = name_and_version(&package);
            summary += &format!("  {name}: {}\n", field(&package, "license"));
            for notice in notices(&package)? {
                owners.entry(notice).or_default().push(name.clone());
            }
        }
        let section = |(notice, names): (String, Vec<String>)| {
            format!("== {}\n\n{notice}\n\n", names.join("\n== "))
        };
        Ok(Self { summary, notices: owners.into_iter().map(section).collect() })
    }
}

/// Cargo's record of each third-party crate that is linked into the site, or
/// into the program on one of `targets`.
fn linked_crates(targets: &[&str]) -> Result<Vec<Value>> {
    let mut linked = dependencies(web::PACKAGES, web::TARGET)?;
    let mut metadata = cargo("metadata --locked --format-version 1");
    metadata.args(["--filter-platform", web::TARGET]);
    for target in targets {
        linked.extend(dependencies("--package laberinto", target)?);
        metadata.args(["--filter-platform", target]);
    }
    let metadata: Value = serde_json::from_str(&output(&mut metadata)?)?;
    let all = metadata["packages"].as_array().context("no list of packages")?;
    let is_linked = |package: &&Value| {
        let is_ours = package["source"].is_null();
        !is_ours && linked.contains(&name_and_version(package))
    };
    Ok(all.iter().filter(is_linked).cloned().collect())
}

/// The name and the version of each crate that `packages` link on `target`.
/// `packages` holds cargo's flags that select them.
fn dependencies(packages: &str, target: &str) -> Result<BTreeSet<String>> {
    let tree = output(&mut cargo(&format!(
        "tree --locked {packages} --target {target} --prefix none \
         --no-dedupe --edges normal,no-proc-macro"
    )))?;
    Ok(tree.lines().map(str::to_owned).collect())
}

/// A `package` as `cargo tree` names it, such as `png v0.18.0`.
fn name_and_version(package: &Value) -> String {
    format!("{} v{}", field(package, "name"), field(package, "version"))
}

/// A text in cargo's record of a `package`. It is empty if it is missing.
fn field<'a>(package: &'a Value, name: &str) -> &'a str {
    package[name].as_str().unwrap_or_default()
}

/// The texts of the licences in the folder of a `package`. If it has none, a
/// text that names its licence and its authors.
fn notices(package: &Value) -> Result<Vec<String>> {
    let manifest = Path::new(field(package, "manifest_path"));
    let mut texts = Vec::new();
    for entry in fs::read_dir(manifest.with_file_name(""))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if entry.path().is_file()
            && NOTICE_NAMES.iter().any(|start| name.starts_with(start))
        {
            let bytes = fs::read(entry.path())?;
            texts.push(String::from_utf8_lossy(&bytes).trim_end().to_owned());
        }
    }
    if texts.is_empty() {
        let authors = package["authors"].as_array().into_iter().flatten();
        let authors: Vec<&str> = authors.filter_map(Value::as_str).collect();
        texts.push(format!(
            "This crate has no file of its licence, which is {}.\n{}\n{}",
            field(package, "license"),
            field(package, "repository"),
            authors.join("\n"),
        ));
    }
    Ok(texts)
}
