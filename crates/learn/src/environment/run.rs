//! One episode of an environment, with each agent's reward and last action.

use laberinto_play::Session;
use laberinto_rules::{Outcome, Random};

use super::Task;
use crate::episode::Episode;
use crate::game::{Action, ActionSet, AnyGame, episode_round};
use crate::reward::Tally;

/// Mixed with an episode's seed, it gives the random numbers for the next seed,
/// which must not be those of the game.
const NEXT_SEED_SALT: u64 = u64::from_be_bytes(*b"nextseed");
/// Mixed with an episode's seed, it gives those for the sticky actions.
const STICKY_SALT: u64 = u64::from_be_bytes(*b"stickily");

/// An episode, and what an environment keeps about its agents.
#[derive(Clone)]
pub(super) struct Run {
    episode: Episode,
    agents: Vec<Agent>,
    /// Decides which actions stick.
    random: Random,
    steps: u32,
    /// Whether the limit of steps has been reached.
    is_truncated: bool,
}

/// One agent in one episode.
#[derive(Clone)]
struct Agent {
    seat: usize,
    tally: Tally,
    /// What it did in the last step.
    last_action: Option<Action>,
    /// What it earned in the last step.
    reward: f32,
    /// Once this is not `Playing`, it never changes.
    outcome: Outcome,
}

/// What a step or a reset gives one agent, apart from its observation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Report {
    /// What it earned in the step.
    pub reward: f32,
    /// Whether it has won or lost.
    pub outcome: Outcome,
    /// Whether the episode has reached its limit of steps. As with Gymnasium's
    /// `TimeLimit`, that may happen in the step that also ends the game.
    pub is_truncated: bool,
    /// The actions that would now have an effect.
    pub legal_actions: ActionSet,
    /// The points so far. In a battle it is 1 once the round is won.
    pub score: u32,
    /// Its lives, counting the one in use.
    pub lives: u32,
    /// The stage, counted from 1.
    pub stage: u32,
    /// How many ticks have been played.
    pub tick: u32,
}

impl Run {
    /// Takes charge of an `episode` of `task` that has just begun.
    pub(super) fn new(task: &Task, episode: Episode) -> Self {
        let agent = |&seat: &usize| Agent {
            seat,
            tally: Tally::new(episode.session(), seat),
            last_action: None,
            reward: 0.0,
            outcome: Outcome::Playing,
        };
        Self {
            agents: task.agents().iter().map(agent).collect(),
            random: Random::new(episode.log().seed() ^ STICKY_SALT),
            steps: 0,
            is_truncated: false,
            episode,
        }
    }

    /// The episode itself.
    pub(super) const fn episode(&self) -> &Episode {
        &self.episode
    }

    /// The episode itself, once the rest is no longer needed.
    pub(super) fn into_episode(self) -> Episode {
        self.episode
    }

    /// The seed of its game.
    pub(super) fn seed(&self) -> u64 {
        self.episode.log().seed()
    }

    /// Whether no agent has a step left to take.
    pub(super) fn is_over(&self) -> bool {
        self.is_truncated || !self.agents.iter().any(Agent::is_playing)
    }

    /// Begins the `action` that agent `number` chose. With a probability of
    /// `sticky`, it repeats its last action instead.
    pub(super) fn choose(
        &mut self,
        number: usize,
        action: Action,
        sticky: f64,
    ) {
        let Some(agent) = self.agents.get_mut(number) else { return };
        if agent.is_playing() {
            let drawn = f64::from(self.random.below(u32::MAX));
            let sticks = drawn < sticky * f64::from(u32::MAX);
            let action = agent.last_action.filter(|_| sticks).unwrap_or(action);
            agent.last_action = Some(action);
            self.episode.act(agent.seat, action);
        }
    }

    /// Lets time pass until a move ends, and works out what each agent earned.
    /// `on_tick` is shown the game after each tick.
    pub(super) fn advance(
        &mut self,
        task: &Task,
        mut on_tick: impl FnMut(&Session),
    ) {
        self.episode.advance(|session| {
            for agent in &mut self.agents {
                agent.tally.follow(session);
            }
            on_tick(session);
        });
        for agent in &mut self.agents {
            agent.reward = task.reward.end_step(&mut agent.tally);
            if agent.is_playing() {
                agent.outcome = self.episode.outcome(agent.seat);
            }
        }
        self.steps = self.steps.saturating_add(1);
        self.is_truncated = Some(self.steps) == task.settings.max_steps;
    }

    /// What the last step gave agent `number`.
    pub(super) fn report(&self, number: usize) -> Report {
        let Agent { seat, reward, outcome, .. } = self.agents[number];
        let status = self.episode.session().status();
        let (score, lives) = match self.episode.game() {
            AnyGame::Battle(battle) => {
                let is_alive = episode_round(battle).bombers()[seat].is_alive;
                (battle.standings()[seat].wins, is_alive.into())
            }
            _ => (status.score, status.lives),
        };
        Report {
            reward,
            outcome,
            is_truncated: self.is_truncated,
            legal_actions: self.episode.legal_actions(seat),
            score,
            lives,
            stage: status.stage,
            tick: status.tick,
        }
    }
}

impl Agent {
    /// Whether it has neither won nor lost.
    fn is_playing(&self) -> bool {
        self.outcome == Outcome::Playing
    }
}

impl Report {
    /// Whether the game itself has ended for the agent.
    pub fn is_terminated(&self) -> bool {
        self.outcome != Outcome::Playing
    }
}

impl Default for Report {
    /// The report of an environment that has never been reset.
    fn default() -> Self {
        Self {
            reward: 0.0,
            outcome: Outcome::Playing,
            is_truncated: false,
            legal_actions: ActionSet::default(),
            score: 0,
            lives: 0,
            stage: 0,
            tick: 0,
        }
    }
}

/// The seed of the episode that follows the one of `seed`. It is drawn from
/// nearly all 64 bits, so training never meets the small seeds that people
/// keep for tests.
pub(super) fn next_seed(seed: u64) -> u64 {
    let mut random = Random::new(seed ^ NEXT_SEED_SALT);
    let mut half = || u64::from(random.below(u32::MAX));
    half() << 32 | half()
}
