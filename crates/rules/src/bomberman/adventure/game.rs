//! An adventure: stages, one after another, on lives that the players share.

mod state;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::stage::{STAGES, Stage};
use super::survey::AdventureSurvey;
use super::{Difficulty, Event, Round, Sight, difficulty, legend};
use crate::bomberman::tick_kind::TickKind;
use crate::bomberman::{Curse, Story};
use crate::checksum::hash_fields;
use crate::game::preallocated;
use crate::game::sealed::Sealed;
use crate::generate::Generator;
use crate::level::{Draft, Legend};
use crate::{
    Button, Checksum, Game, Input, MAX_PLAYERS, MOST_PLAYERS, NoSuchStage,
    OptionKey, Outcome, Random, Setup, Status,
};

/// A game of Bomberman for one to four, who help each other.
///
/// Another player joins by pressing [`Button::Join`] in the first tick of a
/// stage, from the first seat that is free. So a replay needs nothing more than
/// its inputs to repeat that.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Adventure {
    /// The stage in progress.
    round: Round,
    /// The score and the lives, which are the team's.
    status: Status,
    /// Generates the fields, and steers the enemies and the bosses.
    random: Random,
    /// Whether it is played on a level file, which is then the only stage.
    is_level_file: bool,
    /// The round at the last moment that cost a life or cleared a stage. Clones
    /// share it, since it never changes.
    ended_round: Option<Arc<Round>>,
    /// The events of the last step.
    #[serde(skip)]
    events: Vec<Event>,
}

hash_fields! {
    Adventure: round, status, random, is_level_file;
    ignored: ended_round, events;
}

impl Sealed for Adventure {}

impl Game for Adventure {
    const NAME: &'static str = Story::NAME;
    const MODE: &'static str = "adventure";
    const LEGEND: &'static Legend = &legend::LEGEND;
    const GENERATOR: &'static Generator = &crate::bomberman::generator::STAGE;
    const OPTIONS: &'static [OptionKey] = difficulty::KEYS;

    type Event = Event;
    type Sight = Sight;

    fn new(setup: &Setup) -> Result<Self, NoSuchStage> {
        let level = setup.level.as_ref();
        let last = if level.is_some() { 1 } else { Self::STAGES };
        let number = setup.stage_up_to(last)?;
        let stage = match level {
            Some(level) => Stage::new(number, level),
            None => Stage::built_in(number),
        };
        let difficulty = Difficulty::of(&setup.options);
        let lives = match level.map(|level| level.get(&legend::LIVES)) {
            None | Some(0) => difficulty.tuning().lives,
            Some(lives) => lives,
        };
        let mut random = Random::new(setup.seed);
        let mut game = Self {
            round: Round::new(Arc::new(stage), difficulty, &mut random),
            status: Status::initial(lives, number),
            random,
            is_level_file: level.is_some(),
            ended_round: None,
            events: preallocated(),
        };
        for player in 0..setup.players.unwrap_or(1).clamp(1, MOST_PLAYERS) {
            let chosen = setup.cast.get(player).map(|&it| usize::from(it));
            let character = chosen.unwrap_or_else(|| game.free_character());
            game.round.add_bomber(character % MAX_PLAYERS, None);
        }
        Ok(game)
    }

    fn built_in_level(number: u32) -> Option<Draft> {
        let exists = (1..=Self::STAGES).contains(&number);
        exists.then(|| Draft::from(&Stage::level(number)))
    }

    fn step(&mut self, inputs: &[Input]) {
        self.play(inputs, TickKind::Real);
    }

    fn players(&self) -> usize {
        self.round.bombers.len()
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn status(&self) -> Status {
        self.status
    }

    fn sight(&self) -> Sight {
        self.sight_of(0)
    }

    fn sight_of(&self, player: usize) -> Sight {
        Sight::new(&self.round, player)
    }

    fn checksum(&self) -> Checksum {
        Checksum::of(self)
    }

    fn clone_size(&self) -> usize {
        let rounds = [&self.round].into_iter().chain(self.ended_round());
        let size = |round: &Round| {
            round.field.heap_size()
                + size_of_val(round.bombers())
                + size_of_val(round.enemies())
                + size_of_val(round.marks())
                + size_of_val(round.stumps())
                + size_of_val(round.chicks())
        };
        size_of::<Self>() + rounds.map(size).sum::<usize>()
    }

    fn survey(&self) -> impl Serialize {
        AdventureSurvey::new(&self.round)
    }
}

impl Adventure {
    /// How many stages are built in.
    pub const STAGES: u32 = STAGES.len() as u32;
    /// How many stages each world has. The last is that of its boss.
    pub const STAGES_PER_WORLD: u32 = 5;

    /// The name of a built-in `stage`: one word, in lower case. It is empty if
    /// there is no such stage.
    pub fn stage_name(stage: u32) -> &'static str {
        let row = STAGES.get((stage as usize).wrapping_sub(1));
        row.map_or("", |row| row.0)
    }

