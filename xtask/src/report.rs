//! The design report as a folder of HTML: a title page, the report, and an
//! annex of rustdoc's source view. The rest of the manual comes with it, so
//! that every link leads somewhere.

mod page;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::command::cargo;
use crate::files;

/// The crates of the annex: the name of each one's folder, and of its rustdoc.
const CRATES: [(&str, &str); 10] = [
    ("rules", "laberinto_rules"),
    ("bots", "laberinto_bots"),
    ("play", "laberinto_play"),
    ("media", "laberinto_media"),
    ("views", "laberinto_views"),
    ("arcade", "laberinto_arcade"),
    ("learn", "laberinto_learn"),
    ("agents", "laberinto_agents"),
    ("laberinto", "laberinto"),
    ("web", "laberinto_web"),
];

/// Writes `target/report`. It fails if rustdoc warns, or a link is broken.
pub(crate) fn export() -> Result<()> {
    let root = files::root()?;
    let folder = root.join("target/report");
    run_rustdoc(&root)?;
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    copy_folder(&root.join("target/doc"), &folder.join("annex"))?;
    copy_folder(&root.join("docs/pictures"), &folder.join("pictures"))?;
    let mut links = Vec::new();
    let docs = root.join("docs");
    for path in files::find(std::slice::from_ref(&docs), "md")? {
        let name = path.strip_prefix(&docs)?.with_extension("");
        let subfolder = name.parent().unwrap_or(Path::new(""));
        let is_report = name == Path::new("design");
        let mut text = fs::read_to_string(&path)?;
        if is_report {
            text += &annex(&root)?;
        }
        let page = page::Page::render(&text, subfolder.iter().count());
        fs::create_dir_all(folder.join(subfolder))?;
        fs::write(folder.join(&name).with_extension("html"), page.html(""))?;
        if is_report {
            fs::write(
                folder.join("index.html"),
                page.html(&page.title_page()),
            )?;
        }
        let base = folder.join(subfolder);
        links.extend(
            page.links
                .into_iter()
                .map(|link| (path.clone(), base.clone(), link)),
        );
    }
    for (page, base, link) in links {
        ensure!(
            leads_somewhere(&base, &link),
            "{}: nothing is at {link}",
            page.display()
        );
    }
    println!("{}", folder.join("index.html").display());
    Ok(())
}

/// Documents the workspace, private items too. The flag `report` shows the
/// modules that are hidden from other people's crates.
fn run_rustdoc(root: &Path) -> Result<()> {
    let status =
        cargo("doc --workspace --locked --no-deps --document-private-items")
            .arg("--target-dir")
            .arg(root.join("target"))
            .env("RUSTDOCFLAGS", "-D warnings --cfg report")
            .status()?;
    ensure!(status.success(), "rustdoc failed, or had a warning");
    Ok(())
}

/// The annex, in Markdown: a link to each source file of each crate.
fn annex(root: &Path) -> Result<String> {
    let mut text = String::from("\n\n## Annex: the source\n");
    for (name, documented) in CRATES {
        let sources = root.join("crates").join(name).join("src");
        let views = root.join("target/doc/src").join(documented);
        let mut links = Vec::new();
        for path in files::find(std::slice::from_ref(&sources), "rs")? {
            let file = path.strip_prefix(&sources)?;
            // Rustdoc leaves out what is only for tests or other systems.
            if views.join(file).with_added_extension("html").exists() {
                let file = file.to_string_lossy().replace('\\', "/");
                links.push(format!("[`{file}`](../crates/{name}/src/{file})"));
            }
        }
        text += &format!("\n### The `{name}` crate\n\n{}\n", links.join(" · "));
    }
    Ok(text)
}

/// Whether `link` names a file in `folder`, and any heading that is in it.
fn leads_somewhere(folder: &Path, link: &str) -> bool {
    let (file, heading) = link.split_once('#').unwrap_or((link, ""));
    let has_heading = |bytes: Vec<u8>| {
        heading.is_empty()
            || String::from_utf8_lossy(&bytes)
                .contains(&format!("id=\"{heading}\""))
    };
    file.is_empty() || fs::read(folder.join(file)).is_ok_and(has_heading)
}

/// Copies all that is in `from`, at any depth, into `to`.
fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in
        fs::read_dir(from).with_context(|| from.display().to_string())?
    {
        let path: PathBuf = entry?.path();
        let target = to.join(path.file_name().unwrap_or_default());
        if path.is_dir() {
            copy_folder(&path, &target)?;
        } else {
            fs::copy(&path, &target)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_type_of_the_diagrams_exists() {
        let root = files::root().unwrap();
        let read = |name| {
            fs::read_to_string(
                root.join(format!("docs/pictures/types-{name}.dot")),
            )
            .unwrap()
        };
        let diagram = read("arcade") + &read("rules");
        let quoted = diagram.split('"').skip(1).step_by(2);
        let is_type = |name: &&str| {
            name.contains("::") || name.starts_with(char::is_uppercase)
        };
        for path in quoted.filter(is_type) {
            let (module, name) = path.rsplit_once("::").unwrap_or(("", path));
            let folder = match module {
                "" => root.join("crates"),
                _ => root
                    .join("crates/rules/src")
                    .join(module.replace("::", "/")),
            };
            let defines = |file: PathBuf| {
                let source = fs::read_to_string(file).unwrap();
                let words: Vec<&str> = source
                    .split(|letter: char| !letter.is_alphanumeric())
                    .collect();
                words.windows(2).any(|pair| {
                    ["struct", "enum", "trait"].contains(&pair[0])
                        && pair[1] == name
                })
            };
            assert!(
                files::find(&[folder], "rs").unwrap().into_iter().any(defines),
                "{path}"
            );
        }
    }
}
