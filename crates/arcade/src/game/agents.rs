//! What the arcade needs from a host that runs agents, which are other programs
//! that play.

use laberinto_bots::Strength;
use laberinto_play::Session;
use laberinto_rules::Input;
use laberinto_views::Texts;

/// Who has one seat of a game with agents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// A person at this machine.
    Person,
    /// The game's own bot.
    Bot(Strength),
    /// The agent with this name, which is not empty.
    Agent(String),
}

/// The agents of a game. No method may wait for one of them, or the window
/// would freeze.
pub trait Agents {
    /// Begins the game of `session`, and gives up any earlier one.
    fn begin(&mut self, session: &Session);

    /// Sets the agents' `inputs` for the next step, and leaves the others as
    /// they are. Returns `false` while the step must wait for an answer.
    fn poll(&mut self, session: &Session, inputs: &mut [Input]) -> bool;

    /// Takes note of the step that `session` has just played.
    fn follow(&mut self, session: &Session);

    /// Tells the agents that the game of `session` is left before its end.
    fn leave(&mut self, session: &Session);

    /// Says why an agent has failed, if one has since the last call.
    fn take_failure(&mut self, texts: &Texts) -> Option<String>;
}
