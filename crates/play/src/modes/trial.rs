//! What a mode says about a *trial*: one game in which bots try to win a level.

use laberinto_bots::Strength;
use laberinto_rules::Setup;

/// How the bots of a mode are set up for a trial.
#[derive(Debug)]
pub(crate) struct TrialRules {
    /// How well they play.
    pub(crate) strength: Strength,
    /// Each waits for a random number of ticks below this before it starts.
    pub(crate) delay_limit: u32,
    /// Changes the setup that was asked for into the one that is played.
    pub(crate) prepare: fn(&mut Setup),
}

impl TrialRules {
    /// The strongest bots, who start at once, on the setup as it is.
    pub(crate) const USUAL: Self =
        Self { strength: Strength::Strong, delay_limit: 1, prepare: |_| {} };
}

/// How a round between rivals went. It is empty in a mode that has none.
#[derive(Default)]
pub(crate) struct RoundResult {
    /// For each player, whether he has won.
    pub(crate) winners: Vec<bool>,
    /// Whether the walls had begun to close in when it ended.
    pub(crate) needed_closing_walls: bool,
}
