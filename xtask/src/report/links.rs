//! Where the links of the repository's Markdown pages lead, and the check that
//! none of them is dead for somebody who reads it there.

use std::path::Path;

use anyhow::{Result, ensure};
use pulldown_cmark::{BrokenLink, Event, LinkType, Parser, Tag};

use super::markdown;
use crate::files;

/// Whether `link` leads out of the repository, as a web address does.
pub(super) fn is_external(link: &str) -> bool {
    link.contains("://") || link.starts_with("mailto:")
}

/// The path of the file that a `link` of `page` names, and the part after its
/// `#`. Both paths start at the repository's root, which a link may not leave.
pub(super) fn resolve<'a>(
    page: &str,
    link: &'a str,
) -> Option<(String, &'a str)> {
    let (file, fragment) = link.split_once('#').unwrap_or((link, ""));
    let mut parts: Vec<&str> = page.split('/').collect();
    if file.starts_with('/') {
        parts.clear();
    } else if !file.is_empty() {
        parts.pop();
    }
    for part in file.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some((parts.join("/"), fragment))
}

/// Fails with a list of the dead links of all the pages under `root`.
pub(super) fn check_repository(root: &Path) -> Result<()> {
    let mut problems = String::new();
    for page in files::list(root, "", &["md"])? {
        for link in links_in(&files::read(&root.join(&page))?) {
            if !is_external(&link) && !is_alive(root, &page, &link) {
                problems += &format!("\n  {page}: {link}");
            }
        }
    }
    ensure!(problems.is_empty(), "these links are dead:{problems}");
    Ok(())
}

/// The address of each link and picture of `text`. A link to a reference that
/// is not defined has the reference's name in brackets.
fn links_in(text: &str) -> Vec<String> {
    let undefined = |link: BrokenLink| {
        let is_link = link.link_type != LinkType::Shortcut;
        is_link.then(|| (format!("[{}]", link.reference).into(), "".into()))
    };
    let options = markdown::OPTIONS;
    Parser::new_with_broken_link_callback(text, options, Some(undefined))
        .filter_map(|event| match event {
            Event::Start(
                Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. },
            ) => Some(dest_url.into()),
            _ => None,
        })
        .collect()
}

/// Whether a `link` of `page` names something that a fresh copy of the
/// repository has, and a heading that is there.
fn is_alive(root: &Path, page: &str, link: &str) -> bool {
    let Some((file, fragment)) = resolve(page, link) else { return false };
    let path = root.join(&file);
    if file.split('/').any(files::is_generated) || !path.exists() {
        return false;
    }
    let has_heading =
        |text: String| markdown::anchors(&text).iter().any(|id| id == fragment);
    fragment.is_empty()
        || !file.ends_with(".md")
        || files::read(&path).is_ok_and(has_heading)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// Checks a small repository whose README has `text`.
    fn check(text: &str) -> Result<()> {
        let folder = tempfile::tempdir().unwrap();
        for (path, text) in [
            ("README.md", text),
            ("docs/a.md", "# Año uno\n[up](../README.md)"),
            ("target/doc/index.html", ""),
            ("target/ignored.md", "[dead](nothing.md)"),
        ] {
            let path = folder.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        check_repository(folder.path())
    }

    #[test]
    fn links_to_files_folders_headings_and_the_web_are_alive() {
        let text = "# Top\n[a](docs/a.md#año-uno) [b](./docs/) [c](#top) \
                    [d](https://example.org/x) [not a link]";
        check(text).unwrap();
    }

    #[test]
    fn every_kind_of_dead_link_is_reported_with_its_page() {
        for (text, link) in [
            ("[a](docs/b.md)", "docs/b.md"),
            ("![a](gone.png)", "gone.png"),
            ("[a](docs/a.md#two)", "docs/a.md#two"),
            ("[a](#two)", "#two"),
            ("[a](target/doc/index.html)", "target/doc/index.html"),
            ("[a](../)", "../"),
            ("[a][undefined]", "[undefined]"),
        ] {
            let message = check(text).unwrap_err().to_string();
            assert!(message.ends_with(&format!("README.md: {link}")), "{text}");
        }
    }
}
