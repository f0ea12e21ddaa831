//! Why an agent could not finish a game.

use std::fmt;
use std::io::{self, ErrorKind};

use laberinto_views::{Language, Texts};
use serde::{Deserialize, Serialize};

/// What ended an agent's game. All its text is safe to print on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    /// What the agent did.
    #[serde(flatten)]
    pub cause: Cause,
    /// The last lines of its standard error, such as a traceback.
    pub stderr: String,
}

/// What an agent did wrong. The names in JSON and CSV never change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "cause", rename_all = "snake_case")]
pub enum Cause {
    /// The system could not run its program.
    CannotStart {
        /// The program's name.
        program: String,
        /// The system's explanation.
        reason: String,
    },
    /// It did not write its first line in time.
    NoGreeting,
    /// Its first line was not that of the protocol.
    InvalidGreeting {
        /// The start of the line.
        line: String,
    },
    /// It asked for a version of the protocol that this release lacks.
    UnknownProtocol {
        /// The version that it asked for.
        version: u64,
    },
    /// Its process ended, or closed its standard output.
    Exited {
        /// Its exit status, if it exited by itself.
        status: Option<i32>,
        /// The signal that ended it, if one did.
        signal: Option<i32>,
    },
    /// It wrote a line that was not an answer.
    InvalidAnswer {
        /// The start of the line.
        line: String,
    },
    /// It answered a turn that it had not been asked.
    WrongTurn {
        /// The number of the turn that it had been asked.
        expected: u32,
        /// The number in its answer.
        answered: u32,
    },
    /// It chose an action that the mode does not have.
    UnknownAction {
        /// The action, as JSON.
        action: String,
    },
    /// It left a turn unanswered until long after the time limit.
    Hung,
    /// It wrote too much in one turn.
    Flooded,
    /// It gave answers without reading its input.
    NotReading,
}

impl Failure {
    /// Says in one line what the agent did.
    pub fn describe(&self, language: Language) -> String {
        self.cause.describe(&Texts::of_agents(language))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.describe(Language::English))
    }
}

impl Cause {
    /// Its name in JSON and CSV.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::CannotStart { .. } => "cannot_start",
            Self::NoGreeting => "no_greeting",
            Self::InvalidGreeting { .. } => "invalid_greeting",
            Self::UnknownProtocol { .. } => "unknown_protocol",
            Self::Exited { .. } => "exited",
            Self::InvalidAnswer { .. } => "invalid_answer",
            Self::WrongTurn { .. } => "wrong_turn",
            Self::UnknownAction { .. } => "unknown_action",
            Self::Hung => "hung",
            Self::Flooded => "flooded",
            Self::NotReading => "not_reading",
        }
    }

    /// Says in one line what the agent did. The `texts` must come from
    /// [`Texts::of_agents`].
    pub(crate) fn describe(&self, texts: &Texts) -> String {
        let say = |part: &str, values: &[(&str, &dyn ToString)]| {
            texts.with(&format!("agent-failure.{part}"), values)
        };
        let greeting = r#"{"protocol": 1}"#;
        match self {
            Self::CannotStart { program, reason } => {
                let part = match kind_of(reason) {
                    Some(ErrorKind::NotFound) => "no-program",
                    Some(ErrorKind::PermissionDenied) => "not-a-program",
                    _ => "cannot-start",
                };
                say(part, &[("program", program), ("reason", reason)])
            }
            Self::NoGreeting => say("no-greeting", &[("example", &greeting)]),
            Self::InvalidGreeting { line } => say(
                "invalid-greeting",
                &[("line", line), ("example", &greeting)],
            ),
            Self::UnknownProtocol { version } => {
                say("unknown-protocol", &[("version", version)])
            }
            Self::Exited { status: Some(status), .. } => {
                say("exited", &[("status", status)])
            }
            Self::Exited { signal: Some(signal), .. } => {
                say("signalled", &[("signal", signal)])
            }
            Self::Exited { .. } => say("closed", &[]),
            Self::InvalidAnswer { line } => {
                say("invalid-answer", &[("line", line)])
            }
            Self::WrongTurn { expected, answered } => say(
                "wrong-turn",
                &[("expected", expected), ("answered", answered)],
            ),
            Self::UnknownAction { action } => {
                say("unknown-action", &[("action", action)])
            }
            Self::Hung => say("hung", &[]),
            Self::Flooded => say("flooded", &[]),
            Self::NotReading => say("not-reading", &[]),
        }
    }
}

/// The kind of the error that the system explains as `reason`, if it is one of
/// the first two dozen, which are the common ones.
fn kind_of(reason: &str) -> Option<ErrorKind> {
    let mut common = (1..=24).map(io::Error::from_raw_os_error);
    common.find(|error| error.to_string() == reason).map(|error| error.kind())
}
