//! Any bytes are refused, or are a level that can be printed and played.
#![no_main]

use laberinto_rules::board::Direction::{Down, Left, Right, Up};
use laberinto_rules::level::{Draft, Level};
use laberinto_rules::{Button, Game, Input, Setup};
use laberinto_rules::{bomberman, pacman, tomjerry};

/// How long each way is held, in ticks: together, longer than a bomb's fuse.
const STINT: usize = 50;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check::<pacman::Standard>(bytes);
    check::<pacman::arcade::Arcade>(bytes);
    check::<bomberman::Story>(bytes);
    check::<bomberman::adventure::Adventure>(bytes);
    check::<bomberman::battle::Battle>(bytes);
    check::<tomjerry::Chase>(bytes);
});

/// Reads `bytes` as a level of `G`, reads its clean file back, and plays on it.
fn check<G: Game>(bytes: &[u8]) {
    let read = |bytes| Level::read(bytes, G::LEGEND).map(|read| read.level);
    let Ok(level) = read(bytes) else { return };
    let print = Draft::from(&level).to_string();
    assert_eq!(read(print.as_bytes()).ok().as_ref(), Some(&level));

    let mut game = G::new(&Setup::default().on(level)).expect("it has stage 1");
    game.step(&[Input::NONE.pressing(Button::Bomb)]);
    for way in [Right, Down, Left, Up] {
        (0..STINT).for_each(|_| game.step(&[Input::NONE.holding(way)]));
    }
}
