//! The messages between the host and an agent.
//!
//! An agent is a program that reads its standard input and writes its standard
//! output. Each message is one line of JSON, in UTF-8. Here `<` marks what the
//! agent writes, and `>` what it reads:
//!
//! ```text
//! < {"protocol": 1}
//! > {"type":"start","game":"pacman","mode":"standard","seat":0,"players":1,
//!    "actions":["wait","up","left","down","right"],"move_time":0.1,
//!    "random":2746317213}
//! > {"type":"turn","turn":1,"legal":["wait","left","right"],"sight":{...}}
//! < {"turn": 1, "action": "left"}
//! > {"type":"turn","turn":2,"legal":["left","right"],"sight":{...}}
//! < {"turn": 2, "action": 2}
//! > {"type":"end","outcome":"lost","score":120}
//! > {"type":"start", ...
//! ```
//!
//! - The agent speaks first, when it is ready. With `"view": "state"` in that
//!   line, each turn has a `"state"` in place of the `"sight"`: the base64 of
//!   `Session::save_state`, for a resampled copy of the game.
//! - One process plays many games. It should exit when its input ends.
//! - `move_time` is in seconds. `random` is a seed for the agent's own random
//!   choices. It is the same whenever this game is played from this seat.
//! - Only a turn is answered. The answer repeats the turn's number, which
//!   counts from 1 in each game. An action is a name, or its index in
//!   `actions`. One that is not `legal` is no error, but does little.
//! - A late answer is no move, but it must still be given: no other turn is
//!   sent until then. So an agent never has old turns to work through, and it
//!   sees a gap in the numbers.
//! - The `outcome` is `won`, `lost`, `draw` or `unfinished`.
//! - Both sides ignore fields that they do not know, and an agent ignores types
//!   of message that it does not know. Later releases may add either.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use laberinto_learn::game::{Action, AnyGame};
use laberinto_play::Session;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::failure::Cause;
use crate::{sight, text};

/// The version of the protocol, which an agent gives in its first line.
pub const VERSION: u64 = 1;

/// How a game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The player won, or the player's team did.
    Won,
    /// The player lost. An agent that fails always loses.
    Lost,
    /// A battle had no winner, and nobody outlasted this player.
    Draw,
    /// The game was stopped, for example at the limit of steps.
    Unfinished,
}

/// The form in which an agent is shown the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum View {
    /// What a player sees, as JSON.
    #[default]
    Sight,
    /// A resampled state, which only our own libraries can read.
    State,
}

/// Writes the messages of one game to the agent in one seat, and reads its
/// answers.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Messages {
    seat: usize,
    /// The mode's actions, in the order of their numbers.
    actions: &'static [Action],
    /// The seed that the agent is given for its own choices.
    agent_seed: u32,
    /// A turn's state is resampled with this plus the number of the turn.
    resampling_seed: u64,
}

impl Messages {
    /// The messages for the player in `seat` of `session`.
    pub(crate) fn new(session: &Session, seat: usize) -> Self {
        // An agent learns both seeds. They come from a one-way hash, so they
        // are repeatable, and yet the game's seed cannot be worked out.
        let hash = Sha256::new()
            .chain_update(session.setup().seed.to_le_bytes())
            .chain_update([seat as u8])
            .finalize();
        Self {
            seat,
            actions: AnyGame::of(session).actions(),
            agent_seed: u32::from_le_bytes(std::array::from_fn(|i| hash[i])),
            resampling_seed: u64::from_le_bytes(std::array::from_fn(|i| {
                hash[4 + i]
            })),
        }
    }

    /// The agent's seat.
    pub(crate) const fn seat(&self) -> usize {
        self.seat
    }

    /// Adds the `start` message to `output`.
    pub(crate) fn write_start(
        &self,
        session: &Session,
        move_seconds: f64,
        output: &mut Vec<u8>,
    ) {
        let mode = AnyGame::of(session).mode();
        output.extend(br#"{"type":"start""#);
        write_field("game", mode.game(), output);
        write_field("mode", mode.name(), output);
        write_field("seat", self.seat, output);
        write_field("players", session.seats().len(), output);
        write_field("actions", self.actions, output);
        write_field("move_time", move_seconds, output);
        write_field("random", self.agent_seed, output);
        output.extend(b"}\n");
    }

    /// Adds the message of turn `number` to `output`.
    pub(crate) fn write_turn(
        &self,
        session: &Session,
        number: u32,
        view: View,
        output: &mut Vec<u8>,
    ) {
        let legal = AnyGame::of(session).legal_actions(self.seat);
        output.extend(br#"{"type":"turn""#);
        write_field("turn", number, output);
        write_field("legal", Vec::from_iter(legal.iter()), output);
        match view {
            View::Sight => {
                output.extend(br#","sight":"#);
                sight::write(session, self.seat, output);
            }
            View::State => {
                let seed = self.resampling_seed.wrapping_add(number.into());
                let state = session.resample(seed).save_state();
                output.extend(br#","state":""#);
                output.extend(BASE64.encode(state).as_bytes());
                output.push(b'"');
            }
        }
        output.extend(b"}\n");
    }

    /// Adds the `end` message to `output`.
    pub(crate) fn write_end(
        &self,
        session: &Session,
        outcome: Outcome,
        output: &mut Vec<u8>,
    ) {
        output.extend(br#"{"type":"end""#);
        write_field("outcome", outcome, output);
        write_field("score", sight::score(session, self.seat), output);
        output.extend(b"}\n");
    }

    /// Reads the `line` that answers turn `number`.
    pub(crate) fn read_answer(
        &self,
        line: &[u8],
        number: u32,
    ) -> Result<Action, Cause> {
        /// The fields of an answer.
        #[derive(Deserialize)]
        struct Answer {
            turn: u32,
            action: Value,
        }
        let Ok(Answer { turn, action }) = serde_json::from_slice(line) else {
            return Err(Cause::InvalidAnswer { line: text::excerpt(line) });
        };
        if turn != number {
            return Err(Cause::WrongTurn { expected: number, answered: turn });
        }
        let known = match &action {
            Value::String(name) => Action::named(name),
            other => other.as_u64().and_then(|index| {
                Action::ALL.get(usize::try_from(index).ok()?).copied()
            }),
        };
        known.filter(|it| self.actions.contains(it)).ok_or_else(|| {
            let action = text::excerpt(action.to_string().as_bytes());
            Cause::UnknownAction { action }
        })
    }
}

/// Reads an agent's first `line`, and returns the view that it asks for.
pub(crate) fn read_greeting(line: &[u8]) -> Result<View, Cause> {
    let invalid = || Cause::InvalidGreeting { line: text::excerpt(line) };
    let greeting: Value =
        serde_json::from_slice(line).map_err(|_| invalid())?;
    match (greeting["protocol"].as_u64(), greeting.get("view")) {
        (Some(VERSION), None) => Ok(View::default()),
        (Some(VERSION), Some(view)) => {
            View::deserialize(view).map_err(|_| invalid())
        }
        (Some(version), _) => Err(Cause::UnknownProtocol { version }),
        (None, _) => Err(invalid()),
    }
}

/// Adds a comma and a field to the JSON object at the end of `output`.
fn write_field(name: &str, value: impl Serialize, output: &mut Vec<u8>) {
    for part in [",\"", name, "\":"] {
        output.extend(part.as_bytes());
    }
    serde_json::to_writer(output, &value).expect("a field is plain data");
}
