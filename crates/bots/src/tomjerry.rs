//! A bot that plays Tom & Jerry.
//!
//! Jerry outruns every Tom, so he is only ever caught where he cannot run: in
//! a corner, or in a narrow way with a cat at each end. The bot eats along
//! walks on which he is ahead of every Tom at every cell, whichever way they
//! turn; [`forager`](crate::forager) finds them.
//!
//! The order of eating matters too. On level 4 six Toms hunt him, so the last
//! cheese should be in the open. On level 3, while nothing can hurt him, he
//! therefore walks straight through the Toms and prefers the cheese in cramped
//! places. That level ends by the score and not by the clock, so he counts the
//! cheeses until its end, and gets away from the cats before he eats the last.

use laberinto_rules::Input;
use laberinto_rules::board::{Body, Cell, Size};
use laberinto_rules::tomjerry::{Chase, Mood, Sight, TIERS};

use crate::Bot;
use crate::forager::{Forager, Scene, Threat, pace};

/// The ticks added to any way for which a wandering Tom would have to turn
/// back. A Tom who is chasing Jerry turns at any cell.
const TURN_BACK_DELAY: f32 = 24.0;
/// A cell with no more ways out than this is cramped.
const CRAMPED: usize = 2;
/// What cheese in the open is worth while Jerry is invisible.
const OPEN_WORTH: f32 = 0.01;

/// Plays Tom & Jerry: it keeps a way out, and clears the cramped places while
/// it is invisible. Make a new one for each game.
#[derive(Clone, Debug, Default)]
pub struct TomJerryBot {
    forager: Forager,
}

impl Bot for TomJerryBot {
    type Game = Chase;

    fn choose(&mut self, sight: &Sight) -> Input {
        self.forager.choose(sight)
    }
}

impl Scene for Sight {
    fn size(&self) -> Size {
        self.house.size()
    }

    fn player(&self) -> &Body {
        &self.jerry
    }

    fn pace(&self) -> f32 {
        pace(Chase::JERRY_SPEED)
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.house.admits_jerry(cell)
    }

    fn admits_enemy(&self, cell: Cell) -> bool {
        self.house.admits_tom(cell)
    }

    fn worth(&self, cell: Cell) -> f32 {
        if !self.cheese[cell] {
            0.0
        } else if is_invisible(self) && self.exits(cell) > CRAMPED {
            OPEN_WORTH
        } else {
            1.0
        }
    }

    fn threats(&self) -> impl Iterator<Item = Threat> {
        self.toms.iter().map(|tom| {
            let wanders = matches!(tom.mood, Mood::Prowling | Mood::Puzzled);
            Threat {
                body: tom.body,
                pace: pace(self.tier().run),
                start: -(self.age as f32),
                turn_back_delay: if wanders { TURN_BACK_DELAY } else { 0.0 },
            }
        })
    }

    fn safe_time(&self) -> f32 {
        let next = TIERS.iter().find(|tier| tier.from > self.eaten);
        let end = next.filter(|_| is_invisible(self));
        // Cutting corners, he can eat a cheese in half the time of a cell.
        end.map_or(0.0, |end| {
            (end.from - self.eaten - 1) as f32 * self.pace() / 2.0
        })
    }
}

/// Whether this is the level on which no Tom can hurt Jerry.
fn is_invisible(sight: &Sight) -> bool {
    sight.tier().hides_jerry()
}
