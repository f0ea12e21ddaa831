//! The game: four levels in one house, with no break in play.

mod state;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::jerry::steer;
use super::tiers::level_at;
use super::tom::Senses;
use super::{House, Mood, Round, Sight, TIERS, Terrain, Tom, house};
use crate::board::{Cell, Grid, Paths};
use crate::checksum::hash_fields;
use crate::game::sealed::Sealed;
use crate::game::{Sighting, Survey, preallocated};
use crate::generate::Generator;
use crate::level::{Draft, ENEMY_DOOR, FLOOR, Legend, WALL};
use crate::{
    Checksum, Game, Input, NoSuchStage, Outcome, Random, Record, Setup, Status,
};

/// Something that happened in a tick of Tom & Jerry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Jerry ate the cheese here.
    Ate(Cell),
    /// The score has reached this level.
    LevelReached(u32),
    /// The Tom at this index in [`Round::toms`] came in, or changed his mood.
    Felt(usize, Mood),
    /// The Tom at this index in [`Chase::ended_round`] took a life.
    Caught(usize),
    /// No cheese is left.
    Won,
}

/// A game of Tom & Jerry.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chase {
    /// The house. Clones share it, since it never changes.
    house: Arc<House>,
    /// The life being played.
    round: Round,
    /// The score, the lives, the level and the outcome.
    status: Status,
    /// The most cheese of any life, and the tick at which it was reached.
    best: Record,
    /// Steers the Toms.
    random: Random,
    /// The last life as it ended.
    ended_round: Option<Round>,
    /// The events of the last step.
    #[serde(skip)]
    events: Vec<Event>,
    /// The search that all the Toms share.
    paths: Paths,
}

hash_fields! {
    Chase: house, round, status, best, random;
    ignored: ended_round, events, paths;
}

impl Sealed for Chase {}

impl Game for Chase {
    const NAME: &'static str = "tomjerry";
    const MODE: &'static str = "standard";
    const LEGEND: &'static Legend = &house::LEGEND;
    const GENERATOR: &'static Generator = &super::generator::GENERATOR;

    type Event = Event;
    type Sight = Sight;

    /// The score sets the level, so a later `stage` starts with that level's
    /// share of the cheese already eaten.
    fn new(setup: &Setup) -> Result<Self, NoSuchStage> {
        let house = House::new(setup.level.as_ref());
        let stage =
            setup.stage_up_to(level_at(house.cheeses().saturating_sub(1)))?;
        let score = TIERS[stage as usize - 1].from;
        let lives = setup
            .level
            .as_ref()
            .map_or(house::LIVES.default, |level| level.get(&house::LIVES));
        Ok(Self {
            round: Round::new(&house, score),
            status: Status { score, ..Status::initial(lives, stage) },
            best: Record { score, stage, ticks: Some(0) },
            random: Random::new(setup.seed),
            ended_round: None,
            events: preallocated(),
            paths: Paths::preallocated(house.size()),
            house: Arc::new(house),
        })
    }

    fn built_in_level(number: u32) -> Option<Draft> {
        (number == 1).then(|| Draft::from(&house::built_in_level()))
    }