    /// The stage in progress, or the last one once the game is over.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The round as it was when the whole team last fell, the time last ran
    /// out, or a stage was last cleared.
    pub fn ended_round(&self) -> Option<&Round> {
        self.ended_round.as_deref()
    }

    /// Whether it is played on a level file, and not on the built-in stages.
    #[doc(hidden)]
    pub fn is_level_file(&self) -> bool {
        self.is_level_file
    }

    /// Whether a player who asks to join in the next step is let in.
    pub fn can_be_joined(&self) -> bool {
        self.status.outcome == Outcome::Playing
            && self.round.age == 0
            && self.players() < MOST_PLAYERS
    }

    /// Like [`Game::step`], for `inputs` that are only guesses: no bomber
    /// falls, no life is lost, no boss is beaten and the stage does not end.
    /// The result is only for showing.
    #[doc(hidden)]
    pub fn predict(&mut self, inputs: &[Input]) {
        self.play(inputs, TickKind::Predicted);
    }

    /// Plays one tick, phase by phase.
    fn play(&mut self, inputs: &[Input], tick_kind: TickKind) {
        self.events.clear();
        if !self.status.begin_tick() {
            return;
        }
        self.admit_players(inputs);
        let Self { round, random, events, status, .. } = self;
        let earned = round.earned;
        round.play_known(inputs, Curse::random(random), tick_kind, events);
        round.play_unknown(random, tick_kind, events);
        round.check_goals(tick_kind, events);
        status.score = status.score.saturating_add(round.earned - earned);
        if tick_kind == TickKind::Predicted {
            return;
        }
        if round.standing().next().is_none() {
            self.lose_team();
        } else if round.is_cleared() {
            self.pass_stage();
        } else if round.is_out_of_time() {
            self.run_out_of_time();
        } else {
            self.burst_bubble();
        }
    }

    /// Adds the players who ask to join.
    fn admit_players(&mut self, inputs: &[Input]) {
        while self.can_be_joined()
            && Input::of(inputs, self.players()).presses(Button::Join)
        {
            self.events.push(Event::Joined(self.players()));
            self.round.add_bomber(self.free_character(), None);
        }
    }

    /// The first character that no bomber looks like.
    fn free_character(&self) -> usize {
        let bombers = self.round.bombers();
        let is_free = |&character: &usize| {
            bombers.iter().all(|it| it.character != character)
        };
        (0..MAX_PLAYERS).find(is_free).unwrap_or(0)
    }

    /// Takes one life for the whole team, and brings everybody back.
    fn lose_team(&mut self) {
        self.round.deaths += 1;
        self.end_round(Event::AllFell);
        if self.status.lose_life() {
            for number in 0..self.players() {
                self.round.return_to_start(number);
            }
        }
    }

    /// Takes a life for a bomber whom nobody has freed in time, and brings him
    /// back. The last life is never taken while a friend still stands.
    fn burst_bubble(&mut self) {
        if self.status.lives > 1
            && let Some(number) = self.round.overdue_bomber()
        {
            self.status.lose_life();
            self.round.deaths += 1;
            self.round.return_to_start(number);
            self.events.push(Event::BubbleBurst(number));
        }
    }

    /// Takes a life, and starts the stage again.
    fn run_out_of_time(&mut self) {
        let deaths = self.round.deaths + 1;
        self.round.deaths = deaths;
        self.end_round(Event::TimeUp);
        if self.status.lose_life() {
            self.begin_stage(Arc::clone(&self.round.stage), false);
            self.round.deaths = deaths;
        }
    }

    /// Adds the bonuses, and goes on to the next stage or the end. A new world
    /// brings a life, and everybody starts it with its own kit.
    fn pass_stage(&mut self) {
        self.end_round(Event::Cleared);
        let bonus = self.round.result().map_or(0, |result| result.bonus());
        self.status.score = self.status.score.saturating_add(bonus);
        let stage = self.status.stage;
        if self.is_level_file || stage == Self::STAGES {
            self.status.outcome = Outcome::Won;
            return;
        }
        let ends_world = stage.is_multiple_of(Self::STAGES_PER_WORLD);
        self.status.lives += u32::from(ends_world);
        self.begin_stage(Arc::new(Stage::built_in(stage + 1)), !ends_world);
    }

    /// Saves the round as it is now, so that a view can show what happened.
    fn end_round(&mut self, how: Event) {
        self.events.push(how);
        self.ended_round = Some(Arc::new(self.round.clone()));
    }

    /// Starts `stage` with the same bombers, who may keep their kits.
    fn begin_stage(&mut self, stage: Arc<Stage>, keeps_kits: bool) {
        self.status.stage = stage.number;
        let round = Round::new(stage, self.round.difficulty, &mut self.random);
        let last_round = std::mem::replace(&mut self.round, round);
        for bomber in last_round.bombers {
            let kit = keeps_kits.then_some(bomber.kit);
            self.round.add_bomber(bomber.character, kit);
        }
    }
}

#[cfg(test)]
mod tests;
