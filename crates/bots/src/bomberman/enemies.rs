//! Where the enemies may be, beat by beat.
//!
//! An enemy walks from the middle of one cell to the middle of the next, and
//! only there does it choose. So its future is a set of [`Guess`]es, which all
//! move one cell at a time and split at each junction.

use laberinto_rules::board::{CELL, Direction};
use laberinto_rules::bomberman::{
    CAPSULE_TIME, FUSE, Kind, SeenEnemy, Sight, Terrain,
};

use super::area::{HERE, Node};
use super::fire::Fire;
use super::outlook::{MARGIN, Situation};

/// How many enemies are followed, nearest first. The limit keeps the bot fast
/// on a crowded level.
const MAX_ENEMIES: usize = 30;
/// A guess less likely than this is dropped.
const NEGLIGIBLE: f32 = 0.002;
/// How many times more likely a roaming enemy is to go straight on than to
/// turn.
const STRAIGHT_ON: f32 = 4.0;
/// The weight given to an enemy's aim at the player. It is below 1, because the
/// player will move.
const AIM_WEIGHT: f32 = 0.6;

/// One position that an enemy may have, with its probability.
#[derive(Clone, Copy)]
struct Guess {
    /// The cell that the enemy is crossing.
    node: Node,
    /// The direction in which it entered that cell.
    heading: Direction,
    /// The probability, from 0 to 1.
    chance: f32,
}

/// The forecast for all the enemies.
pub(super) struct EnemyForecast {
    /// For each beat and node, the chance of meeting an enemy there.
    pub(super) threat: Vec<Vec<f32>>,
    /// For each node, how many enemies are expected there when a bomb that is
    /// laid now goes off.
    pub(super) at_blast: Vec<f32>,
    /// How many enemies are expected to burn.
    pub(super) kills: f32,
}

impl EnemyForecast {
    /// Follows the enemies of `pressed` through `fire`.
    pub(super) fn new(pressed: &Sight, fire: &Fire, now: &Situation) -> Self {
        let zeros = vec![0.0; now.area.len()];
        let mut forecast = Self {
            threat: vec![zeros.clone(); now.beats.count + 1],
            at_blast: zeros,
            kills: 0.0,
        };
        let mut near: Vec<_> = now
            .sight
            .enemies
            .iter()
            .filter_map(|enemy| Some((now.area.node(enemy.body.cell)?, enemy)))
            .collect();
        near.sort_by_key(|&(node, _)| node);
        let freeze = pressed.round.freeze().left() as i32;
        for (node, enemy) in near.into_iter().take(MAX_ENEMIES) {
            let kind = enemy.kind;
            let model =
                EnemyModel { kind, now, fire, freeze, is_worst_case: false };
            forecast.follow(&model, enemy, node);
            if kind.pursues() {
                forecast.follow(
                    &EnemyModel { is_worst_case: true, ..model },
                    enemy,
                    node,
                );
            }
        }
        forecast
    }

    /// Adds every possible future of `enemy`, which was seen on `node`.
    fn follow(&mut self, model: &EnemyModel, enemy: &SeenEnemy, node: Node) {
        let (mut guesses, mut middle) = model.start(enemy, node);
        let end = model.now.beats.tick(model.now.beats.count);
        let mut entry = -(model.now.sight.age as i32);
        let mut shares = vec![[0.0; 4]; model.now.area.len()];
        while entry <= end && !guesses.is_empty() {
            let exit = model.tick(middle + CELL / 2);
            self.visit(model, &mut guesses, entry, exit);
            guesses = model.spread(&guesses, middle, &mut shares);
            (entry, middle) = (exit, middle + CELL);
        }
    }

    /// Records the positions in `guesses` from tick `entry` to tick `exit`, and
    /// removes the guesses that burn in that time.
    fn visit(
        &mut self,
        model: &EnemyModel,
        guesses: &mut Vec<Guess>,
        entry: i32,
        exit: i32,
    ) {
        let beats = model.now.beats.during(entry - MARGIN, exit + MARGIN);
        let is_blast_time = (entry..exit).contains(&(FUSE.left() as i32 + 10));
        guesses.retain(|&Guess { node, chance, .. }| {
            if !model.fire.burns(node, entry, entry) {
                for beat in beats.clone() {
                    self.threat[beat][node] += chance;
                }
            }
            let burns = model.fire.burns(node, entry + 1, exit - 1);
            match (model.is_worst_case, burns) {
                (false, true) => self.kills += chance,
                (false, false) if is_blast_time => {
                    self.at_blast[node] += chance
                }
                _ => {}
            }
            !burns
        });
    }
}

/// A model of how one enemy moves.
#[derive(Clone, Copy)]
struct EnemyModel<'a> {
    /// The enemy's kind, which decides its speed and its choices.
    kind: Kind,
    now: &'a Situation<'a>,
    /// The forecast of the terrain and the flames.
    fire: &'a Fire,
    /// For how many more ticks the enemy stands still.
    freeze: i32,
    /// Whether to assume that it takes every turning at once. A pursuer always
    /// takes the turning that leads to the player, wherever he goes.
    is_worst_case: bool,
}

