//! A tick allocates nothing, unless it lays out a board or places enemies.

use laberinto_bots::Masher;
use laberinto_rules::bomberman::adventure::{self, Adventure};
use laberinto_rules::bomberman::battle::{self, Battle};
use laberinto_rules::bomberman::{self, Story};
use laberinto_rules::level::Level;
use laberinto_rules::replay::Tape;
use laberinto_rules::tomjerry::{self, Chase};
use laberinto_rules::{Game, Input, MOST_PLAYERS, Outcome, Setup, pacman};

/// How many ticks each test plays: nearly an hour.
const TICKS: u32 = 200_000;

/// Plays one game after another at random, each from the `setup` for its
/// number. Only a tick with an event that `excuses` it may allocate.
fn check<G: Game<Event: std::fmt::Debug>>(
    setup: impl Fn(u32) -> Setup,
    excuses: impl Fn(&G::Event) -> bool,
) {
    let mut players = [0, 1, 2, 3].map(Masher::new);
    let new = |number| G::new(&setup(number).seeded(number.into())).unwrap();
    let (mut game, mut number) = (new(0), 0);
    for _ in 0..TICKS {
        let inputs: [Input; MOST_PLAYERS] =
            players.each_mut().map(|player| player.next().unwrap());
        let heap = allocation_counter::measure(|| game.step(&inputs));
        assert!(
            heap.count_total == 0 || game.events().iter().any(&excuses),
            "game {number} allocated at {:?}, with {:?}",
            game.status(),
            game.events()
        );
        if game.status().outcome != Outcome::Playing {
            number += 1;
            game = new(number);
        }
    }
}

/// Goes round the stages from 1 to `last`.
fn stages(last: u32) -> impl Fn(u32) -> Setup {
    move |number| Setup::default().at_stage(1 + number % last)
}

#[test]
fn no_tick_of_pac_man_allocates() {
    check::<pacman::Standard>(stages(1), |_| false);
    check::<pacman::arcade::Arcade>(stages(21), |_| false);
}

#[test]
fn pac_mans_next_life_takes_no_new_memory() {
    let file =
        "lives = 5\n#########\n#Po    G#\n# ##### #\n#       #\n####.####";
    let level = Level::read(file.as_bytes(), pacman::Standard::LEGEND);
    let setup = Setup::default().on(level.unwrap().level);
    check::<pacman::Standard>(|_| setup.clone(), |_| false);
}

#[test]
fn bomberman_allocates_only_for_a_new_field_or_for_hunters() {
    use bomberman::Event::{BonusEnded, Cleared, Died, HuntersCame};
    check::<Story>(stages(Story::STAGES), |event| {
        matches!(event, Died | Cleared | BonusEnded | HuntersCame)
    });
}

#[test]
fn a_battle_allocates_only_between_rounds() {
    check::<Battle>(stages(Battle::ARENAS), |event| {
        matches!(event, battle::Event::RoundEnded { .. })
    });
}

#[test]
fn the_adventure_allocates_only_when_a_life_or_a_stage_ends() {
    use adventure::Event::{AllFell, Cleared, TimeUp};
    let setup = |number| stages(Adventure::STAGES)(number).with_players(4);
    check::<Adventure>(setup, |event| {
        matches!(event, AllFell | Cleared | TimeUp)
    });
}

#[test]
fn tom_and_jerry_allocates_only_for_a_new_life_or_level() {
    use tomjerry::Event::{Caught, LevelReached};
    check::<Chase>(stages(4), |event| {
        matches!(event, Caught(_) | LevelReached(_))
    });
}

#[test]
fn playing_a_tape_back_allocates_nothing() {
    let new = || pacman::Standard::new(&Setup::default()).unwrap();
    let (mut game, mut again) = (new(), new());
    let mut tape = Tape::new(&game);
    Masher::new(0).take(500).for_each(|input| tape.step(&mut game, &[input]));
    let heap = allocation_counter::measure(|| while tape.play(&mut again) {});
    assert_eq!((heap.count_total, again.checksum()), (0, game.checksum()));
}
