//! The same bombers, on the same starts, under other numbers. No setup can ask
//! for that, so this test reaches inside the match.

use super::*;
use crate::board::Direction;
use crate::bomberman::battle::party_options;
use crate::level::Level;
use crate::{Button, MAX_PLAYERS};

/// The starting kit. Nobody dies in the first ten seconds, and then several do
/// at once.
const KIT: &str = "kick = 1\npunch = 1\nbombs = 3\nshield = 1\n";
/// Crowded arenas: one with every floor and curses, one where moving bombs
/// meet, and one full of tiles.
const ARENAS: [&str; 3] = [
    "\
####_#_####
#P>>>P)Y*P#
#C@*::C &C#
_PL^N:*(LP_
#C&*::C @C#
#P<<<P)A*P#
####_#_####",
    "\
#########
#PP>v<PP#
# :>:<: #
#PP>^<PP#
#########",
    "\
#########
#PSPSPSP#
#SBSBSBS#
#PSPSPSP#
#########",
];

/// Changes each input now and then, and presses a button more seldom.
fn mash(inputs: &mut [Input; MAX_PLAYERS], random: &mut Random) {
    for input in inputs {
        let held = match random.below(10) {
            0 => Direction::ALL.get(random.below(5) as usize).copied(),
            _ => input.directions().next(),
        };
        *input = held.map_or(Input::NONE, |way| Input::NONE.holding(way));
        *input = match random.below(40) {
            0 | 1 => input.pressing(Button::Bomb),
            2..=5 => input.pressing(Button::Detonate),
            _ => *input,
        };
    }
}

/// `items`, in the `order` of the renumbered match.
fn reordered<T: Copy>(items: &[T], order: &[usize]) -> Vec<T> {
    order.iter().map(|&number| items[number]).collect()
}

/// All that is on `field`, in an order that does not depend on its history. The
/// owners of its bombs are given by `number`.
fn contents(round: &Round, number: impl Fn(usize) -> usize) -> Vec<String> {
    let field = round.field();
    let bombs = field.all_bombs().map(|bomb| {
        format!("{:?}", bomberman::Bomb { owner: number(bomb.owner), ..*bomb })
    });
    let tiles = field.pickups().iter().map(|tile| format!("{tile:?}"));
    let flames = field.flames().iter().map(|flame| format!("{:?}", flame.cell));
    let mut contents = Vec::from_iter(bombs.chain(tiles).chain(flames));
    contents.sort();
    contents
}

#[test]
fn no_seats_number_ever_decides_anything() {
    let times = std::env::var("SOAK").map_or(1, |times| times.parse().unwrap());
    for seed in 0..60 * times {
        let file = format!("{KIT}{}", ARENAS[seed as usize % 3]);
        let level = Level::read(file.as_bytes(), Battle::LEGEND).unwrap().level;
        let mut options = party_options();
        options.set(Battle::OPTIONS, "time", "40").unwrap();
        if seed % 2 == 1 {
            options.set(Battle::OPTIONS, "teams", "1,2,3,4,4,3,2,1").unwrap();
        }
        let setup = Setup::default().on(level).with_options(options);
        let mut one = Battle::new(&setup.with_players(8).seeded(seed)).unwrap();

        let random = &mut Random::new(seed);
        let mut order: [usize; MAX_PLAYERS] = std::array::from_fn(|one| one);
        random.shuffle(&mut order);
        let mut other = one.clone();
        other.template.bombers = reordered(&one.template.bombers, &order);
        other.round.bombers = reordered(&one.round.bombers, &order);

        let mut inputs = [Input::NONE; MAX_PLAYERS];
        for tick in 0..3000 {
            mash(&mut inputs, random);
            one.step(&inputs);
            other.step(&reordered(&inputs, &order));
            let (round, same) = (&one.round, &other.round);
            let is_same = reordered(&round.bombers, &order) == same.bombers
                && reordered(&round.riders, &order) == same.riders
                && reordered(&one.standings, &order) == other.standings
                && round.field.terrain() == same.field.terrain()
                && (tick % 20 != 0
                    || contents(round, |number| number)
                        == contents(same, |number| order[number]));
            assert!(is_same, "seed {seed}, tick {tick}");
        }
        assert!(one.round.number > 1, "seed {seed}: no round ended");
    }
}
