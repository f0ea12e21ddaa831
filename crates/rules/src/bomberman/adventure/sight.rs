//! What one bomber can see of the adventure.

use super::Round;
use crate::board::Cell;
use crate::bomberman::Curse;
use crate::bomberman::tick_kind::TickKind;
use crate::game::sealed::Sealed;
use crate::{Imagine, Input, MOST_PLAYERS, Random};

/// One frame of the adventure, as data.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sight {
    /// The round. Its walls hide nothing, its enemies have no plans, and its
    /// boss does not know its next move. The enemies are where they were
    /// [`Sight::age`] ticks ago.
    pub round: Round,
    /// The number of the bomber whose sight it is.
    pub seat: usize,
    /// The walls that glint, because they hide the door and that is the only
    /// goal left.
    pub glints: Vec<Cell>,
    /// How many ticks have only been imagined.
    pub age: u32,
}

impl Sight {
    /// What bomber number `seat` sees of `round`.
    pub(super) fn new(round: &Round, seat: usize) -> Self {
        let glints = round.glints().collect();
        let mut round = round.clone();
        round.field.hidden.clear();
        round.enemies.iter_mut().for_each(|enemy| *enemy = enemy.seen());
        round.marks.iter_mut().for_each(|mark| mark.enemy = None);
        round.boss = round.boss.map(|boss| boss.seen());
        Self { round, seat, glints, age: 0 }
    }

    /// Imagines that the bomber has left the board, so that he stops no sliding
    /// bomb. His remote bombs get a fuse, as they do when he falls.
    #[doc(hidden)]
    pub fn imagine_absence(&mut self) {
        if let Some(bomber) = self.round.bombers.get_mut(self.seat) {
            bomber.die();
            self.round.field.light_remote_bombs(self.seat);
        }
    }
}

impl Sealed for Sight {}

impl Imagine for Sight {
    /// Also plays all that a player can count on: the bombs, the floors, the
    /// hedges, the chicks, the marks, and the move that the boss has begun.
    /// After that move, the boss waits.
    fn imagine(&mut self, input: Input) {
        let inputs: [Input; MOST_PLAYERS] = std::array::from_fn(|seat| {
            if seat == self.seat { input } else { Input::NONE }
        });
        let (curse, events) = (Curse::random(&mut Random::new(0)), &mut vec![]);
        self.age += 1;
        self.round.play_known(&inputs, curse, TickKind::Real, events);
        self.round.check_goals(TickKind::Real, events);
    }
}
