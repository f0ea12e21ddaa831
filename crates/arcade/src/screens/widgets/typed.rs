//! The kinds of text that can be typed, and which characters each accepts.

use crate::saved::Name;

/// The signs that the board of letters has for a name.
const NAME_SIGNS: &str = "ÁÉÍÓÚÜ!?★♥";
/// The most characters that can be typed in a level's name. One that comes from
/// a file may be longer.
const MAX_LEVEL_NAME_CHARS: usize = 40;

/// The name of a level.
pub(crate) const LEVEL_NAME: TextKind = TextKind {
    signs: NAME_SIGNS,
    paste: Paste::NotOffered,
    filter: |text, character| {
        let has_room = text.chars().count() < MAX_LEVEL_NAME_CHARS;
        (has_room && !character.is_control()).then_some(character)
    },
};

/// How one kind of text is entered.
pub(crate) struct TextKind {
    /// The ten characters that the board has besides letters and digits.
    pub(crate) signs: &'static str,
    /// Whether its dialogue has a button that pastes.
    pub(crate) paste: Paste,
    /// Takes the text so far and a typed character. Returns the character to
    /// add, or `None` to refuse it.
    pub(crate) filter: fn(&str, char) -> Option<char>,
}

/// What a dialogue offers for a text that may be too long to type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Paste {
    /// It has no button for pasting.
    NotOffered,
    /// It has one, and the player then accepts the text.
    Offered,
    /// It has one, and a paste also accepts the text.
    Finishes,
}

/// What has been typed so far.
pub(super) enum Typed {
    /// A player's name, which has its own rules.
    Name(Name),
    /// Any other text, with its kind.
    Plain(String, &'static TextKind),
}

impl Typed {
    /// Adds `character`, if that is allowed. Returns whether it was added.
    pub(super) fn push(&mut self, character: char) -> bool {
        match self {
            Self::Name(name) => name.push(character),
            Self::Plain(text, kind) => {
                let accepted = (kind.filter)(text, character);
                text.extend(accepted);
                accepted.is_some()
            }
        }
    }

    /// Removes the last character. Returns whether there was one.
    pub(super) fn pop(&mut self) -> bool {
        match self {
            Self::Name(name) => name.pop(),
            Self::Plain(text, _) => text.pop().is_some(),
        }
    }

    /// Removes every character.
    pub(super) fn clear(&mut self) {
        match self {
            Self::Name(name) => *name = Name::default(),
            Self::Plain(text, _) => text.clear(),
        }
    }

    /// The text so far.
    pub(super) fn as_str(&self) -> &str {
        match self {
            Self::Name(name) => name.as_str(),
            Self::Plain(text, _) => text,
        }
    }

    /// The signs that the board of letters has for it.
    pub(super) const fn signs(&self) -> &'static str {
        match self {
            Self::Name(_) => NAME_SIGNS,
            Self::Plain(_, kind) => kind.signs,
        }
    }

    /// What its dialogue offers for pasting.
    pub(super) const fn paste(&self) -> Paste {
        match self {
            Self::Name(_) => Paste::NotOffered,
            Self::Plain(_, kind) => kind.paste,
        }
    }
}
