//! The `standard` mode: fifty stages, one after another.

mod state;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::stages::{self, STAGES};
use super::survey::StorySurvey;
use super::{Event, Kit, Round, Sight, layout, legend};
use crate::board::Grid;
use crate::checksum::{Digest, StableHash, hash_fields};
use crate::game::preallocated;
use crate::game::sealed::Sealed;
use crate::generate::Generator;
use crate::level::{Draft, Legend, Setting};
use crate::{
    Checksum, Game, Input, NoSuchStage, Outcome, Random, RulesVersion, Setup,
    Status, Timer,
};

/// How long a bonus stage lasts.
const BONUS_TIME: Timer = Timer::seconds(30);

/// A game of Bomberman for one player, against the stages' enemies.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Story {
    source: StageSource,
    /// The try in progress.
    round: Round,
    /// The score, the lives, the stage and the outcome.
    status: Status,
    /// Generates the fields and steers the enemies.
    random: Random,
    /// The version of the rules. It is left out of the checksum, so a game
    /// that goes the same way in two versions has the same checksums in both.
    version: RulesVersion,
    /// The world that a level file is set in.
    world: Option<u32>,
    /// The last round as it ended. Clones share it, since it never changes.
    ended_round: Option<Arc<Round>>,
    /// The events of the last step.
    #[serde(skip)]
    events: Vec<Event>,
}

/// Released replays fix this order, in which the kit comes before the round.
impl StableHash for Story {
    fn hash_into(&self, digest: &mut Digest) {
        let Self {
            source,
            round,
            status,
            random,
            version: _,
            world: _,
            ended_round: _,
            events: _,
        } = self;
        digest.add(source);
        digest.add(&round.bomber.kit);
        digest.add(round);
        digest.add(status);
        digest.add(random);
    }
}

/// Where the stages come from: a level file, or the built-in story.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct StageSource {
    /// A level file's board, which is then the only stage.
    level_board: Option<Arc<Grid<char>>>,
    /// The time on the clock at the start of a stage.
    time: Timer,
}

hash_fields! { StageSource: level_board, time; }

impl StageSource {
    /// The number of the last stage.
    fn last(&self) -> u32 {
        if self.level_board.is_some() { 1 } else { Story::STAGES }
    }

    /// A new try at `stage`, with `kit`.
    fn round(&self, stage: u32, kit: Kit, random: &mut Random) -> Round {
        let round = |symbols| Round::new(stage, symbols, kit, self.time);
        match &self.level_board {
            Some(symbols) => round(symbols),
            None => round(&layout::furnished(stage, random)),
        }
    }
}

impl Sealed for Story {}

impl Game for Story {
    const NAME: &'static str = "bomberman";
    const MODE: &'static str = "standard";
    const LEGEND: &'static Legend = &legend::LEGEND;
    const GENERATOR: &'static Generator = &super::generator::STORY;

    type Event = Event;
    type Sight = Sight;

    fn new(setup: &Setup) -> Result<Self, NoSuchStage> {
        let level = setup.level.as_ref();
        let value = |setting: &Setting| {
            level.map_or(setting.default, |level| level.get(setting))
        };
        let source = StageSource {
            level_board: level.map(|level| Arc::new(level.symbols().clone())),
            time: Timer::seconds(value(&legend::TIME)),
        };
        let stage = setup.stage_up_to(source.last())?;
        let mut random = Random::new(setup.seed);
        Ok(Self {
            round: source.round(stage, Kit::new(value), &mut random),
            status: Status::initial(value(&legend::LIVES), stage),
            source,
            random,
            version: setup.rules,
            world: level.map(|level| level.get(&legend::WORLD)),
            ended_round: None,
            events: preallocated(),
        })
    }

    fn built_in_level(number: u32) -> Option<Draft> {
        let exists = (1..=Self::STAGES).contains(&number);
        exists.then(|| layout::draft(number))
    }

