//! A match: rounds, one after another, until somebody has won enough of them.

use std::sync::Arc;

use serde::Serialize;

use super::arenas::{ARENAS, Scatter};
use super::closing::Closing;
use super::survey::BattleSurvey;
use super::{Bomber, Event, MOST_BOMBERS, Round, Sight, legend};
use crate::board::{Cell, Grid};
use crate::bomberman::legend::WORLD;
use crate::bomberman::{self, Field, Kit, Story};
use crate::checksum::hash_fields;
use crate::game::preallocated;
use crate::game::sealed::Sealed;
use crate::level::{Legend, Level, PLAYER};
use crate::{
    Checksum, Game, Input, NoSuchStage, Outcome, Random, Setup, Status, Timer,
};

/// How many rounds a bomber must win to win the match.
pub const WINS_NEEDED: u32 = 3;
/// After this many rounds, the standings decide the match.
pub const MOST_ROUNDS: u32 = 15;

/// A game of Bomberman for two to four, against each other.
///
/// Its [`Status`] is the first bomber's: the score is the rounds that he has
/// won, and he has a life while he is in the round.
#[derive(Clone, Debug, Serialize)]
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
    #[serde(skip)]
    world: Option<u32>,
    /// The last round as it ended. Clones share it, since it never changes.
    #[serde(skip)]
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

/// How one bomber has done so far. A greater standing ranks higher.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize,
)]
#[non_exhaustive]
pub struct Standing {
    /// The rounds that he has won.
    pub wins: u32,
    /// How many rivals were killed by his flames and nobody else's.
    pub kills: u32,
}

hash_fields! { Standing: wins, kills; }

/// What every round of a match starts from.
#[derive(Clone, Debug, Serialize)]
struct RoundTemplate {
    /// The board as the level draws it.
    board: Arc<Grid<char>>,
    /// The random changes to the board in each round.
    scatter: Scatter,
    /// The bombers, on their starting cells.
    bombers: Vec<Bomber>,
    /// The length of a round.
    time: Timer,
    /// When the closing walls land.
    #[serde(skip)]
    closing: Closing,
}

hash_fields! {
    RoundTemplate: board, scatter, bombers, time;
    ignored: closing;
}

impl RoundTemplate {
    /// A template for `level`, with the number of `players` limited to what the
    /// level allows.
    fn new(level: &Level, scatter: Scatter, players: Option<usize>) -> Self {
        let board = legend::board(level);
        let mut starts: Vec<Cell> =
            board.cells_where(|&symbol| symbol == PLAYER).collect();
        let players = players.unwrap_or(MOST_BOMBERS).max(2);
        if (players, starts.len()) == (2, MOST_BOMBERS) {
            // In reading order, the last corner is opposite the first.
            starts.swap(1, 3);
        }
        starts.truncate(players);
        let kit = Kit::new(|setting| level.get(setting));
        let time = Timer::seconds(level.get(&legend::TIME));
        let mut bombers: Vec<Bomber> =
            starts.iter().map(|&cell| Bomber::new(cell, kit)).collect();
        bombers.iter_mut().for_each(Bomber::use_capsules);
        Self {
            bombers,
            closing: Closing::new(&board, time),
            board: Arc::new(board),
            scatter,
            time,
        }
    }

    /// Lays out round `number`.
    fn round(&self, number: u32, random: &mut Random) -> Round {
        Round {
            number,
            field: Field::new(&self.scatter.over(&self.board, random)),
            bombers: self.bombers.clone(),
            clock: self.time,
            closing: self.closing.clone(),
        }
    }
}

impl Sealed for Battle {}

impl Game for Battle {
    const NAME: &'static str = Story::NAME;
    const MODE: &'static str = "battle";
    const LEGEND: &'static Legend = &legend::LEGEND;

    type Event = Event;
    type Sight = Sight;

    fn new(setup: &Setup) -> Result<Self, NoSuchStage> {
        let last = if setup.level.is_some() { 1 } else { Self::ARENAS };
        let stage = setup.stage_up_to(last)?;
        let arena = &ARENAS[stage as usize - 1];
        let template = match &setup.level {
            Some(level) => {
                RoundTemplate::new(level, Scatter::NONE, setup.players)
            }
            None => {
                RoundTemplate::new(&arena.level(), arena.scatter, setup.players)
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

    fn step(&mut self, inputs: &[Input]) {
        self.events.clear();
        if !self.status.begin_tick() {
            return;
        }
        let Self { round, events, field_events, .. } = self;
        round.play(inputs, field_events);
        events.extend(field_events.drain(..).map(Event::Field));
        round.close_in(events);
        round.count_the_dead(events);
        self.credit_kills();
        if self.round.living().count() < 2 {
            self.end_round();
        }
        self.status.score = self.standings[0].wins;
        self.status.lives = self.round.bombers[0].is_alive.into();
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

    /// The winner of the match. It is `None` during the match, and after a tie.
    pub fn winner(&self) -> Option<usize> {
        self.leader().filter(|_| self.status.outcome != Outcome::Playing)
    }

    /// The bomber with the best standing, unless there is a tie.
    fn leader(&self) -> Option<usize> {
        let best = self.standings.iter().max()?;
        let mut leaders = (0..self.standings.len())
            .filter(|&number| self.standings[number] == *best);
        let first = leaders.next();
        if leaders.next().is_none() { first } else { None }
    }

    /// Counts the kills of this step. Killing oneself does not count.
    fn credit_kills(&mut self) {
        for &event in &self.events {
            if let Event::Died { bomber, killer: Some(killer) } = event {
                self.standings[killer].kills += u32::from(killer != bomber);
            }
        }
    }

    /// Gives the survivor his win, and goes on to the next round or the end.
    fn end_round(&mut self) {
        let (winner, number) = (self.round.survivor(), self.round.number);
        self.events.push(Event::RoundEnded { winner });
        self.ended_round = Some(Arc::new(self.round.clone()));
        if let Some(winner) = winner {
            self.standings[winner].wins += 1;
        }
        let has_won = |standing: &Standing| standing.wins == WINS_NEEDED;
        if number < MOST_ROUNDS && !self.standings.iter().any(has_won) {
            self.round = self.template.round(number + 1, &mut self.random);
        } else if self.leader() == Some(0) {
            self.status.outcome = Outcome::Won;
        } else {
            self.status.outcome = Outcome::Lost;
        }
    }
}
