//! Whole matches of random play under a referee. A failure prints its seed and
//! its board.

mod boards;
mod referee;

use std::collections::HashSet;
use std::mem::discriminant;

use laberinto_bots::Masher;
use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::battle::{
    Battle, Bomber, Event, MOST_BOMBERS, party_options,
};
use laberinto_rules::{
    Button, Game, Input, MAX_PLAYERS, Outcome, Restorable, Setup,
};

use super::{Match, corridor, setup};
use crate::support::{is_resampled, seeds};

/// Random input for every bomber, tick after tick.
fn mashing(seed: u64) -> impl Iterator<Item = [Input; MAX_PLAYERS]> {
    let mut mashers: [_; MAX_PLAYERS] =
        std::array::from_fn(|seat| Masher::new(8 * seed + seat as u64));
    std::iter::repeat_with(move || {
        mashers.each_mut().map(|masher| masher.next().unwrap())
    })
}

/// Plays a match under the referee, and returns its events.
fn soak(setup: &Setup, seed: u64) -> Vec<Event> {
    let mut history = Vec::new();
    let mut battle = Battle::new(setup).unwrap();
    for inputs in mashing(seed) {
        if is_resampled(seed, battle.status().tick) {
            battle.resample(battle.status().tick.into());
        }
        let mut before = battle.clone();
        battle.step(&inputs);
        history.extend(battle.events());
        let mut verdict = referee::check(&before, &battle);
        before.step(&inputs);
        if before.events() != battle.events() {
            verdict = Err("a clone went its own way");
        }
        if let Err(fault) = verdict {
            let (tick, level) = (battle.status().tick, setup.level.as_ref());
            let board = level.map(ToString::to_string).unwrap_or_default();
            panic!("seed {seed}, tick {tick}: {fault}\n{board}");
        }
        if battle.status().outcome != Outcome::Playing {
            break;
        }
    }
    history
}

#[test]
fn random_play_breaks_no_rule_in_any_arena() {
    for seed in seeds(Battle::ARENAS.into()) {
        let stage = 1 + seed as u32 % Battle::ARENAS;
        soak(&Setup::default().at_stage(stage).seeded(seed), seed);
    }
}

#[test]
fn random_play_breaks_no_rule_on_generated_boards() {
    let events = seeds(60).flat_map(|seed| {
        let (keys, grid) = boards::classic(seed);
        soak(&setup(&(keys + &grid)), seed)
    });
    let is_kill = |event: &Event| match *event {
        Event::Died { bomber, killer: Some(killer) } => killer != bomber,
        _ => false,
    };
    assert!(events.filter(is_kill).count() > 30);
}

#[test]
fn a_party_of_eight_breaks_no_rule_in_the_arenas_for_eight() {
    for seed in seeds(4) {
        let mut options = party_options();
        options.set(Battle::OPTIONS, "wins", "1").unwrap();
        let setup = Setup::default().with_options(options).with_players(8);
        soak(&setup.at_stage(9 + seed as u32 % 4).seeded(seed), seed);
    }
}

#[test]
fn a_party_of_eight_breaks_no_rule_on_generated_boards() {
    let events = seeds(80).flat_map(|seed| soak(&boards::party(seed), seed));
    let kinds: HashSet<_> = events
        .map(|event| match event {
            Event::Field(event) => Ok(discriminant(&event)),
            _ => Err(discriminant(&event)),
        })
        .collect();
    // Every kind of event that a battle has must have come up.
    assert_eq!(kinds.len(), 27);
}

/// `input`, on a board that is upside down.
fn turned(input: Input) -> Input {
    let held: Vec<Direction> =
        input.directions().map(Direction::opposite).collect();
    let buttons = [Button::Bomb, Button::Detonate].into_iter();
    let pressed = buttons.filter(|&button| input.presses(button));
    held.into_iter()
        .rev()
        .fold(pressed.fold(Input::NONE, Input::pressing), Input::holding)
}

/// Turning a board upside down reverses the bombers' numbers, and the order of
/// the cells and of the directions. None of those may decide anything.
#[test]
fn a_match_played_upside_down_goes_the_same_way() {
    for seed in seeds(150) {
        let (keys, grid) = boards::classic(seed);
        let mut one = Battle::new(&setup(&format!("{keys}{grid}"))).unwrap();
        let upside_down: String = grid.chars().rev().collect();
        let mut other = Battle::new(&setup(&(keys + &upside_down))).unwrap();
        let (count, size) = (one.standings().len(), one.round().field().size());
        let turn =
            |Cell { x, y }| Cell::new(size.width - 1 - x, size.height - 1 - y);
        let agree = |(one, other): (&Bomber, &Bomber)| {
            (turn(one.body.cell), one.kit, one.is_alive)
                == (other.body.cell, other.kit, other.is_alive)
        };
        for inputs in mashing(seed).take(2000) {
            one.step(&inputs);
            other.step(&Vec::from_iter(
                inputs[..count].iter().rev().copied().map(turned),
            ));
            let bombers = one.round().bombers().iter();
            let terrain =
                [&one, &other].map(|battle| battle.round().field().terrain());
            let is_same = bombers
                .zip(other.round().bombers().iter().rev())
                .all(agree)
                && one.standings().iter().eq(other.standings().iter().rev())
                && size
                    .cells()
                    .all(|cell| terrain[0][cell] == terrain[1][turn(cell)]);
            assert!(is_same, "seed {seed}, tick {}\n{grid}", one.status().tick);
        }
    }
}

#[test]
fn once_its_lists_have_grown_a_tick_allocates_nothing() {
    let file = corridor("shield = 99\nrange = 3", "#P P*R*P P#");
    let mut battle = (*Match::on(&file)).clone();
    let bombing = [Input::NONE.pressing(Button::Bomb); MOST_BOMBERS];
    let mut play = |ticks| (0..ticks).for_each(|_| battle.step(&bombing));
    play(1500);
    assert_eq!(allocation_counter::measure(|| play(1500)).count_total, 0);
    assert!(!battle.round().field().flames().is_empty());
}