    fn step(&mut self, inputs: &[Input]) {
        self.events.clear();
        if !self.status.begin_tick() {
            return;
        }
        let Self { round, random, events, status, .. } = self;
        round.age(events);
        round.obey(Input::of(inputs, 0), events);
        round.move_enemies(random);
        round.explode_bombs(events);
        let points = round.burn_enemies(events);
        round.earned = round.earned.saturating_add(points);
        status.score = status.score.saturating_add(points);
        if round.is_deadly() {
            self.lose_life();
        } else if round.is_cleared() {
            self.pass_stage();
        } else {
            self.run_clock();
        }
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn status(&self) -> Status {
        self.status
    }

    fn sight(&self) -> Sight {
        Sight::new(&self.round)
    }

    fn checksum(&self) -> Checksum {
        Checksum::of(self)
    }

    fn clone_size(&self) -> usize {
        let rounds = [&self.round].into_iter().chain(self.ended_round());
        let size = |round: &Round| {
            round.field.heap_size() + size_of_val(round.enemies())
        };
        size_of::<Self>() + rounds.map(size).sum::<usize>()
    }

    fn survey(&self) -> impl Serialize {
        StorySurvey::new(&self.round)
    }
}

impl Story {
    /// How many stages the story has.
    pub const STAGES: u32 = STAGES.len() as u32;

    /// The player's powers and store.
    pub fn kit(&self) -> &Kit {
        &self.round.bomber.kit
    }

    /// The try in progress.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The round before this one, as it stood when it ended.
    pub fn ended_round(&self) -> Option<&Round> {
        self.ended_round.as_deref()
    }

    /// The world that a level file is set in, counted from 1, or `None` for a
    /// built-in board. It affects only the look, and changes no rule.
    pub fn level_world(&self) -> Option<u32> {
        self.world
    }

    /// Lets a tick pass on the clock. At zero a bonus stage ends, and in any
    /// other the hunters come.
    fn run_clock(&mut self) {
        let Self { round, version, random, events, .. } = self;
        match (round.clock.count_down(), round.bonus) {
            (false, None) => {}
            (false, Some(kind)) => {
                round.fill_with(kind, *version, random, events)
            }
            (true, None) => round.call_hunters(*version, random, events),
            (true, Some(_)) => {
                self.end_round(Event::BonusEnded);
                self.begin_stage(self.status.stage + 1);
            }
        }
    }

    /// Starts the stage again without wall-pass, if a life is left.
    fn lose_life(&mut self) {
        self.end_round(Event::Died);
        self.round.bomber.kit.wallpass = false;
        if self.status.lose_life() {
            self.begin_stage(self.status.stage);
        }
    }

    /// Gives a life, and goes on to a bonus stage, the next stage or the end.
    fn pass_stage(&mut self) {
        self.end_round(Event::Cleared);
        self.status.lives += 1;
        let stage = self.status.stage;
        if stage == self.source.last() {
            self.status.outcome = Outcome::Won;
        } else if let Some(kind) = stages::bonus_after(stage) {
            self.round = Round::new(
                stage,
                &layout::bare(stage, &mut self.random),
                *self.kit(),
                BONUS_TIME,
            );
            self.round.bonus = Some(kind);
            // They are there from the start, so their events are dropped.
            let Self { round, version, random, .. } = self;
            round.fill_with(kind, *version, random, &mut Vec::new());
        } else {
            self.begin_stage(stage + 1);
        }
    }

    /// Saves the round as it is now, so that a view can show how it ended.
    fn end_round(&mut self, how: Event) {
        self.events.push(how);
        self.ended_round = Some(Arc::new(self.round.clone()));
    }

    /// Starts `stage` on a new field, with a full clock.
    fn begin_stage(&mut self, stage: u32) {
        self.status.stage = stage;
        self.round = self.source.round(stage, *self.kit(), &mut self.random);
    }
}

#[cfg(test)]
mod tests;
