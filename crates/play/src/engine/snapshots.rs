//! Recent states of a game, which let it run backwards at a steady speed.
//!
//! A game can only be stepped forwards, so going back means playing again from
//! an earlier state. A tape's keyframes are ten seconds or more apart, and on a
//! large board that many ticks take longer than a frame.
//!
//! So a few more states are kept, close together just before the current tick
//! and twice as far apart with each step into the past. While the game runs
//! backwards, each frame also does a little of the work for the states that
//! will be needed next. No frame has much to do, however long it goes on.

use std::collections::BTreeMap;
use std::iter;

use laberinto_rules::Game;
use laberinto_rules::replay::Tape;

/// The ticks between the two newest snapshots.
const MIN_INTERVAL: u32 = 8;

/// States of the game on one tape, none of them after the current tick.
#[derive(Clone)]
pub(super) struct Snapshots<G> {
    /// Each state, with its tick as the key.
    states: BTreeMap<u32, G>,
    /// How many ticks it has played in all, which the tests put a limit on.
    work: u64,
}

impl<G: Game> Snapshots<G> {
    /// Creates an empty set of snapshots.
    pub(super) fn new() -> Self {
        Self { states: BTreeMap::new(), work: 0 }
    }

    /// How many ticks it has played in all.
    pub(super) fn work(&self) -> u64 {
        self.work
    }

    /// Keeps a clone of `game`, which has just been stepped, if one is due.
    pub(super) fn follow(&mut self, game: &G, tape: &Tape<G>) {
        let now = game.status().tick;
        if now.is_multiple_of(MIN_INTERVAL) && now <= tape.ticks() {
            self.states.insert(now, game.clone());
            self.prune(&wanted(now, tape));
        }
    }

    /// The game at `tick` of `tape`, which becomes the current tick.
    pub(super) fn seek(&mut self, tick: u32, tape: &Tape<G>) -> G {
        let now = tick.min(tape.ticks());
        let wanted = wanted(now, tape);
        let mut game = self.state_before(now, tape).clone();
        self.play(&mut game, now, tape, &wanted);
        self.prune(&wanted);
        game
    }

    /// Works towards the missing snapshots, nearest first. It does enough to
    /// stay ahead of a game that has just gone back by `ticks`, to `now`.
    pub(super) fn prepare(&mut self, now: u32, ticks: u32, tape: &Tape<G>) {
        let wanted = wanted(now, tape);
        let mut budget = ticks.saturating_mul(intervals(tape).count() as u32);
        for &goal in &wanted {
            let start = self.state_before(goal, tape).status().tick;
            let end = goal.min(start.saturating_add(budget));
            if end == start {
                continue;
            }
            // Work left unfinished goes on in the same state. A clone would
            // lack the enemies' searches, which are expensive.
            let unfinished = if wanted.contains(&start) {
                None
            } else {
                self.states.remove(&start)
            };
            let mut game = unfinished
                .unwrap_or_else(|| self.state_before(goal, tape).clone());
            self.play(&mut game, end, tape, &wanted);
            self.states.entry(end).or_insert(game);
            budget -= end - start;
        }
    }

    /// The newest snapshot or keyframe at or before `tick`.
    fn state_before<'a>(&'a self, tick: u32, tape: &'a Tape<G>) -> &'a G {
        let keyframe = tape.keyframe_before(tick);
        let newer = self.states.range(keyframe.status().tick..=tick).last();
        newer.map_or(keyframe, |(_, state)| state)
    }

    /// Plays `game` up to tick `end`, and keeps the `wanted` states on the way.
    fn play(&mut self, game: &mut G, end: u32, tape: &Tape<G>, wanted: &[u32]) {
        for tick in game.status().tick + 1..=end {
            tape.play(game);
            self.work += 1;
            if tick.is_multiple_of(MIN_INTERVAL) && wanted.contains(&tick) {
                self.states.insert(tick, game.clone());
            }
        }
    }

    /// Keeps only the newest state at or before each `wanted` tick.
    fn prune(&mut self, wanted: &[u32]) {
        let newest = |&goal: &u32| self.states.range(..=goal).next_back();
        let kept: Vec<u32> =
            wanted.iter().filter_map(newest).map(|(&tick, _)| tick).collect();
        self.states.retain(|tick, _| kept.contains(tick));
    }
}

/// The intervals at which snapshots are kept: each is twice the last, up to the
/// interval of the tape's own keyframes.
fn intervals<G: Game>(tape: &Tape<G>) -> impl Iterator<Item = u32> {
    iter::successors(Some(MIN_INTERVAL), |interval| Some(2 * interval))
        .take_while(|&interval| interval < tape.keyframe_interval())
}

/// The ticks that should have a snapshot when the game is at `now`: the last
/// two multiples of each interval.
fn wanted<G: Game>(now: u32, tape: &Tape<G>) -> Vec<u32> {
    let last_two = |interval: u32| {
        let last = now - now % interval;
        [last, last.saturating_sub(interval)]
    };
    intervals(tape).flat_map(last_two).collect()
}

#[cfg(test)]
mod tests {
    use laberinto_bots::Masher;
    use laberinto_rules::level::Level;
    use laberinto_rules::pacman::Standard;
    use laberinto_rules::{Checksum, Setup};

    use super::*;

    /// A game that never ends, played for `ticks`, and its checksum at each.
    fn played(
        ticks: usize,
    ) -> (Tape<Standard>, Snapshots<Standard>, Vec<Checksum>) {
        let wall = "#".repeat(404);
        let file = format!("{wall}\n#P{}.#\n{wall}", " ".repeat(400));
        let level = Level::read(file.as_bytes(), Standard::LEGEND).unwrap();
        let mut game =
            Standard::new(&Setup::default().on(level.level)).unwrap();
        let (mut tape, mut snapshots) = (Tape::new(&game), Snapshots::new());
        let mut checksums = vec![game.checksum()];
        for input in Masher::new(1).take(ticks) {
            tape.step(&mut game, &[input]);
            snapshots.follow(&game, &tape);
            checksums.push(game.checksum());
        }
        assert_eq!(tape.ticks() as usize, ticks);
        (tape, snapshots, checksums)
    }

    #[test]
    fn no_frame_of_a_long_rewind_plays_more_than_a_few_ticks() {
        for length in [4093, 4096, 4799] {
            let (tape, mut snapshots, checksums) = played(length);
            for now in (0..tape.ticks()).rev().step_by(2) {
                snapshots.work = 0;
                let game = snapshots.seek(now, &tape);
                snapshots.prepare(now, 2, &tape);
                assert_eq!(game.checksum(), checksums[now as usize]);
                assert!(snapshots.work <= 21, "{} at {now}", snapshots.work);
                assert!(snapshots.states.len() <= 14, "at {now}");
            }
        }
    }

    #[test]
    fn a_short_jump_forwards_starts_from_the_present_and_not_a_keyframe() {
        let (tape, mut snapshots, checksums) = played(1200);
        snapshots.seek(1000, &tape);
        snapshots.work = 0;
        assert_eq!(snapshots.seek(1100, &tape).checksum(), checksums[1100]);
        assert_eq!(snapshots.work, 100);
    }
}
