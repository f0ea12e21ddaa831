//! Which of a tick's events are one bomber's.
//!
//! The rules say where a wall broke, but not who broke it. The flames know
//! whose they are, so this looks at the field as the tick left it. If the tick
//! ended a round, that is the field of the ended round.

use laberinto_rules::Game;
use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::adventure::{self, Adventure};
use laberinto_rules::bomberman::battle::{self, Battle};
use laberinto_rules::bomberman::{self, Bomber, Field, Flame, Story, Tile};

use super::Event;

/// One of several bombers, at the end of a tick.
struct Player<'a> {
    seat: usize,
    bomber: &'a Bomber,
    field: &'a Field,
    /// Whether he was on the field in this tick, even if he died in it.
    has_played: bool,
}

/// Gives `count` the events of the story's last tick. They are all the
/// player's, since nobody else has bombs.
pub(super) fn count_story(game: &Story, mut count: impl FnMut(Event)) {
    for event in game.events() {
        match event {
            bomberman::Event::Died => {
                count(Event::Death);
                if let Some(round) = game.ended_round()
                    && round.field().is_burning(round.bomber().cell)
                {
                    count(Event::OwnGoal);
                }
            }
            bomberman::Event::BombLaid(_) => count(Event::Bomb),
            bomberman::Event::TileTaken(..) => count(Event::Tile),
            bomberman::Event::DoorBurnt(_) => count(Event::DoorBurnt),
            bomberman::Event::HuntersCame => count(Event::TimeUp),
            bomberman::Event::Cleared => count(Event::Stage),
            _ => of_blast(*event).into_iter().for_each(|it| count(it.0)),
        }
    }
}

/// Gives `count` the events of the adventure's last tick that concern the
/// bomber in `seat`.
pub(super) fn count_adventure(
    game: &Adventure,
    seat: usize,
    mut count: impl FnMut(Event),
) {
    use adventure::Event::*;
    let events = game.events();
    let has_ended =
        events.iter().any(|it| matches!(it, AllFell | TimeUp | Cleared));
    let round =
        game.ended_round().filter(|_| has_ended).unwrap_or(game.round());
    let bomber = &round.bombers()[seat];
    let has_played = bomber.is_alive || events.contains(&Fell(seat));
    let player = Player { seat, bomber, field: round.field(), has_played };
    for &event in events {
        match event {
            Field(event) => {
                player.claim(event).into_iter().for_each(&mut count)
            }
            Fell(number) if number == seat => player.count_death(&mut count),
            Freed(number) if number != seat => count(Event::Rescue),
            GoalMet(_) => count(Event::Goal),
            BossHurt(_) => count(Event::BossHit),
            ChickSaved(_) => count(Event::Chick),
            TimeUp => count(Event::TimeUp),
            Cleared => count(Event::Stage),
            _ => {}
        }
    }
}

/// Gives `count` the events of a battle's last tick that concern the bomber in
/// `seat`.
pub(super) fn count_battle(
    game: &Battle,
    seat: usize,
    mut count: impl FnMut(Event),
) {
    use battle::Event::*;
    let events = game.events();
    let has_ended = events.iter().any(|it| matches!(it, RoundEnded { .. }));
    let round =
        game.ended_round().filter(|_| has_ended).unwrap_or(game.round());
    let bomber = &round.bombers()[seat];
    let is_his_death =
        |event: &_| matches!(*event, Died { bomber, .. } if bomber == seat);
    let has_played = bomber.is_alive || events.iter().any(is_his_death);
    let player = Player { seat, bomber, field: round.field(), has_played };
    for &event in events {
        match event {
            Field(event) => {
                player.claim(event).into_iter().for_each(&mut count)
            }
            _ if is_his_death(&event) => player.count_death(&mut count),
            Died { bomber, killer } if killer == Some(seat) => {
                let is_rival = round.are_rivals(seat, bomber);
                count(if is_rival { Event::Kill } else { Event::TeamKill });
            }
            Threw { bomber } if bomber == seat => count(Event::Bomb),
            Returned { bomber } if bomber == seat => count(Event::Revenge),
            RoundEnded { winner: None } => count(Event::Draw),
            _ => {}
        }
    }
}

impl Player<'_> {
    /// What `event` counts as, if it is his.
    fn claim(&self, event: bomberman::Event) -> Option<Event> {
        let (counted, is_his) = match event {
            bomberman::Event::BombLaid(cell) => {
                (Event::Bomb, self.has_laid_on(cell))
            }
            bomberman::Event::TileTaken(cell, tile) => {
                (Event::Tile, tile != Tile::Skull && self.is_on(cell))
            }
            bomberman::Event::Cursed(number, _) => {
                (Event::Curse, number == self.seat)
            }
            _ => {
                let (counted, cell) = of_blast(event)?;
                (counted, self.has_flame_on(cell))
            }
        };
        is_his.then_some(counted)
    }

    /// Counts his death, and an own goal if his own flame is on him.
    fn count_death(&self, mut count: impl FnMut(Event)) {
        count(Event::Death);
        if self.has_flame_on(self.bomber.body.cell) {
            count(Event::OwnGoal);
        }
    }

    /// Whether the bomb that was laid on `cell` in this tick is his. It may
    /// already have been punched away, or have gone off in a flame.
    fn has_laid_on(&self, cell: Cell) -> bool {
        match self.field.bombs().iter().find(|bomb| bomb.cell == cell) {
            Some(bomb) => bomb.owner == self.seat,
            None => self.is_on(cell),
        }
    }

    /// Whether he was on `cell` in this tick.
    fn is_on(&self, cell: Cell) -> bool {
        self.has_played && self.bomber.body.cell == cell
    }

    /// Whether a flame of one of his bombs is on `cell`.
    fn has_flame_on(&self, cell: Cell) -> bool {
        let is_his = |it: &Flame| it.cell == cell && it.is_from(self.seat);
        self.field.flames().iter().any(is_his)
    }
}

/// What `event` counts as, and its cell, if it is the work of a blast.
const fn of_blast(event: bomberman::Event) -> Option<(Event, Cell)> {
    Some(match event {
        bomberman::Event::WallBroken(cell, _) => (Event::Wall, cell),
        bomberman::Event::TileBurnt(cell) => (Event::TileBurnt, cell),
        bomberman::Event::DoorUncovered(cell) => (Event::Door, cell),
        bomberman::Event::Killed(body, _) => (Event::Kill, body.cell),
        _ => return None,
    })
}
