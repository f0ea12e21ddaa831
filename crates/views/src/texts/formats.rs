//! Numbers and dates, written as each language writes them.
//!
//! These formats are for the screen. Files, JSON and the terminal keep plain
//! digits and ISO dates, which other programs can read.

use fluent_bundle::FluentValue;

use super::{Language, Texts};

impl Texts {
    /// Writes `number` with its digits in groups of three.
    ///
    /// English has 1,234 and 12,345. Spanish-speaking countries disagree on
    /// whether the comma or the full stop is the decimal mark, so Spanish
    /// follows the Real Academia Española and uses neither: 1234 and 12 345,
    /// with a thin space at which a line never breaks.
    #[doc(hidden)]
    pub fn number(&self, number: u32) -> String {
        group_digits(number, self.language)
    }

    /// Writes an ISO date such as `2026-12-05` as `5 Dec 2026`. The month is a
    /// word, so that nobody takes it for the day. Any other text is returned as
    /// it is.
    #[doc(hidden)]
    pub fn date(&self, iso: &str) -> String {
        let Some((year, month, day)) = parse_date(iso) else {
            return iso.to_owned();
        };
        let months = self.get("date.months");
        let month = months.split(' ').nth(month - 1).unwrap_or_default();
        self.with("date", &[("day", &day), ("month", &month), ("year", &year)])
    }
}

/// The function with which Fluent writes the counts in messages of `language`.
/// Fluent takes only a plain function, so each language needs its own.
pub(super) fn number_formatter<Memoizer>(
    language: Language,
) -> fn(&FluentValue, &Memoizer) -> Option<String> {
    match language {
        Language::English => |value, _| group_count(value, Language::English),
        Language::Spanish => |value, _| group_count(value, Language::Spanish),
    }
}

/// Groups the digits of `value`, if it is a count that asks for that.
fn group_count(value: &FluentValue, language: Language) -> Option<String> {
    match value {
        FluentValue::Number(count) if count.options.use_grouping => {
            Some(group_digits(count.value as u32, language))
        }
        _ => None,
    }
}

/// Writes `number` as [`Texts::number`] describes.
fn group_digits(number: u32, language: Language) -> String {
    let (separator, smallest_grouped) = match language {
        Language::English => (',', 1_000),
        Language::Spanish => ('\u{202f}', 10_000),
    };
    let mut text = number.to_string();
    if number >= smallest_grouped {
        // Inserting from the right leaves the earlier positions as they are.
        for position in (1..=text.len() - 3).rev().step_by(3) {
            text.insert(position, separator);
        }
    }
    text
}

/// The year, month and day of `YYYY-MM-DD`, if that day exists.
#[doc(hidden)]
pub fn parse_date(iso: &str) -> Option<(usize, usize, usize)> {
    let parse = |field: &str, length: usize| {
        let is_digits = field.bytes().all(|byte| byte.is_ascii_digit());
        field.parse().ok().filter(|_| is_digits && field.len() == length)
    };
    let (year, rest) = iso.split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    let (year, month, day) =
        (parse(year, 4)?, parse(month, 2)?, parse(day, 2)?);
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let last_day = match month {
        1 | 3 | 5 | 7 | 8 | 10 | 12 => 31,
        4 | 6 | 9 | 11 => 30,
        2 => 28 + usize::from(is_leap),
        _ => return None,
    };
    (1..=last_day).contains(&day).then_some((year, month, day))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::{LARGE, SMALL};

    #[test]
    fn each_language_groups_digits_in_its_own_way() {
        let english = Texts::new(Language::English);
        let spanish = Texts::new(Language::Spanish);
        for (number, in_english, in_spanish) in [
            (0, "0", "0"),
            (999, "999", "999"),
            (1_000, "1,000", "1000"),
            (9_999, "9,999", "9999"),
            (10_000, "10,000", "10_000"),
            (123_456, "123,456", "123_456"),
            (u32::MAX, "4,294,967,295", "4_294_967_295"),
        ] {
            assert_eq!(english.number(number), in_english);
            let in_spanish = in_spanish.replace('_', "\u{202f}");
            assert_eq!(spanish.number(number), in_spanish);
        }
    }

    #[test]
    fn a_count_is_grouped_and_still_picks_its_plural() {
        let english = Texts::new(Language::English);
        assert_eq!(english.counted("facts.dots", 1), "1 dot");
        assert_eq!(english.counted("facts.dots", 1_001), "1,001 dots");
        assert_eq!(english.counted_plainly("facts.dots", 1), "1 dot");
        assert_eq!(english.counted_plainly("facts.dots", 1_001), "1001 dots");
        let spanish = Texts::new(Language::Spanish);
        assert_eq!(
            spanish.counted("facts.dots", 12_345),
            "12\u{202f}345 bolitas"
        );
    }

    #[test]
    fn the_space_in_a_number_is_thin_and_never_ends_a_line() {
        let number = Texts::new(Language::Spanish).number(12_345);
        for font in [&SMALL, &LARGE] {
            assert!(font.width("12345") < font.width(&number));
            assert!(font.width(&number) < font.width("12 345"));
            assert_eq!(font.wrap(&number, 1), [number.as_str()]);
        }
    }

    #[test]
    fn a_date_names_its_month() {
        let english = Texts::new(Language::English);
        let spanish = Texts::new(Language::Spanish);
        for (iso, in_english, in_spanish) in [
            ("2027-01-02", "2 Jan 2027", "2 ene 2027"),
            ("2028-02-29", "29 Feb 2028", "29 feb 2028"),
            ("2026-12-31", "31 Dec 2026", "31 dic 2026"),
        ] {
            assert_eq!(english.date(iso), in_english);
            assert_eq!(spanish.date(iso), in_spanish);
        }
    }

    #[test]
    fn a_text_that_is_not_a_date_is_left_as_it_is() {
        let texts = Texts::new(Language::Spanish);
        let odd = "|mañana|2026-12|2026-1-2|2026-+1-02|2026-12-25-1|2026-00-10|\
            2026-13-01|2026-12-00|2026-04-31|2026-02-29|2100-02-29";
        for text in odd.split('|') {
            assert_eq!(texts.date(text), text);
        }
    }
}
