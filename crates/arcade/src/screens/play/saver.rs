//! Saves a game while it is played: the game itself, its Top 10 entry, its
//! replay, its medals, its result on a level and the worlds that it reaches.

use laberinto_play::Session;
use laberinto_rules::Timer;
use laberinto_rules::replay::Replay;

use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::saved::{Attempt, Options, SavedGame};

/// How often a game is saved. A crash must cost at most ten seconds, and a slow
/// disk may need some of those to write the file.
const INTERVAL: Timer = Timer::seconds(8);

/// What is needed to save one game, besides its choice and its session.
pub(super) struct Saver {
    /// The id of the saved game.
    pub(super) id: u32,
    /// The id of its Top 10 entry, if it is ranked.
    entry: Option<u32>,
    /// The name of its level, if it has one.
    level: Option<String>,
    /// The lowest speed that it has been played at, in percent.
    lowest_speed: u8,
    /// What it has done on its level, if its result is saved.
    pub(super) attempt: Option<Attempt>,
    /// The time left until the next save.
    timer: Timer,
}

impl Saver {
    /// A saver for a new game of `choice`.
    pub(super) fn new(choice: &Choice, cabinet: &mut Cabinet) -> Self {
        let id = cabinet.fresh_id();
        Self {
            id,
            entry: choice.is_ranked.then_some(id),
            level: choice.level_name(&cabinet.texts),
            lowest_speed: Options::FULL_SPEED,
            attempt: Attempt::of(choice, cabinet),
            timer: INTERVAL,
        }
    }

    /// A saver for the rest of a `saved` game.
    pub(super) fn continuing(saved: &SavedGame, cabinet: &mut Cabinet) -> Self {
        let SavedGame { id, entry, level, speed, attempt, .. } =
            cabinet.take_over_game(saved.clone());
        Self { id, entry, level, lowest_speed: speed, attempt, timer: INTERVAL }
    }

    /// The id of the game's Top 10 entry, if the game has earned a place.
    pub(super) fn earned_entry(&self, cabinet: &Cabinet) -> Option<u32> {
        self.entry.filter(|&id| cabinet.scores().place(id).is_some())
    }

    /// Advances by one tick, and saves the game if that is due.
    pub(super) fn tick(
        &mut self,
        choice: &Choice,
        session: &mut Session,
        cabinet: &mut Cabinet,
    ) {
        if self.timer.count_down() {
            self.save(choice, session, cabinet);
        }
    }

    /// Saves what cannot wait after a step of the rules: a new world, new
    /// medals, or the result of a game that has just ended.
    pub(super) fn follow_step(
        &mut self,
        choice: &Choice,
        session: &mut Session,
        cabinet: &mut Cabinet,
    ) {
        let speed = cabinet.options().game_speed();
        self.lowest_speed = self.lowest_speed.min(speed);
        if choice.is_ranked {
            reach_world(choice, session.status().stage, cabinet);
        }
        if let Some(journey) = choice.journey().filter(|_| !choice.is_practice)
            && let Some((stage, medals)) = (journey.cleared)(session.game())
        {
            cabinet.clear_stage(choice, stage, medals);
        }
        if let Some(attempt) = &mut self.attempt {
            attempt.follow_step(choice, session, cabinet);
        }
        if session.has_ended()
            && let Some(replay) = self.save_score(choice, session, cabinet)
        {
            cabinet.keep_replay(choice, &replay);
            cabinet.remove_game(self.id);
        }
    }

    /// Saves the game and its score, if it has begun and is not over. Returns
    /// its replay if so.
    pub(super) fn save(
        &mut self,
        choice: &Choice,
        session: &mut Session,
        cabinet: &mut Cabinet,
    ) -> Option<Replay> {
        self.timer = INTERVAL;
        let status = session.status();
        if status.tick == 0 || session.has_ended() {
            return None;
        }
        let replay = self.save_score(choice, session, cabinet)?;
        cabinet.save_game(SavedGame {
            id: self.id,
            name: choice.mode_name(),
            level: self.level.clone(),
            seed: session.setup().seed,
            first_stage: session.setup().stage,
            stage: status.stage,
            score: status.score,
            ticks: status.tick,
            seats: choice.lineup.clone(),
            speed: self.lowest_speed,
            practice: choice.is_practice,
            entry: self.entry,
            attempt: self.attempt.clone(),
            replay: serde_json::from_slice(&replay.to_bytes())
                .expect("a replay's file is JSON"),
        });
        Some(replay)
    }

    /// Updates the Top 10 entry or the level's best result, if the game has
    /// one. Returns the replay.
    fn save_score(
        &self,
        choice: &Choice,
        session: &mut Session,
        cabinet: &mut Cabinet,
    ) -> Option<Replay> {
        let replay = session.replay()?;
        if let Some(id) = self.entry {
            let record = session.record();
            cabinet.put_score(id, choice, record, self.lowest_speed, &replay);
        }
        if let Some(attempt) = &self.attempt {
            cabinet.save_result(choice, attempt);
        }
        Some(replay)
    }
}

/// Saves the world that begins at `stage`, if there is one and it is the
/// farthest yet, and tells the player where to find it.
fn reach_world(choice: &Choice, stage: u32, cabinet: &mut Cabinet) {
    let world = choice.mode.worlds.iter().find(|world| world.0 == stage);
    if let Some(&(_, name)) = world
        && stage > cabinet.reached(choice)
    {
        cabinet.reach(choice, stage);
        let name = cabinet.texts.get(name);
        let text = cabinet.texts.with("world.reached", &[("world", &name)]);
        cabinet.notices.post_achievement(text);
    }
}
