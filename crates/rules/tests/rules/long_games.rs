//! The memory that a tape takes on the largest boards.

use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::level::Level;
use laberinto_rules::pacman::{Standard, arcade};
use laberinto_rules::replay::Tape;
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{Button, Game, Input, Setup};

use crate::support::SECOND;

/// A board of 511 by 511 cells that has `corner` at its top left, and is
/// otherwise full of `filling`.
fn largest<G: Game>(corner: &str, filling: &str) -> G {
    let row = filling.repeat(511);
    let file = format!(
        "lives = 9\ntime = 99999\n{corner}{}\n{}",
        &row[corner.len()..],
        format!("{row}\n").repeat(510)
    );
    let level = Level::read(file.as_bytes(), G::LEGEND).unwrap().level;
    G::new(&Setup::default().on(level)).unwrap()
}

#[test]
fn the_size_that_a_game_gives_for_its_clone_is_close_to_the_real_one() {
    fn check(game: &impl Game) {
        let heap = allocation_counter::measure(|| drop(game.clone()));
        let error = (game.clone_size() as u64).abs_diff(heap.bytes_max);
        assert!(error < heap.bytes_max / 20, "{error} of {heap:?}");
    }
    check(&largest::<Standard>("P", "."));
    check(&largest::<arcade::Arcade>("P", "."));
    check(&largest::<Chase>("P", "."));
    check(&largest::<Story>("PX", "*"));
    check(&largest::<Story>("PX", "B"));
    check(&largest::<Battle>("PP", "*"));
}

#[test]
fn a_long_game_on_the_largest_board_stays_within_its_memory_and_still_seeks() {
    // Every wall hides a tile, which makes a state as large as it can be.
    let mut game = largest::<Story>("PX", "B");
    let (mut tape, mut checksums) = (Tape::new(&game), Vec::new());
    let heap = allocation_counter::measure(|| {
        for tick in 1..=1000 * SECOND {
            let bomb = Input::NONE.pressing(Button::Bomb);
            let input = if tick % 19_000 == 0 { bomb } else { Input::NONE };
            tape.step(&mut game, &[input]);
            if tick % 7_777 == 0 {
                checksums.push((tick, game.checksum()));
            }
        }
    });
    assert!(heap.bytes_max < 150 << 20, "{heap:?}");
    assert!(tape.keyframe_interval() > 10 * SECOND);
    assert_eq!(game.status().lives, 6);
    for &(tick, checksum) in checksums.iter().rev() {
        assert_eq!(tape.seek(tick).checksum(), checksum, "at {tick}");
        tape.cut(tick - 1);
    }
}
