//! The report's cover, with the title and the author that the flags give.

use super::edition::Edition;
use super::markdown::escape;

/// A cover with more characters than this is set in smaller type.
const MAX_CHARACTERS_IN_LARGE_TYPE: usize = 180;

/// What the command line says about the cover. All of it is plain text.
#[derive(clap::Args, Default)]
pub(super) struct Cover {
    /// The title on the cover.
    #[arg(long, value_name = "TEXT", value_parser = parse_title)]
    title: Option<String>,
    /// The author's name on the cover.
    #[arg(long, value_name = "TEXT", value_parser = parse_text)]
    name: Option<String>,
    /// The author's e-mail address on the cover.
    #[arg(long, value_name = "TEXT", value_parser = parse_text)]
    email: Option<String>,
    /// The author's telephone number on the cover.
    #[arg(long, value_name = "TEXT", value_parser = parse_text)]
    phone: Option<String>,
}

impl Cover {
    /// The title that was given, or else the edition's own.
    pub(super) fn title<'a>(&'a self, edition: &Edition) -> &'a str {
        self.title.as_deref().unwrap_or(edition.default_title)
    }

    /// The cover as HTML. The style sheet draws an empty field as a line.
    pub(super) fn html(&self, edition: &Edition) -> String {
        let title = self.title(edition);
        let mut characters = title.chars().count();
        let mut fields = String::new();
        let values = [&self.name, &self.email, &self.phone];
        for (label, value) in edition.field_labels.iter().zip(values) {
            if value.is_some() || edition.has_blank_fields {
                let value = value.as_deref().unwrap_or_default();
                characters += value.chars().count();
                fields += &format!("<dt>{label}<dd>{}</dd>", escape(value));
            }
        }
        let is_long = characters > MAX_CHARACTERS_IN_LARGE_TYPE;
        format!(
            include_str!("cover.html"),
            class = if is_long { "cover long" } else { "cover" },
            title = escape(title),
            subtitle = escape(edition.subtitle),
            suffix = edition.picture_suffix,
            fields = fields,
            version = edition.version,
            number = env!("CARGO_PKG_VERSION"),
        )
    }
}

/// Accepts any text that can be printed. It may have several lines.
fn parse_text(text: &str) -> Result<String, String> {
    let is_unprintable =
        |letter: &char| letter.is_control() && !letter.is_whitespace();
    match text.chars().find(is_unprintable) {
        Some(letter) => Err(format!(
            "it has the control character U+{:04X}, which cannot be printed",
            u32::from(letter)
        )),
        None => Ok(text.to_owned()),
    }
}

/// Accepts a text that is not blank.
fn parse_title(text: &str) -> Result<String, String> {
    if text.trim().is_empty() {
        return Err("it is blank; leave it out for the default title".into());
    }
    parse_text(text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::edition::{ENGLISH, SPANISH};

    #[test]
    fn the_spanish_cover_has_the_assignments_title_and_three_blank_lines() {
        let html = Cover::default().html(&SPANISH);
        let title = "Práctica de Programación Orientada a Objetos – Junio 2014";
        assert!(html.contains(&format!("<h1>{title}</h1>")));
        assert_eq!(html.matches("<dd></dd>").count(), 3);
    }

    #[test]
    fn the_english_cover_shows_only_the_fields_that_are_given() {
        let cover = Cover { phone: Some("555".into()), ..Cover::default() };
        let html = cover.html(&ENGLISH);
        assert!(html.contains("<dl><dt>Telephone<dd>555</dd></dl>"));
    }

    #[test]
    fn every_field_of_the_cover_stays_text() {
        let text = || Some("<b>Ñ</b> &amp; \"*a*\" {title}".to_owned());
        let cover =
            Cover { title: text(), name: text(), email: text(), phone: text() };
        let escaped = "&lt;b&gt;Ñ&lt;/b&gt; &amp;amp; &quot;*a*&quot; {title}";
        assert_eq!(cover.html(&SPANISH).matches(escaped).count(), 4);
    }

    #[test]
    fn a_blank_title_and_a_control_character_are_refused() {
        assert!(parse_title(" ").unwrap_err().contains("blank"));
        assert!(parse_text("a\u{1b}").unwrap_err().contains("U+001B"));
        assert_eq!(parse_title("two\nlines").unwrap(), "two\nlines");
    }
}
