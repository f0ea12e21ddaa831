//! Saving, restoring and resampling the game of a session.

use laberinto_bots::Strength;
use laberinto_play::{Mode, Seat};
use laberinto_rules::Setup;

#[test]
fn a_restored_game_goes_on_as_the_original_does() {
    let mode = Mode::named("pacman", "standard").unwrap();
    let mut session = mode.start(&Setup::default().seeded(3)).unwrap();
    session.set_seat(0, Seat::Bot(Strength::Strong));
    let mut copy = Mode::restore_state(&session.save_state()).unwrap();
    for _ in 0..600 {
        session.step(&[]);
        copy.step(session.last_inputs());
        copy = Mode::restore_state(&copy.save_state()).unwrap();
        assert_eq!(copy.checksum(), session.checksum());
    }
    assert_ne!(session.resample(1).checksum(), session.checksum());
}
