//! The report's annex: the source of each crate, laid out for printing.

use std::path::Path;

use anyhow::{Result, ensure};

use super::edition::Edition;
use super::markdown::escape;
use crate::files;

/// The kinds of file that are source code.
const EXTENSIONS: [&str; 6] = ["rs", "js", "py", "pyi", "html", "css"];
/// The folders of a crate that are no part of the program.
const OMITTED_FOLDERS: [&str; 4] =
    ["tests", "benches", "benchmarks", "examples"];
/// How many lines of source a printed page holds, on average.
const LINES_PER_PAGE: usize = 118;

/// The source of every crate of the repository.
pub(super) struct Annex {
    pub(super) packages: Vec<Package>,
}

/// One crate, which is named after its folder.
pub(super) struct Package {
    pub(super) name: String,
    pub(super) files: Vec<SourceFile>,
}

/// One file of source code.
pub(super) struct SourceFile {
    /// Its path from the repository's root, which is also its id in HTML.
    pub(super) path: String,
    pub(super) text: String,
}

impl Annex {
    /// Reads each folder under `root` that has a `Cargo.toml`.
    pub(super) fn read(root: &Path) -> Result<Self> {
        let mut packages = Vec::new();
        for manifest in files::list(root, "", &["toml"])? {
            if let Some(folder) = manifest.strip_suffix("/Cargo.toml") {
                packages.push(Package::read(root, folder)?);
            }
        }
        Ok(Self { packages })
    }

    /// The crates that `--annex` names.
    pub(super) fn choose(&self, names: &[String]) -> Result<Vec<&Package>> {
        let known: Vec<&str> =
            self.packages.iter().map(|package| &*package.name).collect();
        for name in names {
            ensure!(
                name == "all" || known.contains(&&**name),
                "--annex: no crate is called {name:?}; choose from all, {}",
                known.join(", ")
            );
        }
        let is_chosen = |package: &&Package| {
            names.iter().any(|name| name == "all" || *name == package.name)
        };
        Ok(self.packages.iter().filter(is_chosen).collect())
    }

    /// The link from the report to the file at `path`, if the annex has it.
    pub(super) fn link_to(&self, path: &str) -> Option<String> {
        let has_file = |package: &&Package| {
            package.files.iter().any(|file| file.path == path)
        };
        let package = self.packages.iter().find(has_file)?;
        Some(format!("{}#{path}", package.document()))
    }

    /// A table of the crates, with a link to each and its size.
    pub(super) fn table(&self, edition: &Edition) -> String {
        let headings = edition.annex_columns.join("<th>");
        let mut html = format!("<table class=\"sizes\"><tr><th>{headings}");
        for package in &self.packages {
            let Package { name, files } = package;
            let lines: usize =
                files.iter().map(|file| file.text.lines().count()).sum();
            html += &format!(
                "\n<tr><td><a href=\"{}#{}\"><code>{name}</code></a>\
                 <td>{}<td>{lines}<td>{}",
                package.document(),
                package.id(),
                files.len(),
                1 + lines.div_ceil(LINES_PER_PAGE),
            );
        }
        html + "</table>\n"
    }
}

impl Package {
    /// Reads the crate that is in `folder`.
    fn read(root: &Path, folder: &str) -> Result<Self> {
        let mut sources = Vec::new();
        for path in files::list(root, folder, &EXTENSIONS)? {
            if !path.split('/').any(|part| OMITTED_FOLDERS.contains(&part)) {
                let text = files::read(&root.join(&path))?;
                sources.push(SourceFile { path, text });
            }
        }
        sources.sort_by_cached_key(|file| reading_order(&file.path));
        let name = folder.rsplit('/').next().unwrap_or(folder).to_owned();
        Ok(Self { name, files: sources })
    }

    /// The path of its own document in the exported folder.
    pub(super) fn document(&self) -> String {
        format!("source/{}.html", self.name)
    }

    /// The id of its title in HTML.
    pub(super) fn id(&self) -> String {
        format!("source-{}", self.name)
    }

    /// The title of its part of the annex.
    pub(super) fn title(&self, edition: &Edition) -> String {
        format!("{} {}", edition.source_of, self.name)
    }

    /// Its title, a list of its files, and then each of them.
    pub(super) fn html(&self, edition: &Edition) -> String {
        let (mut contents, mut listings) = (String::new(), String::new());
        for file in &self.files {
            let path = escape(&file.path);
            contents += &format!("<a href=\"#{path}\">{path}</a>\n");
            listings += &format!(
                "<h3 id=\"{path}\">{path}</h3><pre>{}</pre>\n",
                listing(&file.text)
            );
        }
        format!(
            "<section class=\"source\"><h2 id=\"{}\">{}</h2>\
             <nav>{contents}</nav>{listings}</section>\n",
            self.id(),
            self.title(edition),
        )
    }
}

/// A key that sorts the root of a module before the other files of its folder.
fn reading_order(path: &str) -> String {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let is_root = ["lib.rs", "main.rs", "mod.rs"].contains(&name);
    if is_root { format!("{folder}/") } else { path.to_owned() }
}

/// The lines of `text` as HTML, with their numbers. Comments stand out.
fn listing(text: &str) -> String {
    let mut html = String::new();
    for (number, line) in (1..).zip(text.lines()) {
        let code = escape(line);
        html += &if line.trim_start().starts_with("//") {
            format!("<span>{number:4} </span><i>{code}</i>\n")
        } else {
            format!("<span>{number:4} </span>{code}\n")
        };
    }
    html
}

#[cfg(test)]
impl Annex {
    /// An annex of one crate, `rules`, with the files of these paths and texts.
    pub(super) fn of(files: &[(&str, &str)]) -> Self {
        let file = |&(path, text): &(&str, &str)| SourceFile {
            path: path.into(),
            text: text.into(),
        };
        let files = files.iter().map(file).collect();
        Self { packages: vec![Package { name: "rules".into(), files }] }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_annex_has_every_crate_from_its_root_file_on_and_no_tests() {
        let root = files::root().unwrap();
        let annex = Annex::read(&root).unwrap();
        for entry in fs::read_dir(root.join("crates")).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            let package = annex.choose(&[name]).unwrap()[0];
            let mut paths = package.files.iter().map(|file| &file.path);
            assert!(paths.clone().all(|path| !path.contains("/tests/")));
            let first = paths.find(|path| path.contains("/src/")).unwrap();
            assert!(first.ends_with("/lib.rs") || first.ends_with("/main.rs"));
        }
    }

    #[test]
    fn a_listing_has_every_line_as_text_with_its_number() {
        assert_eq!(
            listing("// a & b\nVec<u8>\n"),
            "<span>   1 </span><i>// a &amp; b</i>\n\
             <span>   2 </span>Vec&lt;u8&gt;\n"
        );
    }

    #[test]
    fn an_unknown_crate_is_refused_with_the_known_ones() {
        let annex = Annex::of(&[]);
        assert_eq!(annex.choose(&["all".into()]).unwrap().len(), 1);
        assert!(annex.choose(&[]).unwrap().is_empty());
        let error = annex.choose(&["reglas".into()]).err().unwrap().to_string();
        assert!(error.contains("\"reglas\"") && error.ends_with("all, rules"));
    }
}
