//! Which moves leave a bomber a way to live through a forecast.
//!
//! It is worked out backwards. At the last beat, any cell that is not deadly
//! will do. At an earlier one, a cell will do if it is not deadly and he can
//! stay on it, or step off it, to one that will do a beat later. A step against
//! a conveyor takes two beats.

use std::ops::Range;

use laberinto_rules::board::CELL;
use laberinto_rules::bomberman::battle::Bomber;
use laberinto_rules::bomberman::{CurseKind, FLAME_TIME, FUSE};

use super::curses;
use super::forecast::Forecast;
use super::patch::Patch;
use super::scene::Scene;

/// The ticks of error allowed for in every timing.
const MARGIN: i32 = 2;
/// How many ticks it looks ahead: until a bomb laid now has burnt out.
const HORIZON: i32 = (FUSE.left() + FLAME_TIME.left()) as i32;
/// More beats than the fastest bomber has in that time.
const MAX_BEATS: usize = 30;
/// How many steps a rival is expected to walk to block the way with a bomb.
const AMBUSH_STEPS: usize = 3;

/// A forecast, in the beats of one bomber.
pub(super) struct Escape<'a> {
    /// The board that he is on.
    scene: &'a Scene<'a>,
    /// His own cell.
    start: Patch,
    /// The cells that he may enter.
    open: Patch,
    /// For each beat, the cells that kill him if he is there.
    deadly: [Patch; MAX_BEATS],
    /// How many of those are looked at.
    beats: usize,
    /// Whether he is fast enough to count on a step against a conveyor.
    can_go_upstream: bool,
}

impl<'a> Escape<'a> {
    /// How `bomber` can escape from `forecast` and from the closing walls.
    pub(super) fn new(
        scene: &'a Scene<'a>,
        bomber: &Bomber,
        forecast: &Forecast,
    ) -> Self {
        Self::after(0, scene, bomber, forecast)
    }

    /// The same for a bomber who needs `reaction` ticks to start moving, or
    /// longer if he is stunned.
    pub(super) fn after(
        reaction: u32,
        scene: &'a Scene<'a>,
        bomber: &Bomber,
        forecast: &Forecast,
    ) -> Self {
        let wait = reaction.max(bomber.stun.left()) as i32;
        let beats = |first, last| beats_during(bomber, first - wait, last);
        let mut deadly = [Patch::default(); MAX_BEATS];
        let mut start = scene.window.patch([bomber.body.cell]);
        for hazard in &forecast.hazards {
            let from = hazard.from.max(bomber.shield.left()) as i32;
            if from < hazard.until as i32 {
                for beat in beats(from, hazard.until as i32 - wait) {
                    deadly[beat] = deadly[beat] | hazard.cells;
                }
                if wait > 0 && beats(from, HORIZON).start == 0 {
                    start = start - hazard.cells;
                }
            }
        }
        for (cell, ticks) in scene.falling() {
            for beat in beats(ticks as i32, HORIZON) {
                scene.window.add(&mut deadly[beat], cell);
            }
        }
        Self {
            scene,
            start,
            open: scene.open_to(bomber, forecast.bombs),
            deadly,
            beats: beats_during(bomber, 0, HORIZON).end,
            can_go_upstream: !bomber.has_curse(CurseKind::Slow),
        }
    }

    /// The cells that he can be on after one beat, and live.
    pub(super) fn moves(&self) -> Patch {
        self.search(self.beats, |_| self.open)
    }

    /// The best of them for a bot whose bombs lay themselves. Each step adds a
    /// bomb to the chain behind it, so it must not wait or enter a dead end.
    pub(super) fn moves_trailing_bombs(&self) -> Patch {
        let open = self.open - curses::dead_ends(self.scene, self.open);
        let moves = self.search(self.beats, |_| open);
        let moves = if moves.is_empty() { self.moves() } else { moves };
        moves.avoiding(self.start)
    }

    /// Those of them that no bomb of `rivals` can cut off, because he gets to
    /// every cell of the way before they do.
    pub(super) fn moves_ahead_of(&self, rivals: Patch) -> Patch {
        let mut theirs = [rivals; AMBUSH_STEPS + 1];
        for steps in 1..=AMBUSH_STEPS {
            theirs[steps] =
                self.scene.ground.onwards(theirs[steps - 1], self.open);
        }
        self.search(self.beats, |beat| {
            self.open - theirs[beat.min(AMBUSH_STEPS)]
        })
    }

    /// Whether he has a way out that never waits for a flame to die down. One
    /// that waits needs such exact timing that the bot never plans on it.
    pub(super) fn needs_no_timing(mut self) -> bool {
        for beat in 1..self.beats {
            self.deadly[beat] = self.deadly[beat] | self.deadly[beat - 1];
        }
        !self.moves().is_empty()
    }

    /// The moves that keep him alive for longest, in the hope that the others
    /// die sooner.
    pub(super) fn last_resort(&self) -> Patch {
        let moves = |beats| self.search(beats, |_| self.open);
        let mut ever_shorter = (2..self.beats).rev().map(moves);
        ever_shorter.find(|moves| !moves.is_empty()).unwrap_or(self.start)
    }

    /// The first moves of the walks that last for `beats`, given the cells that
    /// are `open` to set out for at each beat.
    fn search(&self, beats: usize, open: impl Fn(usize) -> Patch) -> Patch {
        let ground = &self.scene.ground;
        // The cells that will do at the next beat, and at the one after it.
        let mut good = self.scene.floor | self.scene.walls;
        let mut later = good;
        for beat in (1..beats).rev() {
            let mut before = good | ground.quick_steps_to(good, open(beat));
            if self.can_go_upstream && ground.has_conveyors() {
                let fire = self.deadly[(beat + 1).min(beats - 1)];
                let slow = ground.slow_steps_to(later - fire, open(beat));
                before = before | (slow - fire);
            }
            (good, later) = (before - self.deadly[beat], good);
        }
        let mut moves =
            good & (self.start | ground.quick_steps_from(self.start, open(0)));
        if self.can_go_upstream && ground.has_conveyors() {
            let fire = self.deadly[1];
            let slow = ground.slow_steps_from(self.start - fire, open(0));
            moves = moves | ((slow & later) - fire);
        }
        moves
    }
}

/// The beats in whose cell `bomber` may be at some tick from `first` to `last`.
/// If he is off the middle of his cell, each may come that much later.
fn beats_during(bomber: &Bomber, first: i32, last: i32) -> Range<usize> {
    let (across, down) = bomber.body.offset;
    let off_centre = across.abs().max(down.abs());
    let beat = |tick: i32, lead: i32| {
        let walked = tick.min(HORIZON) * bomber.stride() + lead;
        ((walked + CELL / 2).max(0) / CELL) as usize
    };
    let end = MAX_BEATS.min(beat(last + MARGIN, off_centre) + 1);
    if first > HORIZON {
        end..end
    } else {
        beat(first - MARGIN, -off_centre)..end
    }
}
