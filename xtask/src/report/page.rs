//! One page of the manual, as HTML whose links work inside the report's folder.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use super::CRATES;

/// The looks of every page.
const STYLE: &str = include_str!("style.css");

/// A page that has been rendered.
pub(super) struct Page {
    /// Each heading's level and words, the title first.
    headings: Vec<(HeadingLevel, String)>,
    /// All of it but the head.
    body: String,
    /// Where its links and pictures lead, inside the folder.
    pub(super) links: Vec<String>,
}

impl Page {
    /// Renders `markdown`, of a page that lies `depth` folders under the top of
    /// the manual. A link to what the report lacks becomes plain text.
    pub(super) fn render(markdown: &str, depth: usize) -> Self {
        let mut events: Vec<Event> =
            Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
        let (mut headings, mut links) = (Vec::new(), Vec::new());
        for place in 0..events.len() {
            let (event, rest) = events[place..].split_at_mut(1);
            match &mut event[0] {
                Event::Start(Tag::Heading { level, id, .. }) => {
                    let words = words_of_heading(rest);
                    *id = Some(anchor(&words).into());
                    headings.push((*level, words));
                }
                Event::Start(
                    Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. },
                ) => {
                    if let Some(link) = relink_from(depth, dest_url) {
                        links.push(link.clone());
                        *dest_url = link.into();
                    } else if !dest_url.contains("://") {
                        event[0] = Event::InlineHtml("<a>".into());
                    }
                }
                _ => {}
            }
        }
        let mut body = String::new();
        html::push_html(&mut body, events.into_iter());
        Self { headings, body, links }
    }

    /// A title page for it, with its contents.
    pub(super) fn title_page(&self) -> String {
        let chapters = self
            .headings
            .iter()
            .filter(|heading| heading.0 == HeadingLevel::H2);
        let entry = |(_, words): &(_, String)| {
            format!("<li><a href=\"#{}\">{}</a>", anchor(words), escape(words))
        };
        format!(
            include_str!("title.html"),
            title = self.title(),
            version = env!("CARGO_PKG_VERSION"),
            contents = chapters.map(entry).collect::<String>(),
        )
    }

    /// The whole file, with `front` before the page itself.
    pub(super) fn html(&self, front: &str) -> String {
        format!(
            "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\">\
             <meta name=\"viewport\" content=\"width=device-width\">\
             <title>{} · Laberinto</title><style>{STYLE}</style>\n\
             {front}<main>{}</main></html>\n",
            self.title(),
            self.body,
        )
    }

    /// Its first heading, fit to go into HTML.
    fn title(&self) -> String {
        escape(self.headings.first().map_or("", |heading| &heading.1))
    }
}

/// The words of the heading whose `events` come next.
fn words_of_heading(events: &[Event]) -> String {
    let inside = events
        .iter()
        .take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    inside
        .filter_map(|event| match event {
            Event::Text(words) | Event::Code(words) => Some(&**words),
            _ => None,
        })
        .collect()
}

/// The name that links know a heading by, as code hosts make it.
fn anchor(heading: &str) -> String {
    let is_kept =
        |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
    heading
        .chars()
        .filter(is_kept)
        .collect::<String>()
        .to_lowercase()
        .replace(' ', "-")
}

/// `text`, with nothing in it that HTML would take for a tag.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

/// Like [`relink`], for a page that lies `depth` folders under the top.
fn relink_from(depth: usize, link: &str) -> Option<String> {
    let to_top = "../".repeat(depth);
    match link.strip_prefix(&to_top) {
        Some(from_top) => Some(to_top.clone() + &relink(from_top)?),
        None => relink(link),
    }
}

/// Where a `link` of the manual leads in the report's folder, if it is there.
fn relink(link: &str) -> Option<String> {
    let source = |(name, documented): (&str, &str)| {
        let file = link.strip_prefix(&format!("../crates/{name}/src/"))?;
        file.ends_with(".rs")
            .then(|| format!("annex/src/{documented}/{file}.html"))
    };
    match link.strip_prefix("../target/doc/") {
        Some(rustdoc) => Some(format!("annex/{rustdoc}")),
        None if link.starts_with("../") => CRATES.into_iter().find_map(source),
        None if link.contains("://") => None,
        None => Some(link.replacen(".md", ".html", 1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_in_a_folder_links_to_its_neighbours_and_to_the_top() {
        let page = Page::render(
            "[a](ppo.md) [b](../bots.md) [c](../../python/x.py)",
            1,
        );
        assert_eq!(page.links, ["ppo.html", "../bots.html"]);
    }

    #[test]
    fn links_lead_to_pages_to_rustdoc_or_to_the_source_view() {
        let page = Page::render(
            "[a](bots.md#battles) [b](../target/doc/x/all.html) \
             [c](../crates/rules/src/game.rs) [d](../LICENSE)",
            0,
        );
        let source = "annex/src/laberinto_rules/game.rs.html";
        assert_eq!(
            page.links,
            ["bots.html#battles", "annex/x/all.html", source]
        );
        assert!(page.body.contains("<a>d</a>"));
    }

    #[test]
    fn the_title_page_lists_the_chapters_by_their_anchors() {
        let page =
            Page::render("# Report\n## Tom & Jerry's `sim`\n### Less", 0);
        assert!(page.body.contains("<h2 id=\"tom--jerrys-sim\">"));
        let front = page.title_page();
        assert!(front.contains("#tom--jerrys-sim\">Tom &amp; Jerry's sim<"));
        assert!(!front.contains("Less"));
    }
}
