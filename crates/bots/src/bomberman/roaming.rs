//! A model of how one enemy roams, for the story's bot and the adventure's.
//!
//! An enemy walks from the middle of one cell to the middle of the next, and
//! only there does it choose. So its future is a set of [`Guess`]es, which all
//! move one cell at a time and split at each junction.

use std::ops::Range;

use laberinto_rules::board::{Body, CELL, Direction};
use laberinto_rules::bomberman::{CAPSULE_TIME, FUSE, Kind, Terrain};

use super::area::{Area, HERE, Node};

/// How many enemies are followed, nearest first. The limit keeps the bot fast
/// on a crowded level.
pub(super) const MAX_ENEMIES: usize = 30;
/// A tick at which a bomb that is laid now is burning.
pub(super) const BLAST_TICK: i32 = FUSE.left() as i32 + 10;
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

/// A forecast of the board that an enemy walks on. Ticks are counted from now.
pub(super) trait Ground {
    /// What fills `node` at `tick`.
    fn terrain(&self, node: Node, tick: i32) -> Terrain;

    /// Whether a flame is on `node` at any tick from `first` to `last`.
    fn burns(&self, node: Node, first: i32, last: i32) -> bool;
}

/// A time that an enemy may spend on one cell.
pub(super) struct Visit {
    pub(super) node: Node,
    /// From the tick when it enters the cell to the tick when it leaves.
    pub(super) ticks: Range<i32>,
    /// The probability, from 0 to 1.
    pub(super) chance: f32,
    /// Whether a flame kills it there.
    pub(super) burns: bool,
}

/// A model of how one enemy moves.
pub(super) struct EnemyModel<'a, G> {
    /// The enemy's kind, which decides its choices.
    pub(super) kind: Kind,
    /// How far it walks in a tick.
    pub(super) stride: i32,
    pub(super) area: &'a Area,
    pub(super) ground: &'a G,
    /// For how many ticks it has walked since it was seen.
    pub(super) unseen: i32,
    /// For how many more ticks it stands still.
    pub(super) wait: i32,
    /// Whether to assume that it takes every turning at once. A pursuer always
    /// takes the turning that leads to the player, wherever he goes.
    pub(super) is_worst_case: bool,
}

impl<G: Ground> EnemyModel<'_, G> {
    /// Reports every visit that an enemy may make during `ticks`. It was seen
    /// with this `body`, on `node`.
    pub(super) fn follow(
        &self,
        (body, node): (&Body, Node),
        ticks: Range<i32>,
        mut report: impl FnMut(Visit),
    ) {
        let (mut guesses, mut middle) = self.start(body, node);
        let mut entry = ticks.start;
        let mut shares = vec![[0.0; 4]; self.area.len()];
        while entry < ticks.end && !guesses.is_empty() {
            let exit = self.tick(middle + CELL / 2);
            guesses.retain(|&Guess { node, chance, .. }| {
                let burns = self.ground.burns(node, entry + 1, exit - 1);
                report(Visit { node, ticks: entry..exit, chance, burns });
                !burns
            });
            guesses = self.spread(&guesses, middle, &mut shares);
            (entry, middle) = (exit, middle + CELL);
        }
    }

    /// The tick at which the enemy has walked `distance` since it was seen.
    fn tick(&self, distance: i32) -> i32 {
        let tick = distance / self.stride - self.unseen;
        if tick >= 0 { tick + self.wait } else { tick }
    }

    /// The first guesses, and the distance to the middle of the enemy's cell.
    /// The distance is negative if the enemy has passed the middle, and so has
    /// already chosen its way.
    fn start(&self, body: &Body, node: Node) -> (Vec<Guess>, i32) {
        let Some(heading) = body.heading else {
            let guess = |heading| Guess { node, heading, chance: 0.25 };
            return (Direction::ALL.map(guess).to_vec(), 0);
        };
        let along = body.along(heading);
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
        self.area.next(node, way).filter(|&next| {
            [middle.max(0), middle + CELL / 2].into_iter().all(|distance| {
                let terrain = self.ground.terrain(next, self.tick(distance));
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
        let is_bomb = |next| {
            self.ground.terrain(next, self.tick(middle)) == Terrain::Bomb
        };
        if middle < 0 {
            return only(guess.heading);
        } else if self.is_worst_case {
            return [1.0; 4];
        } else if exits[back as usize].is_some()
            && self.area.next(guess.node, guess.heading).is_some_and(is_bomb)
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
        let area = self.area;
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

/// For how many ticks the enemies have walked since a sight of this `age`, if
/// they are frozen for `freeze` more.
pub(super) fn unseen_ticks(age: i32, freeze: i32) -> i32 {
    let frozen = (CAPSULE_TIME.left() as i32 - freeze).max(0);
    if freeze > 0 { (age - frozen).max(0) } else { age }
}