    fn step(&mut self, inputs: &[Input]) {
        self.events.clear();
        if !self.status.begin_tick() {
            return;
        }
        let was_invisible = self.is_invisible();
        steer(&mut self.round.jerry, Input::of(inputs, 0), &self.house);
        self.eat();
        if self.round.eaten() == self.house.cheeses() {
            return self.win();
        }
        self.move_toms();
        self.raise_level();
        self.meet_toms(was_invisible || self.is_invisible());
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn status(&self) -> Status {
        self.status
    }

    fn record(&self) -> Record {
        self.best
    }

    fn sight(&self) -> Sight {
        Sight::new(&self.house, &self.round)
    }

    fn checksum(&self) -> Checksum {
        Checksum::of(self)
    }

    fn clone_size(&self) -> usize {
        let rounds = [&self.round].into_iter().chain(self.ended_round());
        let size = |round: &Round| {
            round.cheese().heap_size() + size_of_val(round.toms())
        };
        size_of::<Self>() + rounds.map(size).sum::<usize>()
    }

    fn survey(&self) -> impl Serialize {
        let sighting = |tom: &Tom| Sighting {
            kind: "tom",
            cell: tom.body.cell,
            state: "normal",
        };
        let symbol = |cell| match self.house.terrain()[cell] {
            Terrain::Wall => WALL,
            Terrain::Flap => ENEMY_DOOR,
            Terrain::Floor if self.round.cheese()[cell] => '.',
            Terrain::Floor => FLOOR,
        };
        Survey {
            players: vec![self.round.jerry.cell],
            enemies: self.round.toms.iter().map(sighting).collect(),
            board: Grid::from_fn(self.house.size(), symbol).rows(),
        }
    }
}

impl Chase {
    /// How fast Jerry goes, in tenths of a cell a second.
    pub const JERRY_SPEED: u32 = 70;

    /// The walls and the baskets.
    pub fn house(&self) -> &House {
        &self.house
    }

    /// The life being played.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The last life lost, as it stood at the touch that ended it.
    pub fn ended_round(&self) -> Option<&Round> {
        self.ended_round.as_ref()
    }

    /// Whether the Toms can neither see nor hurt Jerry.
    fn is_invisible(&self) -> bool {
        self.round.tier().hides_jerry()
    }

    /// Eats the cheese in Jerry's cell.
    fn eat(&mut self) {
        let cell = self.round.jerry.cell;
        if self.round.eat(cell) {
            self.events.push(Event::Ate(cell));
            let score = self.round.eaten();
            self.status.score = score;
            if score > self.best.score {
                self.best = Record {
                    score,
                    stage: self.round.level(),
                    ticks: Some(self.status.tick),
                };
            }
        }
    }

    /// Ends the game before any Tom gets his move.
    fn win(&mut self) {
        self.raise_level();
        self.status.outcome = Outcome::Won;
        self.events.push(Event::Won);
    }

    /// Lets every Tom look around and move.
    fn move_toms(&mut self) {
        let mut senses = Senses {
            house: &self.house,
            tier: self.round.tier(),
            jerry: &self.round.jerry,
            paths: &mut self.paths,
            random: &mut self.random,
        };
        let toms = &mut self.round.toms;
        for number in 0..toms.len() {
            let mut others = (0..toms.len()).filter(|&other| other != number);
            let hangs_back =
                others.any(|other| toms[number].is_close_behind(&toms[other]));
            let tom = &mut toms[number];
            let before = tom.mood;
            tom.act(&mut senses, hangs_back);
            if tom.mood != before {
                self.events.push(Event::Felt(number, tom.mood));
            }
        }
    }

    /// Begins the level that the score has set, if that is a new one.
    fn raise_level(&mut self) {
        if self.status.stage != self.round.level() {
            self.status.stage = self.round.level();
            self.events.push(Event::LevelReached(self.status.stage));
            let old = self.round.toms.len();
            self.round.let_toms_in(&self.house);
            self.events.extend(
                (old..self.round.toms.len())
                    .map(|tom| Event::Felt(tom, Mood::Entering)),
            );
        }
    }

    /// Takes a life if a Tom catches Jerry, and with it all that he has eaten.
    fn meet_toms(&mut self, is_invisible: bool) {
        let Round { jerry, toms, .. } = &mut self.round;
        let mut catcher = None;
        for (index, tom) in toms.iter_mut().enumerate() {
            tom.update_harmless(jerry, is_invisible, &self.house);
            if tom.catches(jerry, &self.house) {
                catcher = Some(index);
                break;
            }
        }
        let Some(catcher) = catcher else { return };
        self.events.push(Event::Caught(catcher));
        self.ended_round = Some(self.round.clone());
        if self.status.lose_life() {
            self.round = Round::new(&self.house, 0);
            (self.status.score, self.status.stage) = (0, 1);
        }
    }
}
