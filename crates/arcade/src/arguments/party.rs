//! The arguments that say how many play, and with which options.

use laberinto_play::Wanted;
use laberinto_rules::{MAX_TEAMS, OptionValues, Setup};
use laberinto_views::Texts;

use super::{UsageError, whole_number};
use crate::catalogue::Mode;

/// The number of players and the options, as they were written.
#[derive(Clone, Debug, Default)]
pub struct PartyArguments {
    /// The number of players.
    pub players: Option<String>,
    /// Each option, as `KEY=VALUE`. If a key comes twice, the last counts.
    pub options: Vec<String>,
}

/// An argument that was refused.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// The number of players, or an option as `KEY=VALUE`.
    pub written: String,
    /// What would have been accepted.
    pub wanted: Wanted,
}

impl PartyArguments {
    /// Whether none of these arguments was given.
    pub fn is_empty(&self) -> bool {
        self.players.is_none() && self.options.is_empty()
    }

    /// Adds the arguments to `setup`, whose stage must exist. Unless that
    /// `is_stage_fixed`, it gives way to the first with room for everybody.
    ///
    /// # Errors
    /// If `mode` or its board does not accept one of them.
    pub fn apply(
        &self,
        mode: &Mode,
        mut setup: Setup,
        is_stage_fixed: bool,
    ) -> Result<Setup, Refusal> {
        let mode = mode.playable();
        let refusal = |written: &String, wanted| Refusal {
            written: written.clone(),
            wanted,
        };
        if let Some(written) = &self.players {
            let players = written.parse().unwrap_or(0);
            setup = mode
                .with_players(setup, players, is_stage_fixed)
                .map_err(|wanted| refusal(written, wanted))?;
        }
        for written in &self.options {
            let (key, value) = written.split_once('=').unwrap_or((written, ""));
            mode.set_option(&mut setup, key, value)
                .map_err(|wanted| refusal(written, wanted))?;
        }
        Ok(setup)
    }
}

impl Refusal {
    /// The message for the command line. `label` gives the name of a flag.
    pub(super) fn explain(
        &self,
        texts: &Texts,
        label: impl Fn(&str) -> String,
    ) -> UsageError {
        let one_of = |names: &[&str]| {
            texts.with("usage.one-of", &[("names", &names.join(", "))])
        };
        let help = match self.wanted {
            Wanted::Players { most: 1, .. } => texts.get("usage.one-player"),
            Wanted::Players { least, most, ref larger_stages } => {
                let range = whole_number(&(least as u64..=most as u64), texts);
                let stages: Vec<_> =
                    larger_stages.iter().map(u32::to_string).collect();
                match stages.join(", ") {
                    stages if stages.is_empty() => range,
                    stages => texts.with(
                        "usage.larger-stages",
                        &[("advice", &range), ("stages", &stages)],
                    ),
                }
            }
            Wanted::Key(ref keys) if keys.is_empty() => {
                texts.get("usage.no-options")
            }
            Wanted::Key(ref keys) => {
                texts.with("usage.option-form", &[("names", &keys.join(", "))])
            }
            Wanted::Value(OptionValues::Words(words)) => one_of(words),
            Wanted::Value(OptionValues::Numbers { least, most }) => {
                whole_number(&(least.into()..=most.into()), texts)
            }
            Wanted::Value(_) => {
                texts.with("usage.teams", &[("most", &MAX_TEAMS)])
            }
            Wanted::Teams(players) => {
                texts.with("usage.team-count", &[("players", &players)])
            }
        };
        let is_players = matches!(self.wanted, Wanted::Players { .. });
        let argument = label(if is_players { "players" } else { "set" });
        let message = texts.with(
            "usage.bad-value",
            &[("value", &self.written), ("argument", &argument)],
        );
        UsageError { message, help }
    }
}
