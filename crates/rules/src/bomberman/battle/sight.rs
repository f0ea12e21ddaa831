//! What one bomber can see of a battle.

use super::Round;
use crate::game::sealed::Sealed;
use crate::{Imagine, Input, MAX_PLAYERS};

/// One frame of a battle, as data.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sight {
    /// The field, the bombers and the clock. Its walls hide nothing, and it
    /// does not know the random choices to come.
    pub round: Round,
    /// The number of the bomber whose sight it is.
    pub seat: usize,
}

impl Sight {
    /// What bomber number `seat` sees of `round`.
    pub(super) fn new(round: &Round, seat: usize) -> Self {
        let mut round = round.clone();
        round.field.hidden.clear();
        round.seed = 0;
        Self { round, seat }
    }
}

impl Sealed for Sight {}

impl Imagine for Sight {
    /// Also sets the bombs off and closes the walls in, since a player can
    /// count on those.
    fn imagine(&mut self, input: Input) {
        let inputs: [Input; MAX_PLAYERS] = std::array::from_fn(|seat| {
            if seat == self.seat { input } else { Input::NONE }
        });
        self.round.play(&inputs, &mut Vec::new());
        self.round.ride(&inputs, &mut Vec::new());
        self.round.close_in(&mut Vec::new());
    }
}
