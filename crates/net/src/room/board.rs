//! The host's settings once they have been checked, and how many players they
//! have room for.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use laberinto_play::Mode;
use laberinto_rules::{MAX_PLAYERS, Random, Setup};

use crate::protocol::{Refusal, Settings};

/// New seeds are below this limit, so that they are easy to read and type.
const SEED_LIMIT: u32 = 1_000_000;

/// How many players each built-in stage has starts for, by game and mode. It is
/// found once, because that starts a game on every stage.
static CAPACITIES: LazyLock<BTreeMap<(&str, &str), Vec<usize>>> =
    LazyLock::new(|| {
        let modes = Mode::all().iter().filter(|mode| mode.is_multiplayer());
        let entry = |mode: &Mode| {
            let setups = (1..).map(|stage| Setup::default().at_stage(stage));
            let seats = setups.map_while(|it| capacity_of(mode, &it));
            ((mode.game(), mode.name()), seats.collect())
        };
        modes.map(entry).collect()
    });

/// How many players the stage of `setup` has starts for, if that stage exists.
fn capacity_of(mode: &Mode, setup: &Setup) -> Option<usize> {
    mode.players_of(&setup.clone().with_players(MAX_PLAYERS))
}

/// Settings that can be played.
pub(super) struct Board {
    /// The settings as the host sent them.
    pub(super) settings: Settings,
    /// The mode that they are for.
    pub(super) mode: &'static Mode,
    /// Their setup.
    pub(super) setup: Setup,
    /// How many players there are if bots fill all the places.
    usual_players: usize,
    /// How many players each stage has starts for. A level is one stage.
    capacities: Vec<usize>,
}

impl Board {
    /// Checks `settings`.
    pub(super) fn new(settings: Settings) -> Result<Self, Refusal> {
        let (mode, setup) = settings.setup.read()?;
        let usual_players =
            mode.players_of(&setup).ok_or(Refusal::BadSettings)?;
        if settings.strengths.len() > MAX_PLAYERS {
            return Err(Refusal::BadSettings);
        }
        let capacities = match setup.level {
            Some(_) => Vec::from_iter(capacity_of(mode, &setup)),
            None => built_in(mode).to_vec(),
        };
        Ok(Self { settings, mode, setup, usual_players, capacities })
    }

    /// How many characters the mode has, which is one for each possible player.
    pub(super) fn characters(&self) -> usize {
        built_in(self.mode).iter().copied().max().unwrap_or(1)
    }

    /// The most people who can play, on the largest stage.
    pub(super) fn capacity(&self) -> usize {
        self.capacities.iter().copied().max().unwrap_or(1)
    }

    /// How many players a match has with this many `people`.
    pub(super) fn players(&self, people: usize) -> usize {
        self.usual_players.max(people)
    }

    /// The host's stage if it has starts for this many `players`, or else the
    /// first that has.
    pub(super) fn stage(&self, players: usize) -> u32 {
        let stages = self.stages_for(players);
        stages
            .min_by_key(|&stage| stage != self.setup.stage)
            .unwrap_or(self.setup.stage)
    }

    /// The setup of a new match for this many `players`. A random stage is not
    /// the `last` one again, if there is another.
    pub(super) fn draw_setup(
        &self,
        players: usize,
        last: Option<u32>,
        random: &mut Random,
    ) -> Setup {
        let mut setup = self.setup.clone().with_players(players);
        setup.stage = self.stage(players);
        if self.settings.has_random_stage {
            let others =
                self.stages_for(players).filter(|&it| Some(it) != last);
            setup.stage = random.pick(others).unwrap_or(setup.stage);
        }
        if self.settings.has_random_seed {
            setup.seed = random.below(SEED_LIMIT).into();
        }
        setup
    }

    /// The stages that have starts for this many `players`.
    fn stages_for(&self, players: usize) -> impl Iterator<Item = u32> + Clone {
        let stages = (1..).zip(&self.capacities);
        stages.filter(move |pair| *pair.1 >= players).map(|pair| pair.0)
    }
}

/// How many players each built-in stage of `mode` has starts for.
fn built_in(mode: &Mode) -> &'static [usize] {
    CAPACITIES.get(&(mode.game(), mode.name())).map_or(&[], Vec::as_slice)
}
