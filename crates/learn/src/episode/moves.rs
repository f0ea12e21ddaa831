//! One action, carried out tick by tick.
//!
//! No fixed number of ticks suits every speed, so by default a move watches the
//! player. It ends in the middle of the next cell. If he goes nowhere, it ends
//! after the time in which he would have crossed one. So it needs to know
//! nothing of ice, conveyors, curses or tunnels.

use std::num::NonZeroU32;

use laberinto_rules::board::Body;
use laberinto_rules::{Input, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

use crate::game::{Action, AnyGame};

/// A player who has not moved for this many ticks is going nowhere. In the
/// arcade mode, a big dot stops Pac-Man for three.
const STILL_TICKS: u32 = 4;
/// The longest that a move to the next cell may take. A slow bomber who walks
/// against a conveyor might never arrive.
const MAX_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// How long an action lasts.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
pub enum Pace {
    /// Until the player is in the middle of the next cell.
    #[default]
    Cell,
    /// For this many ticks.
    Ticks(NonZeroU32),
}

/// An action that one player is carrying out. In each tick, give the game its
/// [`Move::input`], and then call [`Move::follow`].
#[derive(Clone, Copy, Debug)]
pub struct Move {
    action: Action,
    seat: usize,
    pace: Pace,
    /// The player's body when the move began.
    start: Body,
    /// His body after the last tick.
    last: Body,
    /// His lives when the move began.
    lives: u32,
    /// How many ticks it has lasted.
    ticks: u32,
    /// For how many ticks in a row he has not moved.
    still_ticks: u32,
}

impl Move {
    /// Begins `action` for the player in `seat` of `game`.
    pub fn new(game: AnyGame, seat: usize, action: Action, pace: Pace) -> Self {
        // Pac-Man would remember a key that leads into a wall, and Jerry would
        // slide to an opening. Either could end in a cell that nobody chose.
        let is_steered = matches!(
            game,
            AnyGame::PacMan(_) | AnyGame::Arcade(_) | AnyGame::Chase(_)
        );
        let is_dropped = is_steered
            && pace == Pace::Cell
            && !game.legal_actions(seat).contains(action);
        let body = game.body(seat);
        Self {
            action: if is_dropped { Action::Wait } else { action },
            seat,
            pace,
            start: body,
            last: body,
            lives: game.lives(seat),
            ticks: 0,
            still_ticks: 0,
        }
    }

    /// The player's keys in the next tick.
    pub fn input(&self) -> Input {
        self.action.input(self.ticks == 0)
    }

    /// Takes note of the tick that `game` has just played. Returns whether the
    /// move is over.
    pub fn follow(&mut self, game: AnyGame) -> bool {
        let (before, now) = (self.last, game.body(self.seat));
        let is_still = (now.cell, now.offset) == (before.cell, before.offset);
        self.last = now;
        self.ticks += 1;
        self.still_ticks = if is_still { self.still_ticks + 1 } else { 0 };
        // A new life or a new stage gives him a body that has not walked yet.
        if now.travelled < before.travelled
            || game.lives(self.seat) < self.lives
        {
            return true;
        }
        match self.pace {
            Pace::Ticks(ticks) => self.ticks >= ticks.get(),
            Pace::Cell if self.ticks >= MAX_TICKS => true,
            Pace::Cell if is_still => {
                self.still_ticks >= STILL_TICKS
                    && self.ticks >= game.cell_ticks(self.seat)
            }
            Pace::Cell => {
                now.cell != self.start.cell && is_at_middle(&before, &now)
            }
        }
    }
}

/// Whether a body that has moved from `before` to `now` is as near to the
/// middle of its cell as it will get.
fn is_at_middle(before: &Body, now: &Body) -> bool {
    let length = |(right, down): (i32, i32)| right.abs() + down.abs();
    if before.cell != now.cell {
        return now.is_centred();
    }
    let stride = length((
        now.offset.0 - before.offset.0,
        now.offset.1 - before.offset.1,
    ));
    let distance = length(now.offset);
    distance * 2 <= stride || distance > length(before.offset)
}
