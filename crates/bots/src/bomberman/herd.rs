//! Where the enemies may be, beat by beat.
//!
//! An enemy walks from the middle of one cell to the middle of the next, and
//! only there does it choose. So its future is a cloud of [`Guess`]es, which
//! all move one cell at a time and split where the ways part.

use laberinto_rules::board::{CELL, Direction};
use laberinto_rules::bomberman::{
    CAPSULE_TIME, FUSE, Kind, SeenEnemy, Sight, Terrain,
};

use super::area::{HERE, Place};
use super::fire::Fire;
use super::outlook::{MARGIN, Situation};

/// How many enemies are followed, nearest first. The limit keeps the bot fast
/// on a crowded level.
const MAX_ENEMIES: usize = 30;
/// A guess less likely than this is dropped.
const NEGLIGIBLE: f32 = 0.002;
/// How many times likelier a roaming enemy is to go on than to take a turning.
const STRAIGHT_ON: f32 = 4.0;
/// How much of an enemy's aim at the player is counted on, since he will move.
const TRUST_IN_AIM: f32 = 0.6;

/// Some of the chance of where an enemy is.
#[derive(Clone, Copy)]
struct Guess {
    /// The cell that it crosses.
    place: Place,
    /// The way it came in.
    heading: Direction,
    /// From 0 to 1.
    chance: f32,
}

/// The forecast for all the enemies.
pub(super) struct Herd {
    /// For each beat and place, the chance of meeting an enemy there.
    pub(super) threat: Vec<Vec<f32>>,
    /// For each place, how many enemies are expected there when a bomb that is
    /// laid now goes off.
    pub(super) prey: Vec<f32>,
    /// How many are expected to burn.
    pub(super) kills: f32,
}

impl Herd {
    /// Follows the enemies of `pressed` through `fire`.
    pub(super) fn new(pressed: &Sight, fire: &Fire, now: &Situation) -> Self {
        let nothing = vec![0.0; now.area.len()];
        let mut herd = Self {
            threat: vec![nothing.clone(); now.beats.count + 1],
            prey: nothing,
            kills: 0.0,
        };
        let mut near: Vec<_> = now
            .sight
            .enemies
            .iter()
            .filter_map(|enemy| Some((now.area.place(enemy.body.cell)?, enemy)))
            .collect();
        near.sort_by_key(|&(place, _)| place);
        let freeze = pressed.round.freeze().left() as i32;
        for (place, enemy) in near.into_iter().take(MAX_ENEMIES) {
            let kind = enemy.kind;
            let walker = Walker { kind, now, fire, freeze, is_worst: false };
            herd.follow(&walker, enemy, place);
            if kind.pursues() {
                herd.follow(&Walker { is_worst: true, ..walker }, enemy, place);
            }
        }
        herd
    }

    /// Adds all that may become of `enemy`, who was seen on `place`.
    fn follow(&mut self, walker: &Walker, enemy: &SeenEnemy, place: Place) {
        let (mut cloud, mut middle) = walker.start(enemy, place);
        let end = walker.now.beats.tick(walker.now.beats.count);
        let mut entry = -(walker.now.sight.age as i32);
        let mut shares = vec![[0.0; 4]; walker.now.area.len()];
        while entry <= end && !cloud.is_empty() {
            let exit = walker.tick(middle + CELL / 2);
            self.visit(walker, &mut cloud, entry, exit);
            cloud = walker.spread(&cloud, middle, &mut shares);
            (entry, middle) = (exit, middle + CELL);
        }
    }

    /// Notes that `cloud` is where it is from tick `entry` to tick `exit`, and
    /// takes out of it what burns meanwhile.
    fn visit(
        &mut self,
        walker: &Walker,
        cloud: &mut Vec<Guess>,
        entry: i32,
        exit: i32,
    ) {
        let beats = walker.now.beats.during(entry - MARGIN, exit + MARGIN);
        let is_blast_time = (entry..exit).contains(&(FUSE.left() as i32 + 10));
        cloud.retain(|&Guess { place, chance, .. }| {
            if !walker.fire.burns(place, entry, entry) {
                for beat in beats.clone() {
                    self.threat[beat][place] += chance;
                }
            }
            let burns = walker.fire.burns(place, entry + 1, exit - 1);
            match (walker.is_worst, burns) {
                (false, true) => self.kills += chance,
                (false, false) if is_blast_time => self.prey[place] += chance,
                _ => {}
            }
            !burns
        });
    }
}

/// How one enemy is supposed to move.
#[derive(Clone, Copy)]
struct Walker<'a> {
    /// What it is.
    kind: Kind,
    /// What the bot knows.
    now: &'a Situation<'a>,
    /// The ground that it walks on.
    fire: &'a Fire,
    /// For how many more ticks it stands still.
    freeze: i32,
    /// Whether to suppose that it takes every way at once. A pursuer as good as
    /// does, since it takes whichever leads to the player.
    is_worst: bool,
}

