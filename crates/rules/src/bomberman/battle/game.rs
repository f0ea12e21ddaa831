//! A match: rounds, one after another, until somebody has won enough of them.

mod state;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::arenas::{ARENAS, Scatter};
use super::survey::BattleSurvey;
use super::template::RoundTemplate;
use super::{
    Event, Round, Sight, Standing, WINS_NEEDED, legend, options, standings,
};
use crate::bomberman::legend::WORLD;
use crate::bomberman::tick_kind::TickKind;
use crate::bomberman::{self, Story};
use crate::checksum::hash_fields;
use crate::game::preallocated;
use crate::game::sealed::Sealed;
use crate::generate::Generator;
use crate::level::{Draft, Legend};
use crate::{
    Checksum, Game, Input, NoSuchStage, OptionKey, Outcome, Random, Setup,
    Status,
};

/// After this many rounds, the standings decide the match.
pub const MOST_ROUNDS: u32 = 15;

/// A game of Bomberman for two to eight, against each other.
///
/// Its [`Status`] is the first bomber's: the score is the rounds that he has
/// won, and he has a life while he is in the round.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Battle {
    template: RoundTemplate,
    /// The round in progress.
    round: Round,
    /// The standings, indexed by bomber number.
    standings: Vec<Standing>,
    /// The tick, the arena, and how the first bomber is doing.
    status: Status,
    /// Generates the fields.
    random: Random,
    /// The world that a level file is set in.
    world: Option<u32>,
    /// The last round as it ended. Clones share it, since it never changes.
    ended_round: Option<Arc<Round>>,
    /// The events of the last step.
    #[serde(skip)]
    events: Vec<Event>,
    /// A reusable buffer, which is empty between steps.
    #[serde(skip)]
    field_events: Vec<bomberman::Event>,
}

hash_fields! {
    Battle: template, round, standings, status, random;
    ignored: world, ended_round, events, field_events;
}

impl Sealed for Battle {}

impl Game for Battle {
    const NAME: &'static str = Story::NAME;
    const MODE: &'static str = "battle";
    const LEGEND: &'static Legend = &legend::LEGEND;
    const GENERATOR: &'static Generator = &crate::bomberman::generator::ARENA;
    const OPTIONS: &'static [OptionKey] = options::KEYS;

    type Event = Event;
    type Sight = Sight;

    fn new(setup: &Setup) -> Result<Self, NoSuchStage> {
        let last = if setup.level.is_some() { 1 } else { Self::ARENAS };
        let stage = setup.stage_up_to(last)?;
        let arena = &ARENAS[stage as usize - 1];
        let template = match &setup.level {
            Some(level) => RoundTemplate::new(level, Scatter::NONE, setup),
            None => {
                RoundTemplate::new(&arena.level(), arena.scatter.clone(), setup)
            }
        };
        let mut random = Random::new(setup.seed);
        Ok(Self {
            round: template.round(1, &mut random),
            standings: vec![Standing::default(); template.bombers.len()],
            status: Status::initial(1, stage),
            template,
            random,
            world: setup.level.as_ref().map(|level| level.get(&WORLD)),
            ended_round: None,
            events: preallocated(),
            field_events: preallocated(),
        })
    }

    fn built_in_level(number: u32) -> Option<Draft> {
        let arena = ARENAS.get(number.checked_sub(1)? as usize)?;
        let mut draft = Draft::from(&arena.level());
        let random = &mut Random::new(number.into());
        draft.symbols = arena.scatter.over(&draft.symbols, false, random);
        Some(draft)
    }

    fn step(&mut self, inputs: &[Input]) {
        self.play(inputs, TickKind::Real);
    }

    fn players(&self) -> usize {
        self.standings.len()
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
            round.field.heap_size() + size_of_val(round.bombers())
        };
        size_of::<Self>() + rounds.map(size).sum::<usize>()
    }

    fn survey(&self) -> impl Serialize {
        BattleSurvey::new(self)
    }
}

impl Battle {
    /// How many arenas are built in. A setup's stage picks one.
    pub const ARENAS: u32 = ARENAS.len() as u32;

    /// The name of the arena of `stage`, in lower case. It is empty if there is
    /// no such arena.
    pub fn arena_name(stage: u32) -> &'static str {
        let arena = ARENAS.get((stage as usize).wrapping_sub(1));
        arena.map_or("", |arena| arena.name)
    }

    /// The round in progress, or the last one once the match is over.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The last round that ended, as it was at that moment.
    pub fn ended_round(&self) -> Option<&Round> {
        self.ended_round.as_deref()
    }

    /// The world that a level file is set in, counted from 1, or `None` for a
    /// built-in board. It affects only the look, and changes no rule.
    pub fn level_world(&self) -> Option<u32> {
        self.world
    }

    /// How each bomber has done so far, indexed by bomber number.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// How many rounds a side must win to win the match.
    pub fn wins_needed(&self) -> u32 {
        self.template.wins.unwrap_or(WINS_NEEDED)
    }

    /// The winner of the match, or the first member of the winning team. It is
    /// `None` during the match, and after a tie.
    pub fn winner(&self) -> Option<usize> {
        (0..self.players()).find(|&number| self.is_winner(number))
    }

    /// Whether bomber `number`, or his team, has won the match.
    pub fn is_winner(&self, number: usize) -> bool {
        self.status.outcome != Outcome::Playing
            && standings::leads(&self.standings, &self.round, number)
    }

    /// Like [`Game::step`], for `inputs` that are only guesses: nobody dies,
    /// and the round does not end. The result is only for showing.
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
        let Self { round, events, field_events, .. } = self;
        round.play(inputs, field_events);
        events.extend(field_events.drain(..).map(Event::Field));
        round.ride(inputs, events);
        round.close_in(events);
        round.resolve_deaths(tick_kind, events);
        standings::credit_kills(&mut self.standings, round, events);
        if tick_kind == TickKind::Real && round.is_over() {
            self.end_round();
        }
        self.status.score = self.standings[0].wins;
        self.status.lives = self.round.bombers[0].is_alive.into();
    }

    /// Gives the last side its win, and goes on to the next round or the end.
    fn end_round(&mut self) {
        let (winner, number) = (self.round.living().next(), self.round.number);
        self.events.push(Event::RoundEnded { winner });
        self.ended_round = Some(Arc::new(self.round.clone()));
        for (bomber, standing) in self.standings.iter_mut().enumerate() {
            standing.wins += u32::from(self.round.is_winner(bomber));
        }
        let has_won = |standing: &Standing| standing.wins == self.wins_needed();
        if number < MOST_ROUNDS && !self.standings.iter().any(has_won) {
            self.round = self.template.round(number + 1, &mut self.random);
        } else if standings::leads(&self.standings, &self.round, 0) {
            self.status.outcome = Outcome::Won;
        } else {
            self.status.outcome = Outcome::Lost;
        }
    }
}

#[cfg(test)]
mod tests;
