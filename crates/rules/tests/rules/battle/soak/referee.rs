//! What must hold after every tick of a battle.

use std::collections::BTreeSet;

use laberinto_rules::board::CELL;
use laberinto_rules::bomberman::Event::{
    BombFizzled, BombLaid, Exploded, TileScattered,
};
use laberinto_rules::bomberman::battle::{Battle, Event, MOST_ROUNDS, Round};
use laberinto_rules::bomberman::{self, CURSE_TIME, Terrain, Wall};
use laberinto_rules::{Game, Outcome};

use crate::support::{Verdict, require};

const HARD: Terrain = Terrain::Wall(Wall::Hard);

/// Checks the step that led from `before` to `battle`.
pub(super) fn check(before: &Battle, battle: &Battle) -> Verdict {
    check_bombers(before.round(), battle)?;
    check_riders(battle)?;
    check_field(before.round(), battle)?;
    check_match(before, battle)
}

/// The round that the last step was played in.
fn played(battle: &Battle) -> &Round {
    match battle.events() {
        [.., Event::RoundEnded { .. }] => battle.ended_round().unwrap(),
        _ => battle.round(),
    }
}

fn check_bombers(before: &Round, battle: &Battle) -> Verdict {
    let (round, field) = (played(battle), played(battle).field());
    for (number, (was, is)) in
        before.bombers().iter().zip(round.bombers()).enumerate()
    {
        let cell = is.body.cell;
        let is_doomed = field.terrain()[cell] == HARD
            || field.is_burning(cell) && !is.shield.is_running();
        let has_returned =
            battle.events().contains(&Event::Returned { bomber: number });
        require(
            is.is_alive == (was.is_alive && !is_doomed || has_returned),
            "wrongly alive or dead",
        )?;
        require(
            was.is_alive
                || has_returned
                || (was.body, was.kit) == (is.body, is.kit),
            "the dead stirred",
        )?;
        let is_his = |event: &&Event| match **event {
            Event::Died { bomber, .. } => bomber == number,
            _ => false,
        };
        let deaths = battle.events().iter().filter(is_his).count();
        require(
            deaths == usize::from(was.is_alive && !is.is_alive),
            "a death misreported",
        )?;
        let (across, down) = is.body.offset;
        require(across.abs() + down.abs() <= CELL / 2, "a bomber is astray")?;
        let curse_ticks = is.curse.map_or(1, |curse| curse.time.left());
        require(
            (1..=CURSE_TIME.left()).contains(&curse_ticks),
            "a curse lingers",
        )?;
        require(
            is.is_alive || is.curse.is_none() && !is.stun.is_running(),
            "the dead are cursed or stunned",
        )?;
        let flying = field.flights().iter().map(|flight| &flight.bomb);
        let bombs = field.bombs().iter().chain(flying);
        let mut bombs = bombs.filter(|bomb| bomb.owner == number);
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

fn check_riders(battle: &Battle) -> Verdict {
    let round = played(battle);
    let may_ride = round.has_revenge() && !round.is_closing();
    for (number, bomber) in round.bombers().iter().enumerate() {
        require(
            round.rider(number).is_some() == (may_ride && !bomber.is_alive),
            "somebody wrongly rides or watches",
        )?;
    }
    let size = round.field().size();
    let mut cells = round.riders().map(|(_, rider)| rider.body.cell);
    require(cells.all(|cell| size.edges(cell).count() > 0), "a rider is astray")
}

fn check_field(before: &Round, battle: &Battle) -> Verdict {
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
    let mut tiles = field.pickups().iter();
    require(
        tiles.all(|tile| terrain[tile.cell] == Terrain::Floor),
        "a tile lies under something",
    )?;
    let count = |round: &Round| {
        round.field().bombs().len() + round.field().flights().len()
    };
    let (mut least, mut most) = (count(before) as i32, count(before) as i32);
    for event in battle.events() {
        let change = match event {
            Event::Field(BombLaid(_)) | Event::Threw { .. } => (1, 1),
            Event::Field(Exploded(..) | BombFizzled(_)) => (-1, -1),
            Event::WallLanded(_) => (-1, 0),
            _ => (0, 0),
        };
        (least, most) = (least + change.0, most + change.1);
    }
    require(
        (least..=most).contains(&(count(round) as i32)),
        "a bomb appeared or vanished",
    )?;
    for tile in before.field().pickups() {
        let ends = [
            Event::Field(bomberman::Event::TileTaken(tile.cell, tile.tile)),
            Event::Field(bomberman::Event::TileBurnt(tile.cell)),
            Event::WallLanded(tile.cell),
        ];
        let is_ended = ends.iter().any(|end| battle.events().contains(end));
        let is_replaced = battle.events().iter().any(|event| match *event {
            Event::Field(TileScattered { to, .. }) => to == tile.cell,
            _ => false,
        });
        require(
            is_replaced || field.pickups().contains(tile) != is_ended,
            "a tile vanished or lingered",
        )?;
    }
    Ok(())
}

fn check_match(before: &Battle, battle: &Battle) -> Verdict {
    let round = played(battle);
    // Without a team, a bomber is a side of his own.
    let side = |number: usize| round.bombers()[number].team.ok_or(number);
    let everybody = 0..battle.players();
    let living = everybody.clone().filter(|&one| round.bombers()[one].is_alive);
    let living = BTreeSet::from_iter(living.map(side)).len();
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
                for one in everybody.clone() {
                    standings[one].wins += u32::from(side(one) == side(winner));
                }
            }
            Event::Died { bomber, killer: Some(killer) }
                if side(killer) != side(bomber) =>
            {
                standings[killer].kills += 1
            }
            _ => {}
        }
    }
    require(standings == battle.standings(), "the standings are wrong")?;
    let is_over =
        standings.iter().any(|standing| standing.wins == battle.wins_needed())
            || has_ended && round.number() == MOST_ROUNDS;
    require(
        is_over == (battle.status().outcome != Outcome::Playing),
        "a match ended out of turn",
    )
}
