//! A game at the pace at which people watch it: with its pauses, and faster
//! when only bots are left.

use laberinto_rules::{Input, Pause, PauseKind};

use super::Session;

/// For how many ticks people watch bots at the usual speed, once they are out.
const TICKS_BEFORE_HURRY: u32 = 100;
/// How many times faster the bots then play.
const HURRIED_SPEED: u32 = 4;

/// What happened in one [`Session::tick`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tick {
    /// Whether the game was stepped, and so has new events.
    pub stepped: bool,
    /// The pause that had its first tick, if one did.
    pub pause_began: Option<PauseKind>,
}

#[doc(hidden)]
impl Session {
    /// Lets a sixtieth of a second pass. It steps the game with `inputs`,
    /// unless a pause keeps it waiting.
    pub fn tick(&mut self, inputs: &[Input]) -> Tick {
        let stepped = self.pause().is_none() && self.step(inputs);
        Tick { stepped, pause_began: self.pauses.advance() }
    }

    /// The pause that keeps the game waiting, if any.
    pub fn pause(&self) -> Option<Pause> {
        self.pauses.current()
    }

    /// Ends the current pause, if a player may skip it and its first few ticks
    /// have passed. Returns whether it was ended.
    pub fn skip_pause(&mut self) -> bool {
        self.pauses.skip()
    }

    /// Ends every pause. Returns whether any was a long one, which a player
    /// could have skipped.
    pub fn skip_all_pauses(&mut self) -> bool {
        self.pauses.clear()
    }

    /// How many ticks should pass in each sixtieth of a second. It is more than
    /// one when the people can only watch bots finish a round.
    pub fn speed(&self) -> u32 {
        let is_hurried = self.ticks_without_people > TICKS_BEFORE_HURRY;
        if is_hurried { HURRIED_SPEED } else { 1 }
    }

    /// Counts the last step, if all the people are out of the round.
    pub(super) fn count_tick_without_people(&mut self) {
        if self.are_all_people_out() {
            self.ticks_without_people += 1;
        } else {
            self.ticks_without_people = 0;
        }
    }

    /// Whether the game goes on, and has people, who are all out of the round.
    fn are_all_people_out(&self) -> bool {
        let mut people = (0..self.seats.len())
            .filter(|&player| self.seats[player].is_person())
            .peekable();
        people.peek().is_some()
            && people.all(|player| self.engine.is_out(player))
            && !self.has_ended()
    }
}
