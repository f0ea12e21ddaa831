//! Lets the caller choose the ghosts' moves, in Pac-Man's standard mode.
//!
//! A step lasts while Pac-Man crosses one cell. A ghost is slower, and chooses
//! only in the middle of a cell, so in a step it makes one choice or none. Its
//! action is the way that it takes, or [`Action::Wait`] if it has no choice.
//!
//! Ghosts also bounce off each other. That can bring one to a second choice in
//! the same step, or to another cell than it would have reached. There it
//! follows its own rule.

use laberinto_rules::board::Direction;
use laberinto_rules::pacman::{GhostChoice, Standard};
use laberinto_rules::{Game, Outcome};

use super::State;
use crate::episode::{Move, Pace};
use crate::game::{Action, ActionSet, AnyGame};

/// Why the ghosts cannot be given some actions.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GhostError {
    /// The mode has no ghosts that can be steered.
    #[error("the ghosts' moves can be chosen only in Pac-Man's standard mode")]
    OtherMode,
    /// There is not one action for each ghost.
    #[error("give one action for each ghost: {ghosts}, not {given}")]
    Count {
        /// How many ghosts there are.
        ghosts: usize,
        /// How many actions there were.
        given: usize,
    },
    /// A ghost was given an action that is not one of its own.
    #[error(
        "ghost {ghost} cannot do {} in this step: use one of {}",
        .action.name(),
        Vec::from_iter(.legal.iter().map(Action::name)).join(", ")
    )]
    Illegal {
        /// The index of the ghost.
        ghost: usize,
        /// What it was given.
        action: Action,
        /// What it could do.
        legal: ActionSet,
    },
}

impl State {
    /// What each ghost can do while Pac-Man carries out `action`. Each has at
    /// least one action, and the one that it would choose itself is among them.
    ///
    /// # Errors
    /// If the mode is not Pac-Man's standard one.
    pub fn ghost_actions(
        &self,
        action: Action,
    ) -> Result<Vec<ActionSet>, GhostError> {
        let mut game = self.standard()?.clone();
        let own_rules = vec![None; game.round().ghosts().len()];
        Ok(play(&mut game, action, &own_rules))
    }

    /// The state after Pac-Man has carried out `action`, and each ghost its one
    /// of `orders`. A ghost whose order is `None` follows its own rule.
    ///
    /// # Errors
    /// If the mode is not Pac-Man's standard one, or the orders are not one for
    /// each ghost, from its [`State::ghost_actions`].
    pub fn successor_with_ghosts(
        &self,
        action: Action,
        orders: &[Option<Action>],
    ) -> Result<Self, GhostError> {
        let ghosts = self.standard()?.round().ghosts().len();
        if orders.len() != ghosts {
            return Err(GhostError::Count { ghosts, given: orders.len() });
        }
        let mut session = self.session.clone();
        let game = session.game_mut().downcast_mut();
        let choices = play(game.ok_or(GhostError::OtherMode)?, action, orders);
        // An order that was not obeyed is still legal if the cause was another
        // ghost's order. Only then is it worth playing the step again.
        if check(orders, &choices).is_err() {
            check(orders, &self.ghost_actions(action)?)?;
        }
        Ok(self.followed_by(session))
    }

    /// The game, if its ghosts can be steered.
    fn standard(&self) -> Result<&Standard, GhostError> {
        self.session.game().downcast_ref().ok_or(GhostError::OtherMode)
    }
}

/// Plays one step of `game`, with an order for the first choice of each ghost.
/// Returns the actions that each ghost could choose from.
fn play(
    game: &mut Standard,
    action: Action,
    orders: &[Option<Action>],
) -> Vec<ActionSet> {
    let no_choice = ActionSet::from(Action::Wait);
    let mut choices = vec![no_choice; orders.len()];
    let mut choose = |choice: GhostChoice| {
        if choices[choice.ghost] != no_choice {
            return None;
        }
        choices[choice.ghost] = Direction::ALL
            .into_iter()
            .fold(ActionSet::default(), |set, way| {
                set.with_if(Action::walking(way), choice.allows(way))
            });
        orders[choice.ghost]?.direction()
    };
    let mut the_move = Move::new(AnyGame::PacMan(game), 0, action, Pace::Cell);
    while game.status().outcome == Outcome::Playing {
        game.step_choosing(the_move.input(), &mut choose);
        if the_move.follow(AnyGame::PacMan(game)) {
            break;
        }
    }
    choices
}

/// Checks that each of `orders` is among its ghost's `actions`.
fn check(
    orders: &[Option<Action>],
    actions: &[ActionSet],
) -> Result<(), GhostError> {
    for (ghost, (&order, &legal)) in orders.iter().zip(actions).enumerate() {
        if let Some(action) = order.filter(|&order| !legal.contains(order)) {
            return Err(GhostError::Illegal { ghost, action, legal });
        }
    }
    Ok(())
}