impl EnemyModel<'_> {
    /// The tick at which the enemy has walked `distance` since it was seen.
    fn tick(&self, distance: i32) -> i32 {
        let mut unseen = self.now.sight.age as i32;
        if self.freeze > 0 {
            let frozen = (CAPSULE_TIME.left() as i32 - self.freeze).max(0);
            unseen = (unseen - frozen).max(0);
        }
        let tick = distance / self.kind.stride() - unseen;
        if tick >= 0 { tick + self.freeze } else { tick }
    }

    /// The first guesses, and the distance to the middle of the enemy's cell.
    /// The distance is negative if the enemy has passed the middle, and so has
    /// already chosen its way.
    fn start(&self, enemy: &SeenEnemy, node: Node) -> (Vec<Guess>, i32) {
        let Some(heading) = enemy.body.heading else {
            let guess = |heading| Guess { node, heading, chance: 0.25 };
            return (Direction::ALL.map(guess).to_vec(), 0);
        };
        let along = enemy.body.along(heading);
        let guess = Guess { node, heading, chance: 1.0 };
        if along > 0 && self.way_out(node, heading, -along).is_none() {
            (vec![Guess { heading: heading.opposite(), ..guess }], along)
        } else {
            (vec![guess], -along)
        }
    }

    /// Where `way` leads from `node`, if it is open when the enemy gets there.
    /// `middle` is how far the enemy walks to reach the middle of `node`.
    fn way_out(&self, node: Node, way: Direction, middle: i32) -> Option<Node> {
        self.now.area.next(node, way).filter(|&next| {
            [middle.max(0), middle + CELL / 2].into_iter().all(|distance| {
                let terrain = self.fire.terrain(next, self.tick(distance));
                terrain.admits_enemy(self.kind.crosses_walls())
            })
        })
    }

    /// Moves `guesses` on by a cell. `shares` is a buffer for adding up
    /// probabilities, and is all zeros before and after.
    fn spread(
        &self,
        guesses: &[Guess],
        middle: i32,
        shares: &mut [[f32; 4]],
    ) -> Vec<Guess> {
        let mut moved = Vec::with_capacity(2 * guesses.len());
        let mut add = |node: Node, heading: Direction, chance: f32| {
            let share = &mut shares[node][heading as usize];
            if *share == 0.0 && chance > 0.0 {
                moved.push(Guess { node, heading, chance });
            }
            *share += chance;
        };
        for guess in guesses {
            let exits =
                Direction::ALL.map(|way| self.way_out(guess.node, way, middle));
            if exits == [None; 4] {
                add(guess.node, guess.heading, guess.chance);
                continue;
            }
            let odds = self.odds(guess, exits, middle);
            for (way, exit) in Direction::ALL.into_iter().zip(exits) {
                if let Some(next) = exit {
                    add(next, way, guess.chance * odds[way as usize]);
                }
            }
        }
        moved.retain_mut(|guess| {
            let share = &mut shares[guess.node][guess.heading as usize];
            guess.chance = std::mem::take(share).min(1.0);
            guess.chance > NEGLIGIBLE
        });
        moved
    }

    /// The probability of leaving by each of `exits`. At least one is open.
    fn odds(
        &self,
        guess: &Guess,
        exits: [Option<Node>; 4],
        middle: i32,
    ) -> [f32; 4] {
        let only = |sure| Direction::ALL.map(|way| f32::from(way == sure));
        let back = guess.heading.opposite();
        let is_bomb =
            |next| self.fire.terrain(next, self.tick(middle)) == Terrain::Bomb;
        if middle < 0 {
            return only(guess.heading);
        } else if self.is_worst_case {
            return [1.0; 4];
        } else if exits[back as usize].is_some()
            && self
                .now
                .area
                .next(guess.node, guess.heading)
                .is_some_and(is_bomb)
        {
            return only(back);
        }
        let weights = Direction::ALL.map(|way| {
            exits[way as usize].map_or(0.0, |_| self.weight(guess.heading, way))
        });
        let aims = Direction::ALL.map(|way| {
            exits[way as usize]
                .map_or(0.0, |next| self.aim(guess.node, way, next))
        });
        let aimed = aims.iter().sum::<f32>();
        let weight_scale = (1.0 - aimed).max(0.1) / weights.iter().sum::<f32>();
        let whole = aimed + (1.0 - aimed).max(0.1);
        std::array::from_fn(|way| {
            (aims[way] + weights[way] * weight_scale) / whole
        })
    }

    /// The relative weight of going that `way` after entering on `heading`.
    fn weight(&self, heading: Direction, way: Direction) -> f32 {
        let straight_on = if self.kind.weaves() { 0.3 } else { STRAIGHT_ON };
        match way {
            _ if way == heading => straight_on,
            // It turns round only when it sees the player.
            _ if way == heading.opposite() => {
                0.02 + 0.001 * self.kind.odds_of_aiming(way) as f32
            }
            _ => 1.0,
        }
    }

    /// The probability that the enemy aims at the player by going that `way`,
    /// from `node` to `next`.
    fn aim(&self, node: Node, way: Direction, next: Node) -> f32 {
        let area = self.now.area;
        if self.kind.pursues() {
            return AIM_WEIGHT * f32::from(area.steps(next) < area.steps(node));
        }
        match area.cell(node).steps_towards(area.cell(HERE)) {
            [Some(line), None] | [None, Some(line)] if line == way => {
                AIM_WEIGHT * self.kind.odds_of_aiming(way) as f32 / 100.0
            }
            _ => 0.0,
        }
    }
}
