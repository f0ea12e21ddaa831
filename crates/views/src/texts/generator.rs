//! The words for the generator's options, and the messages for its errors.

use laberinto_rules::board::Size;
use laberinto_rules::generate::{GenerateError, GeneratorOption, Lengths};

use super::Texts;

impl Texts {
    /// What a menu calls `option`.
    #[doc(hidden)]
    pub fn generator_option(&self, option: &GeneratorOption) -> String {
        self.get(&format!("generator-option.{}", option.name()))
    }

    /// A sentence that says what `option` does.
    #[doc(hidden)]
    pub fn generator_about(&self, option: &GeneratorOption) -> String {
        self.get(&format!("generator-about.{}", option.name()))
    }

    /// What a menu calls one `value` of `option`.
    #[doc(hidden)]
    pub fn generator_value(
        &self,
        option: &GeneratorOption,
        value: &str,
    ) -> String {
        match option.range() {
            None => self.get(&format!("generator-{}.{value}", option.name())),
            Some(_) if value.parse::<u32>().is_ok() => value.to_owned(),
            Some(_) => self.get("generator-auto"),
        }
    }

    /// Why a level cannot be generated, and how to fix that.
    #[doc(hidden)]
    pub fn describe_generate(&self, error: &GenerateError) -> (String, String) {
        let both = |name: &str, values: &[(&str, &dyn ToString)]| {
            self.with_fix(name, values)
        };
        match error {
            GenerateError::BadSize { size, widths, heights } => {
                let width = widths.nearest(size.width);
                let height = heights.nearest(size.height);
                let values: [(&str, &dyn ToString); 4] = [
                    ("size", &format_size(*size)),
                    ("nearest", &format_size(Size { width, height })),
                    ("widths", &self.describe_lengths(*widths)),
                    ("heights", &self.describe_lengths(*heights)),
                ];
                both("generator-bad-size", &values)
            }
            GenerateError::UnknownOption { name, known } => {
                let names = Vec::from_iter(known.iter().map(|it| it.name()));
                both(
                    "generator-unknown-option",
                    &[("option", name), ("names", &names.join(", "))],
                )
            }
            GenerateError::BadValue { option, value } => both(
                "generator-bad-value",
                &[
                    ("option", &option.name()),
                    ("value", value),
                    ("values", &self.describe_values(option)),
                ],
            ),
            GenerateError::TooMany { option, asked, most } => both(
                "generator-too-many",
                &[("option", option), ("asked", asked), ("most", most)],
            ),
            GenerateError::TooSmallFor { option, value, least } => both(
                "generator-too-small",
                &[
                    ("option", option),
                    ("value", value),
                    ("least", &format_size(*least)),
                ],
            ),
            GenerateError::Conflict { one, other } => {
                let [one, other] =
                    [one, other].map(|it| format!("{}={}", it.0, it.1));
                both("generator-conflict", &[("one", &one), ("other", &other)])
            }
            other => (other.to_string(), String::new()),
        }
    }

    /// The values of `option`, as part of a sentence.
    fn describe_values(&self, option: &GeneratorOption) -> String {
        let Some(range) = option.range() else {
            let names = option.values().join(", ");
            return self.with("generator-values.words", &[("names", &names)]);
        };
        let name = match option.has_auto() {
            true => "generator-values.auto-or-numbers",
            false => "generator-values.numbers",
        };
        self.with(name, &[("least", range.start()), ("most", range.end())])
    }

    /// The `lengths` of a side, as part of a sentence.
    fn describe_lengths(&self, lengths: Lengths) -> String {
        let name = match lengths.are_odd() {
            true => "generator-values.odd-numbers",
            false => "generator-values.numbers",
        };
        let (least, most) = (lengths.least(), lengths.most());
        self.with(name, &[("least", &least), ("most", &most)])
    }
}

/// Writes `size` as the command line takes it.
fn format_size(size: Size) -> String {
    format!("{}x{}", size.width, size.height)
}

#[cfg(test)]
mod tests {
    use laberinto_play::Mode;

    use super::*;
    use crate::texts::Language;

    #[test]
    fn every_option_and_value_of_every_generator_has_a_text() {
        for texts in Language::ALL.iter().copied().map(Texts::new) {
            let options = Mode::all().iter().map(|it| it.generator().options());
            for option in options.flatten() {
                let mut words = vec![
                    texts.generator_option(option),
                    texts.generator_about(option),
                ];
                for value in option.values() {
                    words.push(texts.generator_value(option, &value));
                }
                // A missing text is shown as its name.
                assert!(!words.concat().contains("generator-"), "{words:?}");
            }
        }
    }
}
