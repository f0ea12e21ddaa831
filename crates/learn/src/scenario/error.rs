//! Why a scenario cannot be played.

use laberinto_play::Wanted;
use laberinto_rules::NoSuchStage;
use laberinto_rules::generate::GenerateError;
use laberinto_rules::level::Diagnostic;

/// What is wrong with a scenario's arguments. Its text is the message of a
/// Python exception.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ScenarioError {
    /// There is no game or no mode with this name.
    #[error("unknown {what} {name:?}: use one of {}", .known.join(", "))]
    UnknownName {
        /// `game` or `mode`.
        what: &'static str,
        /// The name as it was given.
        name: String,
        /// The names that there are.
        known: Vec<&'static str>,
    },
    /// The level file cannot be played in this mode.
    #[error("the level cannot be played: {0}")]
    Level(#[from] Diagnostic),
    /// No level can be generated as asked.
    #[error("{}", describe_generate(.0))]
    Generate(#[from] GenerateError),
    /// The mode, or its level, has no such stage.
    #[error(transparent)]
    Stage(#[from] NoSuchStage),
    /// The mode refuses the number of players or an option.
    #[error("cannot play with {written}: {}", advice(.wanted))]
    Refused {
        /// The argument, as `KEY=VALUE`.
        written: String,
        /// What it would accept.
        wanted: Wanted,
    },
}

/// The cause of `error` and its remedy, as the command line tells them.
fn describe_generate(error: &GenerateError) -> String {
    let texts = laberinto_views::Texts::new(laberinto_views::Language::English);
    let (message, help) = texts.describe_generate(error);
    format!("{message}: {help}")
}

/// Says in English what is `wanted`.
fn advice(wanted: &Wanted) -> String {
    match wanted {
        Wanted::Players { most: 1, .. } => "this mode has one player".into(),
        Wanted::Players { least, most, larger_stages } => {
            let room = format!("the board has room for {least} to {most}");
            match larger_stages.first() {
                Some(stage) => format!("{room}, but stage {stage} is larger"),
                None => room,
            }
        }
        Wanted::Key(keys) if keys.is_empty() => {
            "this mode has no options".into()
        }
        Wanted::Key(keys) => format!("the options are {}", keys.join(", ")),
        Wanted::Value(values) => format!("it takes {values}"),
        Wanted::Teams(players) => {
            format!("give a team to each of the {players} players")
        }
    }
}
