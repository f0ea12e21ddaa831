//! A bot that plays one seat of a game that somebody else steps.

use std::any::Any;

use laberinto_bots::Strength;
use laberinto_rules::Input;

use crate::session::Session;

/// The game's own bot, outside any session. An online client makes a new
/// prediction in every tick, so a bot that lived in one would remember nothing.
///
/// It sees only what a bot in that seat would.
pub struct Autopilot {
    seat: usize,
    strength: Strength,
    /// The bot of the game that it last saw, whose type depends on the mode.
    bot: Option<Box<dyn Any + Send>>,
}

impl Autopilot {
    /// A bot of this `strength` for the player in `seat`.
    pub fn new(seat: usize, strength: Strength) -> Self {
        Self { seat, strength, bot: None }
    }

    /// Its input for the next step of `session`. Ask once for each step. It
    /// does nothing if the game has no such player.
    pub fn choose(&mut self, session: &Session) -> Input {
        session.engine().ask_bot(&mut self.bot, self.seat, self.strength)
    }
}

#[cfg(test)]
mod tests {
    use laberinto_rules::Setup;

    use super::*;
    use crate::{Mode, Seat};

    #[test]
    fn it_plays_as_the_bot_in_its_seat_does_even_on_fresh_predictions() {
        for mode in ["battle", "adventure"] {
            let mode = Mode::named("bomberman", mode).unwrap();
            let setup = Setup::default().with_players(2);
            let mut session = mode.start(&setup).unwrap();
            session.set_seat(1, Seat::Bot(Strength::Fair));
            let mut autopilot = Autopilot::new(1, Strength::Fair);
            let mut has_acted = false;
            for _ in 0..600 {
                let input = autopilot.choose(&session.prediction());
                session.step(&[]);
                assert_eq!(input, session.last_inputs()[1]);
                has_acted |= input != Input::NONE;
            }
            assert!(has_acted);
            let mut absent = Autopilot::new(2, Strength::Fair);
            assert_eq!(absent.choose(&session), Input::NONE);
        }
    }
}
