//! Reads `.tunes` files: a run of `instrument` and `tune` blocks, each of which
//! may use those before it.

mod bars;
mod line;
mod score;
mod settings;

use std::collections::BTreeMap;
use std::sync::Arc;

use self::line::Line;
use super::Tune;
use super::instrument::Instrument;
use crate::AssetError;

/// Something read from text, or the reason why it could not be.
type Parsed<T> = Result<T, AssetError>;
/// A file's instruments by name.
type Instruments<'a> = BTreeMap<&'a str, Arc<Instrument>>;
/// A file's tunes by name.
type Tunes = BTreeMap<String, Tune>;

/// The tunes of `text`, none of which may have a name that `is_taken`.
pub(super) fn read(
    text: &str,
    is_taken: impl Fn(&str) -> bool,
) -> Parsed<Tunes> {
    let lines = Line::split(text);
    let (mut instruments, mut tunes) = (Instruments::new(), Tunes::new());
    let goes_on =
        |_: &Line, next: &Line| !matches!(next.keyword, "instrument" | "tune");
    for block in lines.chunk_by(goes_on) {
        let (heading, body) = (&block[0], &block[1..]);
        let name = heading.words.first().copied().unwrap_or_default();
        let is_repeat = match heading.keyword {
            "instrument" => {
                let instrument = instrument(heading, body, &instruments)?;
                instruments.insert(name, Arc::new(instrument)).is_some()
            }
            "tune" => {
                let tune = tune(heading, body, &instruments, &tunes)?;
                tunes.insert(name.to_owned(), tune).is_some() || is_taken(name)
            }
            _ => return heading.fail("`instrument` or `tune` must come first"),
        };
        if is_repeat {
            return heading.fail(format!("the name `{name}` is used twice"));
        }
    }
    Ok(tunes)
}

/// Reads a new instrument, or a changed copy of an earlier one.
fn instrument(
    heading: &Line,
    body: &[Line],
    instruments: &Instruments,
) -> Parsed<Instrument> {
    let mut instrument = match heading.words[..] {
        [name, ..] if line::semitone(name).is_some() => {
            return heading.fail(format!("`{name}` is the name of a note"));
        }
        [_] => Instrument::default(),
        [_, "=", source] => {
            Instrument::clone(heading.earlier(source, instruments.get(source))?)
        }
        _ => return heading.expected("NAME [= OTHER]"),
    };
    for line in body {
        settings::apply(line, &mut instrument)?;
    }
    Ok(instrument)
}

/// Reads a new tune, or an earlier one in another key.
fn tune(
    heading: &Line,
    body: &[Line],
    instruments: &Instruments,
    tunes: &Tunes,
) -> Parsed<Tune> {
    match (&heading.words[..], body) {
        ([_], _) => score::read(heading, body, instruments),
        ([_, "=", ..], [extra, ..]) => {
            extra.fail("a copy has no lines of its own")
        }
        (&[_, "=", source, shift], []) => {
            let source = heading.earlier(source, tunes.get(source))?;
            Ok(source.transposed(heading.interval(shift)?))
        }
        _ => heading.expected("NAME [= OTHER SEMITONES]"),
    }
}
