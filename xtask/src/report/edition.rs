//! What differs between the English report and the Spanish one.

/// A language in which the report is written.
#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Language {
    #[value(name = "en")]
    English,
    #[value(name = "es")]
    Spanish,
}

impl Language {
    /// The edition that is written in this language.
    pub(super) fn edition(self) -> &'static Edition {
        match self {
            Self::English => &ENGLISH,
            Self::Spanish => &SPANISH,
        }
    }
}

/// The files of one edition, and the words that the export adds to its text.
pub(super) struct Edition {
    /// The language's code in HTML.
    pub(super) code: &'static str,
    /// The path of the report's text in the repository.
    pub(super) page: &'static str,
    /// The folder under `target` that the export fills.
    pub(super) folder: &'static str,
    pub(super) pdf_name: &'static str,
    /// What the names of its pictures have before their extension.
    pub(super) picture_suffix: &'static str,
    /// Whether rustdoc's pages, which are in English, are exported with it.
    pub(super) has_rustdoc: bool,
    /// Whether a personal field that is not given is a line to write on.
    pub(super) has_blank_fields: bool,
    pub(super) default_title: &'static str,
    pub(super) subtitle: &'static str,
    /// The labels of the author's name, e-mail address and telephone number.
    pub(super) field_labels: [&'static str; 3],
    pub(super) version: &'static str,
    pub(super) contents: &'static str,
    pub(super) figure: &'static str,
    /// A table whose first column has this heading gets a column of methods.
    pub(super) type_column: &'static str,
    pub(super) methods_column: &'static str,
    pub(super) implements: &'static str,
    pub(super) fields: &'static str,
    pub(super) variants: &'static str,
    /// The start of the title of one crate's source.
    pub(super) source_of: &'static str,
    /// The headings of the table of the annex.
    pub(super) annex_columns: [&'static str; 4],
}

/// The edition that is exported by default.
pub(super) const ENGLISH: Edition = Edition {
    code: "en",
    page: "docs/design.md",
    folder: "report",
    pdf_name: "report.pdf",
    picture_suffix: "",
    has_rustdoc: true,
    has_blank_fields: false,
    default_title: "Design report",
    subtitle: "Pac-Man, Bomberman and Tom & Jerry, in one maze arcade",
    field_labels: ["Name", "E-mail", "Telephone"],
    version: "Version",
    contents: "Contents",
    figure: "Figure",
    type_column: "Type",
    methods_column: "Public methods",
    implements: "Implements",
    fields: "Public fields",
    variants: "Variants",
    source_of: "Annex: the source of",
    annex_columns: ["Crate", "Files", "Lines", "Pages (approx.)"],
};

/// The edition in the form of a university assignment.
pub(super) const SPANISH: Edition = Edition {
    code: "es",
    page: "docs/design.es.md",
    folder: "report-es",
    pdf_name: "informe.pdf",
    picture_suffix: ".es",
    has_rustdoc: false,
    has_blank_fields: true,
    default_title: "Práctica de Programación Orientada a Objetos – Junio 2014",
    subtitle: "Pac-Man, Bomberman y Tom & Jerry en un solo programa",
    field_labels: ["Nombre", "Correo electrónico", "Teléfono"],
    version: "Versión",
    contents: "Índice",
    figure: "Figura",
    type_column: "Tipo",
    methods_column: "Métodos públicos",
    implements: "Implementa",
    fields: "Campos públicos",
    variants: "Variantes",
    source_of: "Anexo: código fuente de",
    annex_columns: ["Crate", "Archivos", "Líneas", "Páginas (aprox.)"],
};

/// Every edition.
pub(super) const EDITIONS: [&Edition; 2] = [&ENGLISH, &SPANISH];

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Tag};

    use super::*;
    use crate::files;
    use crate::report::markdown;

    /// The blocks of an edition's chapters, each with the code and the pictures
    /// in it. A translation may put those in another order, so they are sorted.
    fn structure(edition: &Edition) -> Vec<(String, Vec<String>)> {
        let path = files::root().unwrap().join(edition.page);
        let text = files::read(&path).unwrap();
        let mut blocks: Vec<(String, Vec<String>)> = Vec::new();
        let chapters = &text[text.find("\n## ").unwrap()..];
        for event in markdown::parse(chapters) {
            let name = match event {
                Event::Start(
                    tag @ (Tag::Heading { .. }
                    | Tag::Paragraph
                    | Tag::Item
                    | Tag::CodeBlock(_)
                    | Tag::TableHead
                    | Tag::TableRow),
                ) => {
                    blocks.push((format!("{:?}", tag.to_end()), Vec::new()));
                    continue;
                }
                Event::Code(code) => code.to_string(),
                Event::Start(Tag::Image { dest_url, .. }) => {
                    let (stem, _) = dest_url.rsplit_once('.').unwrap();
                    stem.strip_suffix(edition.picture_suffix).unwrap().into()
                }
                _ => continue,
            };
            let names = &mut blocks.last_mut().unwrap().1;
            names.push(name);
            names.sort();
        }
        blocks
    }

    #[test]
    fn both_editions_have_the_same_blocks_names_and_pictures() {
        let (english, spanish) = (structure(&ENGLISH), structure(&SPANISH));
        for (index, pair) in english.iter().zip(&spanish).enumerate() {
            let before = &english[index.saturating_sub(5)..index];
            assert_eq!(pair.0, pair.1, "after {before:?}");
        }
        assert_eq!(english.len(), spanish.len());
    }
}
