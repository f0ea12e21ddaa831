//! The report's diagrams, which Graphviz draws from `docs/pictures/*.dot`.
//!
//! One source serves both editions, because it writes each label as
//! `{{English|Spanish}}`. The name of a type is in quotes, and starts with a
//! capital letter or has a `::`. The pictures are kept in the repository, so
//! only somebody who changes a diagram needs Graphviz.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::edition::{EDITIONS, Edition};
use super::types::Types;
use crate::command::{self, tool};
use crate::files;

/// The folder of the sources and of the pictures.
const FOLDER: &str = "docs/pictures";
/// What Graphviz reads in place of the line `// The shared style.`.
const STYLE: &str = include_str!("diagram-style.dot");

/// Draws every diagram in every language.
pub(crate) fn draw_diagrams() -> Result<()> {
    let root = files::root()?;
    let input = tempfile::NamedTempFile::new()?;
    for path in files::list(&root, FOLDER, &["dot"])? {
        let path = root.join(path);
        let source = files::read(&path)?.replace("// The shared style.", STYLE);
        for (language, edition) in EDITIONS.iter().enumerate() {
            let picture = picture_of(&path, edition);
            fs::write(&input, in_language(&source, language))?;
            let svg =
                command::output(tool("dot").arg("-Tsvg").arg(input.path()))
                    .with_context(|| {
                        format!("Graphviz did not draw {}", path.display())
                    })?;
            fs::write(&picture, svg + "\n")?;
            println!("{}", picture.display());
        }
    }
    Ok(())
}

/// Fails if a diagram names a type that is not among `types`.
pub(super) fn check_types(root: &Path, types: &Types) -> Result<()> {
    for path in files::list(root, FOLDER, &["dot"])? {
        for name in type_names(&files::read(&root.join(&path))?) {
            ensure!(
                types.contains(name),
                "{path}: there is no type `{name}` in the source"
            );
        }
    }
    Ok(())
}

/// The path of an edition's picture of the diagram at `source`.
fn picture_of(source: &Path, edition: &Edition) -> PathBuf {
    let stem = source.file_stem().unwrap_or_default().display();
    source.with_file_name(format!("{stem}{}.svg", edition.picture_suffix))
}

/// The types that the `source` of a diagram names.
fn type_names(source: &str) -> impl Iterator<Item = &str> {
    let quoted = source.split('"').skip(1).step_by(2);
    quoted.filter(|name| {
        name.contains("::") || name.starts_with(char::is_uppercase)
    })
}

/// `source`, with each label in the language of that number.
fn in_language(source: &str, language: usize) -> String {
    let mut parts = source.split("{{");
    let mut output = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (label, rest) = part.split_once("}}").unwrap_or((part, ""));
        output += label.split('|').nth(language).unwrap_or(label);
        output += rest;
    }
    output
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::annex::Annex;

    #[test]
    fn every_picture_has_the_types_and_the_labels_of_its_source() {
        let root = files::root().unwrap();
        for path in files::list(&root, FOLDER, &["dot"]).unwrap() {
            let path = root.join(path);
            let source = files::read(&path).unwrap();
            for (language, edition) in EDITIONS.iter().enumerate() {
                let picture = picture_of(&path, edition);
                let svg = files::read(&picture).unwrap();
                let svg = svg.replace("&#45;", "-").replace("&#39;", "'");
                let labels = source.split("{{").skip(1).map(|part| {
                    let both = part.split_once("}}").unwrap().0;
                    both.split('|').nth(language).unwrap()
                });
                let lines = labels.flat_map(|label| label.split("\\n"));
                for words in lines.chain(type_names(&source)) {
                    assert!(
                        svg.contains(words),
                        "{picture:?} lacks {words}: run `cargo xtask diagrams`"
                    );
                }
            }
        }
    }

    #[test]
    fn a_diagram_of_a_type_that_is_gone_is_an_error() {
        let types = Types::read(&Annex::of(&[])).unwrap();
        let error = check_types(&files::root().unwrap(), &types).unwrap_err();
        assert!(error.to_string().contains(".dot: there is no type `"));
    }
}
