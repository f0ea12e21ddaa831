//! Recovers what can still be read from damaged JSON.

use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Value};

/// The first valid value that follows `"key":` anywhere in `text`.
pub(super) fn field<T: DeserializeOwned>(text: &str, key: &str) -> Option<T> {
    let quoted = format!("\"{key}\"");
    let mut tails =
        text.match_indices(&quoted).map(|(at, _)| &text[at + quoted.len()..]);
    tails.find_map(|tail| leading(tail.trim_start().strip_prefix(':')?))
}

/// The list that follows `"key":`, with `filler` in place of each bad item.
pub(super) fn list<T: DeserializeOwned + Clone>(
    text: &str,
    key: &str,
    filler: T,
) -> Option<Vec<T>> {
    let items: Vec<Value> = field(text, key)?;
    let read = |item| T::deserialize(item).unwrap_or_else(|_| filler.clone());
    Some(items.into_iter().map(read).collect())
}

/// Every valid object of type `T` anywhere in `text`.
pub(super) fn objects<T: DeserializeOwned>(text: &str) -> Vec<T> {
    text.match_indices('{').filter_map(|(at, _)| leading(&text[at..])).collect()
}

/// The value at the start of `text`, ignoring what follows. A value that runs
/// to the very end may be truncated, such as `8` from `80`, so it is rejected.
fn leading<T: DeserializeOwned>(text: &str) -> Option<T> {
    let mut values = Deserializer::from_str(text).into_iter();
    let value = values.next()?.ok()?;
    (values.byte_offset() < text.len() || text.ends_with(['}', '"']))
        .then_some(value)
}
