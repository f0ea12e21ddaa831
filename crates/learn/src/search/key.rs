//! A key that tells a graph search whether it has been somewhere before.
//!
//! The key holds what a player sees, except what only counts up or down for
//! the whole game: the tick, the score, the clock and the distance walked.
//! Short timers, such as a fuse, stay in it. Without them, waiting for a bomb
//! would seem to lead nowhere.
//!
//! A player counts only by his cell, since a step always ends near the middle
//! of one. An enemy has a speed of its own, so its exact position counts.

use laberinto_rules::bomberman::{Field, Floor, adventure};
use serde::Serialize;

use super::State;
use super::objects::FoodGrid;
use crate::game::AnyGame;

/// A key that is being written.
struct Key(Vec<u8>);

impl State {
    /// Bytes that are equal for two states of one level that differ only by the
    /// clock, the score, or what a player cannot see.
    pub fn key(&self) -> Vec<u8> {
        let mut key = Key(Vec::with_capacity(192));
        let (status, game) = (self.session.status(), self.game());
        key.add(&(self.outcome(), status.stage, status.lives));
        key.add_all((0..self.player_count()).map(|it| self.body(it).cell));
        let enemies = self.enemies();
        key.add_all(enemies.iter().map(|enemy| {
            let body = enemy.body;
            (enemy.kind, enemy.state, body.cell, body.offset, body.heading)
        }));
        // With no ghost, a big dot is like any other.
        key.add(&(!enemies.is_empty()).then(|| self.blue()));
        match self.food() {
            Some(FoodGrid::Dots(it)) => {
                key.add_bits(it.values(), Option::is_some)
            }
            Some(FoodGrid::Cheese(it)) => key.add_bits(it.values(), |&it| it),
            None => {}
        }
        key.add_bombers(self);
        match game {
            AnyGame::Arcade(game) => key.add(&game.fruit_cell()),
            AnyGame::Story(game) => {
                key.add_field(game.round().field());
                key.add(&game.round().freeze());
            }
            AnyGame::Adventure(game) => key.add_adventure(game.round()),
            AnyGame::Battle(game) => {
                let round = self.round_of(game);
                key.add_field(round.field());
                key.add_all(round.falling());
                key.add_all(round.riders().map(|(seat, it)| (seat, it.delay)));
            }
            AnyGame::PacMan(_) | AnyGame::Chase(_) => {}
        }
        key.0
    }
}

impl Key {
    /// Adds `value`.
    fn add(&mut self, value: &impl Serialize) {
        self.0 = postcard::to_extend(value, std::mem::take(&mut self.0))
            .expect("postcard can encode any plain value");
    }

    /// Adds a list, with a mark for its end.
    fn add_all(&mut self, values: impl Iterator<Item = impl Serialize>) {
        values.for_each(|value| self.add(&Some(value)));
        self.add(&None::<()>);
    }

    /// Adds one bit for each of `values`, which is set if it passes `test`.
    fn add_bits<T>(&mut self, values: &[T], test: impl Fn(&T) -> bool) {
        let add_bit = |byte: u8, value| byte << 1 | u8::from(test(value));
        let (bytes, rest) = values.as_chunks::<8>();
        self.0.extend(bytes.iter().map(|byte| byte.iter().fold(0, add_bit)));
        self.0.push(rest.iter().fold(0, add_bit));
    }

    /// Adds the powers of each bomber.
    fn add_bombers(&mut self, state: &State) {
        for bomber in (0..).map_while(|seat| state.bomber(seat)) {
            let kit = bomber.kit;
            let does_facing_matter =
                kit.punch || kit.line || bomber.is_skidding;
            self.add(&(bomber.is_alive, kit, bomber.armed()));
            self.add(&(bomber.shield, bomber.stun, bomber.curse));
            self.add(&does_facing_matter.then(|| bomber.facing()));
        }
    }

    /// Adds the walls, the bombs, the flames, the tiles and the doors.
    fn add_field(&mut self, field: &Field) {
        self.add(&(field.terrain(), field.bombs(), field.flights()));
        self.add_all(field.flames().iter().map(|it| (it.cell, it.life)));
        self.add(&(field.pickups(), field.doors()));
    }

    /// Adds the field of an adventure, and all that only that mode has.
    fn add_adventure(&mut self, round: &adventure::Round) {
        let field = round.field();
        self.add_field(field);
        self.add(&(round.goals(), round.freeze(), round.stumps()));
        self.add_all(
            round.marks().iter().map(|it| (it.cell, it.delay, it.life)),
        );
        self.add_all(round.chicks().iter().map(|it| (it.body.cell, it.state)));
        self.add(&round.boss().map(|it| (it.health, it.time, it.tail)));
        self.add_all((0..round.bombers().len()).map(|it| round.bubble(it)));
        // A press and a vent repeat a cycle, and its moment can be seen.
        let has = |test: fn(Floor) -> bool| {
            field.size().cells().any(|cell| test(field.floor(cell)))
        };
        let moment = |rhythm: adventure::Rhythm| round.age() % rhythm.period;
        let has_press = has(|floor| matches!(floor, Floor::Press(_)));
        let has_lava = has(|floor| matches!(floor, Floor::Lava(_)));
        self.add(&has_press.then(|| moment(adventure::Rhythm::PRESS)));
        self.add(&has_lava.then(|| moment(adventure::Rhythm::LAVA)));
    }
}
