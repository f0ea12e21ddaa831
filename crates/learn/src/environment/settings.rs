//! An environment's own arguments, before they are checked.

use std::collections::BTreeMap;

use laberinto_bots::Strength;
use serde::{Deserialize, Serialize};

use crate::episode::Pace;

/// All that turns a scenario into a problem of reinforcement learning. It is
/// plain data, so it can be pickled.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// What an agent is shown.
    pub observation: ObservationKind,
    /// How long an action lasts.
    pub pace: Pace,
    /// The reward for each named event. Without them, it is the score.
    pub weights: Option<BTreeMap<String, f32>>,
    /// The probability that an agent repeats its last action, whatever it
    /// chooses.
    pub sticky: f64,
    /// The steps after which an episode is truncated.
    pub max_steps: Option<u32>,
    /// The seats that bots play, with their strengths. Agents play the others.
    pub bots: BTreeMap<usize, Strength>,
    /// How the game is drawn for people, if it is.
    pub render_mode: Option<RenderMode>,
}

/// Gymnasium's ways of drawing a game for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RenderMode {
    /// One picture for each step.
    RgbArray,
    /// Sixty frames for each second of the game.
    Human,
}

/// What an agent is shown after each step.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum ObservationKind {
    /// The board, as named planes of bytes.
    #[default]
    Grid,
    /// A short vector of numbers.
    Features,
    /// The whole picture, in colour.
    Pixels,
    /// The picture at 84 by 84, in grey.
    Pixels84,
    /// The picture at 84 by 84, in colour.
    Pixels84Rgb,
}
