//! Pages of the manual as HTML, with links that work in the exported folder.

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use super::annex::Annex;
use super::edition::{EDITIONS, ENGLISH};
use super::{links, markdown};

/// The style sheet of every page.
const STYLE: &str = include_str!("style.css");

/// A whole HTML file in the `language` of that code. The `title` is plain text.
pub(super) fn whole(language: &str, title: &str, body: &str) -> String {
    format!(
        "<!doctype html><html lang=\"{language}\"><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width\">\
         <title>{} · Laberinto</title><style>{STYLE}</style>\n{body}\n",
        markdown::escape(title),
    )
}

/// The HTML file of the manual's `page`, whose Markdown is `text`.
pub(super) fn of_manual(page: &str, text: &str, annex: &Annex) -> String {
    let mut events = markdown::parse(text);
    relink(&mut events, page, annex);
    let title =
        markdown::words_until(&events, TagEnd::Heading(HeadingLevel::H1));
    let edition = EDITIONS.into_iter().find(|edition| edition.page == page);
    let body = format!("<main>{}</main>", markdown::render(events));
    whole(edition.unwrap_or(&ENGLISH).code, &title, &body)
}

/// The path in the exported folder of a file that is under `docs`.
pub(super) fn exported_name(path: &str) -> String {
    let name = path.strip_prefix("docs/").unwrap_or(path);
    match name.strip_suffix(".md") {
        Some(stem) => format!("{stem}.html"),
        None => name.to_owned(),
    }
}

/// Makes the links of `page` lead to the exported files. A link to a file that
/// is not exported becomes plain text.
pub(super) fn relink(events: &mut [Event], page: &str, annex: &Annex) {
    for event in events {
        if let Event::Start(
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. },
        ) = event
        {
            match exported_link(page, dest_url, annex) {
                Some(link) => *dest_url = link.into(),
                None => *event = Event::InlineHtml("<a>".into()),
            }
        }
    }
}

/// Where a `link` of `page` leads after the export, if it leads anywhere.
fn exported_link(page: &str, link: &str, annex: &Annex) -> Option<String> {
    if links::is_external(link) || link.starts_with('#') {
        return Some(link.to_owned());
    }
    let (file, fragment) = links::resolve(page, link)?;
    let from_top = match (file.starts_with("docs/"), fragment) {
        (true, "") => exported_name(&file),
        (true, _) => format!("{}#{fragment}", exported_name(&file)),
        (false, _) => annex.link_to(&file)?,
    };
    let depth = exported_name(page).matches('/').count();
    Some("../".repeat(depth) + &from_top)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_lead_to_pages_or_to_the_annex_or_become_text() {
        let annex = Annex::of(&[("crates/rules/src/game.rs", "")]);
        let text = "[a](ppo.md) [b](../bots.md#battles) [c](../../LICENSE) \
                    [d](../../crates/rules/src/game.rs) [e](#top)";
        let html = of_manual("docs/course/a-star.md", text, &annex);
        for link in [
            "<a href=\"../course/ppo.html\">a</a>",
            "<a href=\"../bots.html#battles\">b</a>",
            "<a>c</a>",
            "<a href=\"../source/rules.html#crates/rules/src/game.rs\">d</a>",
            "<a href=\"#top\">e</a>",
        ] {
            assert!(html.contains(link), "{link}");
        }
    }
}
