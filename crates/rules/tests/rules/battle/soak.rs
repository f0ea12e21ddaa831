//! Whole matches of random play under a referee. A failure prints its seed and
//! its board.

use laberinto_bots::Masher;
use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::battle::{
    Battle, Bomber, Event, MOST_BOMBERS, MOST_ROUNDS, Round, WINS_NEEDED,
};
use laberinto_rules::bomberman::{self, Terrain, Wall};
use laberinto_rules::{Button, Game, Input, Outcome, Random, Setup};

use super::{Match, corridor, setup};
use crate::support::seeds;

/// What a cell may hold, as often as it should.
const FILLINGS: &str = "........................###******+++SBRWIDM";
const HARD: Terrain = Terrain::Wall(Wall::Hard);

/// The keys and the grid of an arena with no order to it and no border.
fn generate(seed: u64) -> (String, String) {
    let random = &mut Random::new(seed);
    let (width, height) = (4 + random.below(7), 1 + random.below(8));
    let mut cells: Vec<char> = (0..width * height)
        .map(|_| random.pick(FILLINGS.chars()).unwrap())
        .collect();
    for _ in 0..2 + random.below(3) {
        let free = (0..cells.len()).filter(|&place| cells[place] != 'P');
        let place = random.pick(free).unwrap();
        cells[place] = 'P';
    }
    let rows: Vec<String> =
        cells.chunks(width as usize).map(String::from_iter).collect();
    let keys = [
        ("bombs", 1, 4),
        ("range", 1, 5),
        ("time", 1, 25),
        ("wallpass", 0, 2),
        ("shield", 0, 3),
        ("detonator", 0, 3),
        ("mega", 0, 2),
    ];
    let line = |(key, least, span)| {
        format!("{key} = {}\n", least + random.below(span))
    };
    (keys.map(line).concat(), rows.join("\n"))
}

/// Random input for every bomber, tick after tick.
fn mashing(seed: u64) -> impl Iterator<Item = [Input; MOST_BOMBERS]> {
    let mut mashers = [0, 1, 2, 3].map(|seat| Masher::new(4 * seed + seat));
    std::iter::repeat_with(move || {
        mashers.each_mut().map(|masher| masher.next().unwrap())
    })
}

/// The round that the last step was played in.
fn played(battle: &Battle) -> &Round {
    match battle.events() {
        [.., Event::RoundEnded { .. }] => battle.ended_round().unwrap(),
        _ => battle.round(),
    }
}

fn require(holds: bool, fault: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(fault) }
}

fn check_bombers(before: &Round, battle: &Battle) -> Result<(), &'static str> {
    let (round, field) = (played(battle), played(battle).field());
    for (number, (was, is)) in
        before.bombers().iter().zip(round.bombers()).enumerate()
    {
        let cell = is.body.cell;
        let is_doomed = field.terrain()[cell] == HARD
            || field.is_burning(cell) && !is.shield.is_running();
        require(
            is.is_alive == (was.is_alive && !is_doomed),
            "wrongly alive or dead",
        )?;
        require(
            was.is_alive || (was.body, was.kit) == (is.body, is.kit),
            "the dead stirred",
        )?;
        let is_his = |event: &&Event| match **event {
            Event::Died { bomber, .. } => bomber == number,
            _ => false,
        };
        let deaths = battle.events().iter().filter(is_his).count();
        require(
            deaths == usize::from(was.is_alive != is.is_alive),
            "a death misreported",
        )?;
        let mut bombs =
            field.bombs().iter().filter(|bomb| bomb.owner == number);
        require(
            bombs.clone().count() <= is.kit.bombs as usize,
            "too many bombs",
        )?;
        require(
            is.is_alive || bombs.all(|bomb| !bomb.charge.remote),
            "a bomb waits for the dead",
        )?;
    }
    Ok(())
}

fn check_field(before: &Round, battle: &Battle) -> Result<(), &'static str> {
    let (round, field) = (played(battle), played(battle).field());
    let terrain = field.terrain();
    require(
        round.closed().all(|cell| terrain[cell] == HARD),
        "a closing wall is gone",
    )?;
    let bomb_cells =
        terrain.cells_where(|&ground| ground == Terrain::Bomb).count();
    let lies_well =
        field.bombs().iter().all(|bomb| terrain[bomb.cell] == Terrain::Bomb);
    require(
        lies_well && bomb_cells == field.bombs().len(),
        "a bomb is astray",
    )?;
    require(
        field.bombs().iter().all(|bomb| !field.is_burning(bomb.cell)),
        "a bomb lies in a flame",
    )?;
    require(
        field.flames().iter().all(|flame| terrain[flame.cell] != HARD),
        "a hard wall burns",
    )?;
    for tile in before.field().pickups() {
        let ends = [
            Event::Field(bomberman::Event::TileTaken(tile.cell, tile.tile)),
            Event::Field(bomberman::Event::TileBurnt(tile.cell)),
            Event::WallLanded(tile.cell),
        ];
        let is_ended = ends.iter().any(|end| battle.events().contains(end));
        require(
            field.pickups().contains(tile) != is_ended,
            "a tile vanished or lingered",
        )?;
    }
    Ok(())
}

fn check_match(before: &Battle, battle: &Battle) -> Result<(), &'static str> {
    let round = played(battle);
    let living =
        round.bombers().iter().filter(|bomber| bomber.is_alive).count();
    let has_ended = matches!(battle.events(), [.., Event::RoundEnded { .. }]);
    require(has_ended == (living < 2), "a round ended out of turn")?;
    require(
        round.clock().is_running() || living == 0,
        "somebody outlived the clock",
    )?;
    let mut standings = before.standings().to_vec();
    for event in battle.events() {
        match *event {
            Event::RoundEnded { winner: Some(winner) } => {
                standings[winner].wins += 1
            }
            Event::Died { bomber, killer: Some(killer) }
                if killer != bomber =>
            {
                standings[killer].kills += 1
            }
            _ => {}
        }
    }
    require(standings == battle.standings(), "the standings are wrong")?;
    let is_over = standings.iter().any(|standing| standing.wins == WINS_NEEDED)
        || has_ended && round.number() == MOST_ROUNDS;
    require(
        is_over == (battle.status().outcome != Outcome::Playing),
        "a match ended out of turn",
    )
}

/// Plays a match under the referee, and says how many kills there were.
fn soak(setup: &Setup, seed: u64) -> u32 {
    let mut battle = Battle::new(setup).unwrap();
    for inputs in mashing(seed) {
        let mut before = battle.clone();
        battle.step(&inputs);
        let verdict = check_bombers(before.round(), &battle)
            .and(check_field(before.round(), &battle))
            .and(check_match(&before, &battle));
        before.step(&inputs);
        let verdict = verdict.and(require(
            before.events() == battle.events(),
            "a clone went its own way",
        ));
        if let Err(fault) = verdict {
            let (tick, level) = (battle.status().tick, setup.level.as_ref());
            let board = level.map(ToString::to_string).unwrap_or_default();
            panic!("seed {seed}, tick {tick}: {fault}\n{board}");
        }
        if battle.status().outcome != Outcome::Playing {
            break;
        }
    }
    battle.standings().iter().map(|standing| standing.kills).sum()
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
    let kills = seeds(60).map(|seed| {
        let (keys, grid) = generate(seed);
        soak(&setup(&(keys + &grid)), seed)
    });
    assert!(kills.sum::<u32>() > 30);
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
        let (keys, grid) = generate(seed);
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
