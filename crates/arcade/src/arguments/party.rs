//! The arguments that say how many play, and with which options.

use laberinto_rules::{BadOption, MAX_PLAYERS, MAX_TEAMS, OptionValues, Setup};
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

/// What a [`Refusal`] asks for instead.
#[derive(Clone, Debug)]
pub enum Wanted {
    /// A number of players that the board has starts for.
    Players {
        /// The fewest players.
        least: usize,
        /// The most players.
        most: usize,
        /// The other stages that have room for as many as were asked for.
        larger_stages: Vec<u32>,
    },
    /// An option with one of these keys. The list is empty if the mode has no
    /// options.
    Key(Vec<&'static str>),
    /// One of these values.
    Value(OptionValues),
    /// A team for each of this many players.
    Teams(usize),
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
        if let Some(written) = &self.players {
            setup =
                with_players(mode, setup, written, is_stage_fixed).map_err(
                    |wanted| Refusal { written: written.clone(), wanted },
                )?;
        }
        for written in &self.options {
            set_option(mode, &mut setup, written).map_err(|wanted| {
                Refusal { written: written.clone(), wanted }
            })?;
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

/// How many play if `setup` is started, or `None` if it has no such stage.
fn players_of(mode: &Mode, setup: &Setup) -> Option<usize> {
    Some(mode.start(setup).ok()?.seats().len())
}

/// `setup` for the number of players that is `written`.
fn with_players(
    mode: &Mode,
    setup: Setup,
    written: &str,
    is_stage_fixed: bool,
) -> Result<Setup, Wanted> {
    let room = |stage, asked| {
        players_of(mode, &setup.clone().at_stage(stage).with_players(asked))
    };
    let asked = written.parse().unwrap_or(0);
    let least = room(setup.stage, 0).unwrap_or(1);
    let most_here = room(setup.stage, MAX_PLAYERS).unwrap_or(1);
    if (least..=most_here).contains(&asked) {
        return Ok(setup.with_players(asked));
    }
    let stages =
        (1..).map_while(|stage| Some((stage, room(stage, MAX_PLAYERS)?)));
    // A mode for one player may have stages without end.
    let stages = Vec::from_iter(stages.take_while(|_| most_here > 1));
    let larger_stages: Vec<u32> = stages
        .iter()
        .filter(|&&(_, most)| (least..=most).contains(&asked))
        .map(|&(stage, _)| stage)
        .collect();
    if is_stage_fixed {
        return Err(Wanted::Players { least, most: most_here, larger_stages });
    }
    let most = stages.iter().map(|stage| stage.1).max().unwrap_or(most_here);
    match larger_stages.first() {
        Some(&stage) => Ok(setup.at_stage(stage).with_players(asked)),
        None => Err(Wanted::Players { least, most, larger_stages }),
    }
}

/// Gives `setup` the option that is `written` as `KEY=VALUE`.
fn set_option(
    mode: &Mode,
    setup: &mut Setup,
    written: &str,
) -> Result<(), Wanted> {
    let (key, value) = written.split_once('=').unwrap_or((written, ""));
    let keys = mode.options();
    setup.options.set(keys, key, value).map_err(|error| match error {
        BadOption::BadValue { key, .. } => Wanted::Value(key.values),
        _ => Wanted::Key(keys.iter().map(|key| key.name).collect()),
    })?;
    match (setup.options.teams(), players_of(mode, setup)) {
        (Some(teams), Some(players)) if teams.len() != players => {
            Err(Wanted::Teams(players))
        }
        _ => Ok(()),
    }
}
