//! A player that follows written steps.

use std::str::FromStr;

use laberinto_rules::board::Direction;
use laberinto_rules::{Button, Input};

/// Steps such as `right:30 space wait:120 1+2`.
///
/// Each is `KEY[+KEY...][:TICKS]`, and lasts one tick if no count is given.
/// Directions are held for the whole step, the last named as the newer. The
/// other keys are pressed once, at its start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    steps: Vec<Step>,
}

/// What is wrong with the text of a [`Script`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScriptError {
    /// This word is none of [`Script::KEYS`].
    #[error("unknown key {0:?}")]
    UnknownKey(String),
    /// In this step, what follows the colon is not a count.
    #[error("the ticks of {0:?} are not a whole number")]
    BadCount(String),
}

impl Script {
    /// The names of the keys.
    pub const KEYS: &str = "up down left right space d 1 2 3 4 wait";

    /// How long it lasts.
    pub fn ticks(&self) -> u64 {
        self.steps.iter().map(|step| u64::from(step.ticks)).sum()
    }

    /// The input for each of its ticks.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.steps.iter().flat_map(|step| {
            (0..step.ticks)
                .map(|tick| if tick == 0 { step.first } else { step.rest })
        })
    }
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let steps = text.split_whitespace().map(Step::parse);
        Ok(Self { steps: steps.collect::<Result<_, _>>()? })
    }
}

/// One word of a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    /// The input of its first tick, which has the presses.
    first: Input,
    /// The input of its other ticks.
    rest: Input,
    /// How long it lasts.
    ticks: u32,
}

impl Step {
    /// Reads `KEY[+KEY...][:TICKS]`, in either case.
    fn parse(word: &str) -> Result<Self, ScriptError> {
        let (keys, count) = word.split_once(':').unwrap_or((word, "1"));
        let ticks = count
            .parse()
            .map_err(|_| ScriptError::BadCount(word.to_owned()))?;
        let mut step = Self { first: Input::NONE, rest: Input::NONE, ticks };
        for key in keys.split('+') {
            match key.to_ascii_lowercase().as_str() {
                "up" => step.hold(Direction::Up),
                "down" => step.hold(Direction::Down),
                "left" => step.hold(Direction::Left),
                "right" => step.hold(Direction::Right),
                "space" => step.press(Button::Bomb),
                "d" => step.press(Button::Detonate),
                "1" => step.press(Button::Freeze),
                "2" => step.press(Button::Shield),
                "3" => step.press(Button::Detonator),
                "4" => step.press(Button::Mega),
                "wait" => {}
                _ => return Err(ScriptError::UnknownKey(key.to_owned())),
            }
        }
        Ok(step)
    }

    /// Holds `direction` all through the step.
    fn hold(&mut self, direction: Direction) {
        self.first = self.first.holding(direction);
        self.rest = self.rest.holding(direction);
    }

    /// Presses `button` as the step begins.
    fn press(&mut self, button: Button) {
        self.first = self.first.pressing(button);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn directions_are_held_and_buttons_pressed_once_a_step() {
        let script: Script = "Right+SPACE:2 space wait:0 wait".parse().unwrap();
        let right = Input::NONE.holding(Direction::Right);
        let bomb = |input: Input| input.pressing(Button::Bomb);
        let inputs: Vec<Input> = script.inputs().collect();
        assert_eq!(
            inputs,
            [bomb(right), right, bomb(Input::NONE), Input::NONE]
        );
        assert_eq!(script.ticks(), 4);
    }

    #[test]
    fn every_listed_key_is_understood() {
        assert_eq!(Script::KEYS.parse::<Script>().unwrap().ticks(), 11);
    }

    #[test]
    fn a_bad_step_is_named() {
        let error = |text: &str| text.parse::<Script>().unwrap_err();
        assert_eq!(error("up+jump:3"), ScriptError::UnknownKey("jump".into()));
        assert_eq!(error("up:-3"), ScriptError::BadCount("up:-3".into()));
        assert_eq!(error("up:"), ScriptError::BadCount("up:".into()));
    }
}
