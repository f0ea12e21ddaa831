//! Reads and writes a time on the game's clock, as `--from` and `--to` take it.

use laberinto_rules::TICKS_PER_SECOND;

/// The ticks in a time written as `12.5`, `1:05` or `1:02:03`, or `None` if it
/// is not a time. The decimal mark may be a comma.
pub(super) fn parse(word: &str) -> Option<u32> {
    let mut fields = word.rsplitn(3, ':');
    let mut seconds: f64 = fields.next()?.replace(',', ".").parse().ok()?;
    if !seconds.is_finite() || seconds < 0.0 {
        return None;
    }
    for (field, unit_seconds) in fields.zip([60.0, 3600.0]) {
        seconds += f64::from(field.parse::<u32>().ok()?) * unit_seconds;
    }
    Some((seconds * f64::from(TICKS_PER_SECOND)).round() as u32)
}

/// `ticks` as `0:12.5` or `1:02:03`, to a tenth of a second.
pub(super) fn write(ticks: u32) -> String {
    let (seconds, rest) = (ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND);
    let (minutes, seconds) = (seconds / 60, seconds % 60);
    let whole = match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    };
    match 10 * rest / TICKS_PER_SECOND {
        0 => whole,
        tenths => format!("{whole}.{tenths}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_has_seconds_and_may_have_minutes_and_hours() {
        for (word, ticks) in [
            ("12.5", 750),
            ("1:05", 65 * 60),
            ("90:00", 5400 * 60),
            ("1:02:03", 3723 * 60),
            ("1:02:03,5", 3723 * 60 + 30),
        ] {
            assert_eq!(parse(word), Some(ticks), "{word}");
        }
    }

    #[test]
    fn a_time_is_written_as_it_is_read() {
        for word in ["0:00", "0:12.5", "1:05", "59:59.9", "1:02:03"] {
            assert_eq!(write(parse(word).unwrap()), word);
        }
    }

    #[test]
    fn anything_else_is_not_a_time() {
        for word in ["", ":5", "1::3", "1:2:3:4", "1.5:00", "-1:0:0", "0:nan"] {
            assert_eq!(parse(word), None, "{word}");
        }
    }
}