impl Walker<'_> {
    /// The tick at which it has come `distance` from where it was seen.
    fn tick(&self, distance: i32) -> i32 {
        let mut unseen = self.now.sight.age as i32;
        if self.freeze > 0 {
            let frozen = (CAPSULE_TIME.left() as i32 - self.freeze).max(0);
            unseen = (unseen - frozen).max(0);
        }
        let tick = distance / self.kind.stride() - unseen;
        if tick >= 0 { tick + self.freeze } else { tick }
    }

    /// The first cloud, and the distance to the middle of its cell. That is
    /// negative if it has passed the middle, and so has chosen its way.
    fn start(&self, enemy: &SeenEnemy, place: Place) -> (Vec<Guess>, i32) {
        let Some(heading) = enemy.body.heading else {
            let guess = |heading| Guess { place, heading, chance: 0.25 };
            return (Direction::ALL.map(guess).to_vec(), 0);
        };
        let along = enemy.body.along(heading);
        let guess = Guess { place, heading, chance: 1.0 };
        if along > 0 && self.way_out(place, heading, -along).is_none() {
            (vec![Guess { heading: heading.opposite(), ..guess }], along)
        } else {
            (vec![guess], -along)
        }
    }

    /// Where `way` leads from `place`, if it is open to one who comes to the
    /// `middle` of that place after so far.
    fn way_out(
        &self,
        place: Place,
        way: Direction,
        middle: i32,
    ) -> Option<Place> {
        self.now.area.next(place, way).filter(|&next| {
            [middle.max(0), middle + CELL / 2].into_iter().all(|distance| {
                let terrain = self.fire.terrain(next, self.tick(distance));
                terrain.admits_enemy(self.kind.crosses_walls())
            })
        })
    }

    /// Moves `cloud` on by a cell. `shares` is room to add up chances in, and
    /// is all zeros before and after.
    fn spread(
        &self,
        cloud: &[Guess],
        middle: i32,
        shares: &mut [[f32; 4]],
    ) -> Vec<Guess> {
        let mut moved = Vec::with_capacity(2 * cloud.len());
        let mut add = |place: Place, heading: Direction, chance: f32| {
            let share = &mut shares[place][heading as usize];
            if *share == 0.0 && chance > 0.0 {
                moved.push(Guess { place, heading, chance });
            }
            *share += chance;
        };
        for guess in cloud {
            let exits = Direction::ALL
                .map(|way| self.way_out(guess.place, way, middle));
            if exits == [None; 4] {
                add(guess.place, guess.heading, guess.chance);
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
            let share = &mut shares[guess.place][guess.heading as usize];
            guess.chance = std::mem::take(share).min(1.0);
            guess.chance > NEGLIGIBLE
        });
        moved
    }

    /// The chance that it leaves by each of `exits`, of which one is open.
    fn odds(
        &self,
        guess: &Guess,
        exits: [Option<Place>; 4],
        middle: i32,
    ) -> [f32; 4] {
        let only = |sure| Direction::ALL.map(|way| f32::from(way == sure));
        let back = guess.heading.opposite();
        let is_bomb =
            |next| self.fire.terrain(next, self.tick(middle)) == Terrain::Bomb;
        if middle < 0 {
            return only(guess.heading);
        } else if self.is_worst {
            return [1.0; 4];
        } else if exits[back as usize].is_some()
            && self
                .now
                .area
                .next(guess.place, guess.heading)
                .is_some_and(is_bomb)
        {
            return only(back);
        }
        let habits = Direction::ALL.map(|way| {
            exits[way as usize].map_or(0.0, |_| self.habit(guess.heading, way))
        });
        let aims = Direction::ALL.map(|way| {
            exits[way as usize]
                .map_or(0.0, |next| self.aim(guess.place, way, next))
        });
        let aimed = aims.iter().sum::<f32>();
        let by_habit = (1.0 - aimed).max(0.1) / habits.iter().sum::<f32>();
        let whole = aimed + (1.0 - aimed).max(0.1);
        std::array::from_fn(|way| (aims[way] + habits[way] * by_habit) / whole)
    }

    /// How fond it is of going that `way`, having come in on `heading`.
    fn habit(&self, heading: Direction, way: Direction) -> f32 {
        let straight_on = if self.kind.weaves() { 0.3 } else { STRAIGHT_ON };
        match way {
            _ if way == heading => straight_on,
            // Only the sight of the player turns it round.
            _ if way == heading.opposite() => {
                0.02 + 0.001 * self.kind.odds_of_aiming(way) as f32
            }
            _ => 1.0,
        }
    }

    /// The chance that the player draws it that `way`, from `place` to `next`.
    fn aim(&self, place: Place, way: Direction, next: Place) -> f32 {
        let area = self.now.area;
        if self.kind.pursues() {
            return TRUST_IN_AIM
                * f32::from(area.steps(next) < area.steps(place));
        }
        match area.cell(place).steps_towards(area.cell(HERE)) {
            [Some(line), None] | [None, Some(line)] if line == way => {
                TRUST_IN_AIM * self.kind.odds_of_aiming(way) as f32 / 100.0
            }
            _ => 0.0,
        }
    }
}
