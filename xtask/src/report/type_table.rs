//! Adds a column of methods to the report's tables of types.

use anyhow::Result;
use pulldown_cmark::{Event, Tag, TagEnd};

use super::annex::Annex;
use super::edition::Edition;
use super::markdown::words_until;
use super::types::{Type, Types};

/// Gives each row of a table of types its methods, and a link to its source. It
/// fails if a row names a type that is not among `types`.
pub(super) fn add_methods<'a>(
    events: &[Event<'a>],
    edition: &Edition,
    types: &Types,
    annex: &Annex,
) -> Result<Vec<Event<'a>>> {
    let html = |text: String| Event::Html(text.into());
    let mut output = Vec::new();
    let mut is_table_of_types = false;
    let mut row_type = None;
    for (index, event) in events.iter().enumerate() {
        let first_cell = || words_until(&events[index..], TagEnd::TableCell);
        match event {
            Event::Start(Tag::TableHead) => {
                is_table_of_types = first_cell() == edition.type_column;
            }
            Event::End(TagEnd::TableHead) if is_table_of_types => {
                let heading = edition.methods_column;
                output.push(html(format!("<th class=\"methods\">{heading}")));
            }
            Event::Start(Tag::TableRow) if is_table_of_types => {
                let path = first_cell();
                row_type = Some((types.find(&path)?, path));
            }
            Event::Code(code) => {
                if let Some((found, path)) = &row_type
                    && **code == **path
                {
                    output.push(html(name_cell(found, path, annex)));
                    continue;
                }
            }
            Event::End(TagEnd::TableRow) => {
                if let Some((found, _)) = row_type.take() {
                    output.push(html(methods_cell(found, edition)));
                }
            }
            _ => {}
        }
        output.push(event.clone());
    }
    Ok(output)
}

/// The name of a type as a link to its source, with its module under it.
fn name_cell(found: &Type, path: &str, annex: &Annex) -> String {
    let (module, name) = path.rsplit_once("::").unwrap_or(("", path));
    format!(
        "<a href=\"{}\"><code>{name}</code></a><small>{}</small>",
        annex.link_to(&found.file).unwrap_or_default(),
        module.replace("::", "::<wbr>"),
    )
}

/// The cell that lists the methods of a type, and what else is public in it.
fn methods_cell(found: &Type, edition: &Edition) -> String {
    let label = |words: &str| format!("<em>{words}:</em> ");
    let mut html = String::from("<td class=\"methods\">");
    for (label, names) in [
        (String::new(), &found.methods),
        (label(edition.implements), &found.traits),
        (label(edition.fields), &found.fields),
        (label(edition.variants), &found.variants),
    ] {
        if !names.is_empty() {
            let names = names.join(",</code> <code>");
            html += &format!("<p>{label}<code>{names}</code></p>");
        }
    }
    html
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::edition::SPANISH;
    use crate::report::markdown;

    fn render(text: &str) -> Result<String> {
        let source = "pub struct Tom; impl Tom { pub fn chase(way: u8) {} }";
        let annex = Annex::of(&[("crates/rules/src/tom.rs", source)]);
        let (events, types) = (markdown::parse(text), Types::read(&annex)?);
        Ok(markdown::render(add_methods(&events, &SPANISH, &types, &annex)?))
    }

    #[test]
    fn a_row_gets_the_methods_of_its_type_and_a_link_to_it() {
        let html = render("| Tipo | Uso |\n|-|-|\n| `rules::Tom` | Gato |");
        let html = html.unwrap();
        assert!(html.contains("<th class=\"methods\">Métodos públicos"));
        assert!(html.contains("<code>chase(way)</code>"));
        assert!(html.contains("#crates/rules/src/tom.rs\"><code>Tom<"));
    }

    #[test]
    fn a_type_that_is_gone_fails_only_in_a_table_of_types() {
        let table = |heading| format!("| {heading} |\n|-|\n| `rules::Jerry` |");
        assert!(render(&table("Tipo")).is_err());
        assert!(!render(&table("Crate")).unwrap().contains("methods"));
    }
}
