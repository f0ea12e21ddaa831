//! Reading Markdown as a code host does, and writing it as HTML.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

/// The extensions of Markdown that the manual uses.
pub(super) const OPTIONS: Options = Options::ENABLE_TABLES;

/// The events of `text`. Each heading has the id that links know it by.
pub(super) fn parse(text: &str) -> Vec<Event<'_>> {
    let mut events: Vec<Event> = Parser::new_ext(text, OPTIONS).collect();
    let mut anchors = Vec::new();
    for index in 0..events.len() {
        let (event, rest) = events[index..].split_at_mut(1);
        if let Event::Start(tag @ Tag::Heading { .. }) = &mut event[0] {
            let name = anchor(&words_until(rest, tag.to_end()));
            let repeats = anchors.iter().filter(|old| **old == name).count();
            if let Tag::Heading { id, .. } = tag {
                *id = Some(match repeats {
                    0 => name.clone().into(),
                    _ => format!("{name}-{repeats}").into(),
                });
            }
            anchors.push(name);
        }
    }
    events
}

/// The id of each heading of `text`.
pub(super) fn anchors(text: &str) -> Vec<String> {
    let id = |event| match event {
        Event::Start(Tag::Heading { id, .. }) => id.map(String::from),
        _ => None,
    };
    parse(text).into_iter().filter_map(id).collect()
}

/// The plain words of `events`, up to the first `end`.
pub(super) fn words_until(events: &[Event], end: TagEnd) -> String {
    events
        .iter()
        .take_while(|event| **event != Event::End(end))
        .filter_map(|event| match event {
            Event::Text(words) | Event::Code(words) => Some(&**words),
            _ => None,
        })
        .collect()
}

/// The HTML of `events`.
pub(super) fn render(events: Vec<Event>) -> String {
    let mut output = String::new();
    html::push_html(&mut output, events.into_iter());
    output
}

/// `text`, written so that HTML shows it as it is.
pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// The id of a heading, as code hosts make it.
fn anchor(heading: &str) -> String {
    let is_kept =
        |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
    let kept: String = heading.chars().filter(is_kept).collect();
    kept.to_lowercase().replace(' ', "-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_get_the_ids_that_a_code_host_gives_them() {
        assert_eq!(
            anchors("# Tom & Jerry's `sim`\n## Cómo va\n### Cómo va"),
            ["tom--jerrys-sim", "cómo-va", "cómo-va-1"]
        );
    }
}
