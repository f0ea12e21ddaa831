//! One player's inputs, as short text.
//!
//! Each run of equal inputs is a sign for its directions, a small letter for
//! each button, and its length unless that is 1: `R30.b.120` is right for 30
//! ticks, a bomb, and 120 ticks of nothing. A game whose directions change on
//! every tick thus takes a byte a tick.

use std::fmt::Write;

use crate::board::Direction::{self, Down, Left, Right, Up};
use crate::{Button, Input};

/// Each sign, with the directions that it holds, the older first.
const SIGNS: [(char, &[Direction]); 13] = [
    ('.', &[]),
    ('U', &[Up]),
    ('L', &[Left]),
    ('D', &[Down]),
    ('R', &[Right]),
    ('A', &[Left, Up]),
    ('B', &[Right, Up]),
    ('E', &[Up, Left]),
    ('F', &[Down, Left]),
    ('G', &[Left, Down]),
    ('H', &[Right, Down]),
    ('J', &[Up, Right]),
    ('K', &[Down, Right]),
];
/// Each button's letter.
const LETTERS: [(char, Button); 7] = [
    ('b', Button::Bomb),
    ('d', Button::Detonate),
    ('f', Button::Freeze),
    ('s', Button::Shield),
    ('t', Button::Detonator),
    ('m', Button::Mega),
    ('j', Button::Join),
];

/// The text of `track`.
pub(super) fn encode(track: &[Input]) -> String {
    let mut text = String::new();
    for run in track.chunk_by(Input::eq) {
        let holds = |sign: &&(char, &[Direction])| {
            sign.1.iter().rev().copied().eq(run[0].directions())
        };
        text.extend(SIGNS.iter().find(holds).map(|sign| sign.0));
        text.extend(
            LETTERS
                .iter()
                .filter(|letter| run[0].presses(letter.1))
                .map(|letter| letter.0),
        );
        if run.len() > 1 {
            // Writing to a string cannot fail.
            let _ = write!(text, "{}", run.len());
        }
    }
    text
}

/// The inputs of `text`, if it is valid and exactly `ticks` long.
pub(super) fn decode(mut text: &str, ticks: u32) -> Option<Vec<Input>> {
    let mut track = Vec::new();
    while !text.is_empty() {
        let (rest, held) = SIGNS
            .iter()
            .find_map(|&(sign, held)| Some((text.strip_prefix(sign)?, held)))?;
        let mut input = held.iter().copied().fold(Input::NONE, Input::holding);
        text = rest;
        for (letter, button) in LETTERS {
            if let Some(rest) = text.strip_prefix(letter) {
                (text, input) = (rest, input.pressing(button));
            }
        }
        let (digits, rest) =
            text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let length: usize =
            if digits.is_empty() { 1 } else { digits.parse().ok()? };
        track.resize(
            track
                .len()
                .checked_add(length)
                .filter(|&all| all <= ticks as usize)?,
            input,
        );
        text = rest;
    }
    (track.len() == ticks as usize).then_some(track)
}
