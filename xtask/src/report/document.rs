//! The report as one document: its cover, its contents and its chapters.

use anyhow::{Context, Result};
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use super::annex::{Annex, Package};
use super::cover::Cover;
use super::edition::Edition;
use super::markdown::{self, escape, words_until};
use super::types::Types;
use super::{page, type_table};

/// All that goes into the report, besides its text.
pub(super) struct Document<'a> {
    pub(super) edition: &'a Edition,
    pub(super) cover: &'a Cover,
    pub(super) annex: &'a Annex,
    /// The crates whose source is in the report itself.
    pub(super) included: Vec<&'a Package>,
}

impl Document<'_> {
    /// The HTML file of the report whose Markdown is `text`. The cover replaces
    /// all that comes before the first chapter, and the table of the annex
    /// follows the last.
    pub(super) fn html(&self, text: &str, types: &Types) -> Result<String> {
        let Self { edition, cover, annex, .. } = *self;
        let mut events = markdown::parse(text);
        let start = events.iter().position(is_start_of_chapter);
        events.drain(..start.unwrap_or_default());
        page::relink(&mut events, edition.page, annex);
        let events = type_table::add_methods(&events, edition, types, annex)
            .context(edition.page)?;
        let (events, mut contents) = number_headings(&events);
        let mut chapters = markdown::render(add_captions(&events, edition));
        chapters += &annex.table(edition);
        if edition.has_rustdoc {
            chapters += &rustdoc_links(annex);
        }
        let mut source = String::new();
        for package in &self.included {
            let (id, title) = (package.id(), package.title(edition));
            contents += &format!("<a href=\"#{id}\"><b></b>{title}</a>\n");
            source += &package.html(edition);
            let link = format!("href=\"{}#", package.document());
            chapters = chapters.replace(&link, "href=\"#");
        }
        let body = format!(
            "{}<nav class=\"contents\"><h2>{}</h2>\n{contents}</nav>\
             <main class=\"report\">{chapters}</main>{source}",
            cover.html(edition),
            edition.contents,
        );
        Ok(page::whole(edition.code, cover.title(edition), &body))
    }
}

/// Whether `event` opens a heading of the second level.
fn is_start_of_chapter(event: &Event) -> bool {
    matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }))
}

/// Numbers the chapters and their sections. It also returns a link to each, for
/// the table of contents.
fn number_headings<'a>(events: &[Event<'a>]) -> (Vec<Event<'a>>, String) {
    let (mut output, mut contents) = (Vec::new(), String::new());
    let (mut chapter, mut section) = (0, 0);
    for (index, event) in events.iter().enumerate() {
        output.push(event.clone());
        let Event::Start(Tag::Heading { level, .. }) = event else { continue };
        let (class, number) = match level {
            HeadingLevel::H2 => {
                (chapter, section) = (chapter + 1, 0);
                ("chapter", format!("{chapter}"))
            }
            HeadingLevel::H3 => {
                section += 1;
                ("section", format!("{chapter}.{section}"))
            }
            _ => continue,
        };
        let id = format!("{class}-{number}");
        let words = words_until(&events[index..], TagEnd::Heading(*level));
        contents += &format!(
            "<a href=\"#{id}\" class=\"{class}\"><b>{number}</b>{}</a>\n",
            escape(&words)
        );
        let label = format!("<span id=\"{id}\">{number}</span> ");
        output.push(Event::InlineHtml(label.into()));
    }
    (output, contents)
}

/// Writes each picture's description under it, with a number.
fn add_captions<'a>(events: &[Event<'a>], edition: &Edition) -> Vec<Event<'a>> {
    let mut output = Vec::new();
    let (mut number, mut description) = (0, String::new());
    for (index, event) in events.iter().enumerate() {
        output.push(event.clone());
        match event {
            Event::Start(Tag::Image { .. }) => {
                number += 1;
                description = words_until(&events[index..], TagEnd::Image);
            }
            Event::End(TagEnd::Image) => {
                let (figure, words) = (edition.figure, escape(&description));
                let caption =
                    format!("<small><b>{figure} {number}.</b> {words}</small>");
                output.push(Event::InlineHtml(caption.into()));
            }
            _ => {}
        }
    }
    output
}

/// A link to rustdoc's pages of each crate under `crates`, for the screen only.
fn rustdoc_links(annex: &Annex) -> String {
    let mut html = String::from("<p class=\"rustdoc\">Rustdoc:");
    for Package { name, files } in &annex.packages {
        if files.iter().any(|file| file.path.starts_with("crates/")) {
            let prefix = if name == "laberinto" { "" } else { "laberinto_" };
            html += &format!(
                " <a href=\"annex/{prefix}{name}/index.html\">{name}</a>"
            );
        }
    }
    html + "</p>\n"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::edition::SPANISH;

    /// The Spanish report of `text`, with the crates of these `names` in it.
    fn report(text: &str, names: &[String]) -> String {
        let annex = Annex::of(&[("crates/rules/src/lib.rs", "struct Tom;")]);
        let document = Document {
            edition: &SPANISH,
            cover: &Cover::default(),
            annex: &annex,
            included: annex.choose(names).unwrap(),
        };
        document.html(text, &Types::read(&annex).unwrap()).unwrap()
    }

    #[test]
    fn chapters_sections_and_figures_are_numbered_and_the_preface_is_dropped() {
        let text = "# A\nPreface\n## B\n### C\n## Tom & Jerry\n### E\n![F](f)";
        let html = report(text, &[]);
        for part in [
            "href=\"#chapter-2\" class=\"chapter\"><b>2</b>Tom &amp; Jerry<",
            "href=\"#section-2.1\" class=\"section\"><b>2.1</b>E<",
            "<h3 id=\"e\"><span id=\"section-2.1\">2.1</span> E</h3>",
            "<b>Figura 1.</b> F",
        ] {
            assert!(html.contains(part), "{part}");
        }
        assert!(!html.contains("Preface"));
    }

    #[test]
    fn an_included_crate_is_in_the_report_and_its_links_stay_there() {
        let text = "## A\n[b](../crates/rules/src/lib.rs)";
        let apart = report(text, &[]);
        assert!(apart.contains("\"source/rules.html#crates/rules/src/lib.rs"));
        assert!(!apart.contains("struct Tom;"));
        let whole = report(text, &["rules".into()]);
        assert!(whole.contains("struct Tom;") && !whole.contains("source/"));
    }
}
