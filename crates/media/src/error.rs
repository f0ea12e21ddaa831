//! What is wrong with a text that should describe a picture or a sound.

/// A fault in an asset's text, and the line that holds it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct AssetError {
    /// The line's number, counted from 1.
    line: usize,
    /// What is wrong. It is in English, as only those who edit assets read it.
    cause: String,
}

impl AssetError {
    /// An error on `line`, which is counted from 1.
    pub(crate) fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into() }
    }
}
