//! The two secrets of a room: the code that lets anybody in, and the token that
//! lets one member come back.

use std::fmt::{self, Display, Formatter, Write};

use serde::{Deserialize, Serialize};

/// The characters of a code. They are Crockford's Base32, which leaves out the
/// letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// How many bits one character holds.
const BITS: usize = 5;
/// How many characters follow the server's letter. They hold 30 random bits.
const RANDOM_CHARS: usize = 6;

/// The first character of every code of one server. A proxy in front of several
/// servers reads it to know where a room is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ServerLetter(u64);

impl ServerLetter {
    /// The letter that `text` is, in either case. I, L, O and U are not used.
    pub fn parse(text: &str) -> Option<Self> {
        let &[letter] = text.as_bytes() else { return None };
        let is_letter = letter.is_ascii_alphabetic();
        position(letter.to_ascii_uppercase()).filter(|_| is_letter).map(Self)
    }
}

impl Default for ServerLetter {
    /// The letter A.
    fn default() -> Self {
        Self(10)
    }
}

/// The code of a room, such as `A7K2M9Q`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Code(u64);

impl Code {
    /// The number of characters in a code.
    const CHARS: usize = 1 + RANDOM_CHARS;

    /// A code of the server with this `letter`, made from `random` bits.
    pub(crate) fn new(letter: ServerLetter, random: u128) -> Self {
        let bits = BITS * RANDOM_CHARS;
        Self(letter.0 << bits | (random % (1 << bits)) as u64)
    }

    /// Reads a code as a person may type it: in either case, with spaces or
    /// hyphens, and with O for 0 or I and L for 1.
    pub fn parse(text: &str) -> Option<Self> {
        let typed = text.bytes().filter(|byte| !b" -".contains(byte));
        let digits = typed.map(|byte| match byte.to_ascii_uppercase() {
            b'O' => Some(0),
            b'I' | b'L' => Some(1),
            other => position(other),
        });
        let digits: Vec<u64> = digits.collect::<Option<_>>()?;
        let number = || digits.iter().fold(0, |sum, digit| sum << BITS | digit);
        (digits.len() == Self::CHARS).then(|| Self(number()))
    }
}

impl Display for Code {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        (0..Self::CHARS).rev().try_for_each(|index| {
            let digit = (self.0 >> (BITS * index)) % ALPHABET.len() as u64;
            formatter.write_char(ALPHABET[digit as usize].into())
        })
    }
}

/// The value of `character` in the alphabet.
fn position(character: u8) -> Option<u64> {
    ALPHABET.iter().position(|&own| own == character).map(|at| at as u64)
}

/// The 128 random bits with which a member gets his place back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub u128);

impl Token {
    /// Reads a token as it is printed.
    pub fn parse(text: &str) -> Option<Self> {
        u128::from_str_radix(text, 16).ok().map(Self)
    }
}

impl Display for Token {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        write!(formatter, "{:032x}", self.0)
    }
}
