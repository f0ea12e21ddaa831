//! What is certain to happen in the next seconds, found by playing it.
//!
//! Ticks are counted from now. For each node, a set of ticks is kept in the
//! bits of one number, as [`span`] makes them.

use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::adventure::{
    Boss, BossAction, Goal, MarkKind, Pulse, Round, Sight, Weakness,
};
use laberinto_rules::bomberman::{
    ENEMY_OWNER, FLAME_TIME, Flame, Floor, Terrain, Wall,
};
use laberinto_rules::{Imagine, Input};

use super::bosses;
use super::scene::Scene;
use crate::bomberman::area::Node;
use crate::bomberman::roaming::Ground;
use crate::bomberman::ticks::{FLAME, span};

/// How many ticks the bot looks ahead. A new bomb has burnt out by then.
pub(super) const HORIZON: i32 = 168;
/// For how many ticks the bot counts on an overdue hedge to stay down.
const OVERDUE_HEDGE_TICKS: i32 = 16;
/// The set of all ticks.
const ALWAYS: u128 = u128::MAX;

/// The future of one node.
#[derive(Clone, Copy, Default)]
pub(super) struct Fate {
    /// When it kills or stuns a bomber.
    pub(super) deadly: u128,
    /// When it would, if somebody stopped a moving bomb on its way.
    pub(super) doubtful: u128,
    /// When a flame that kills enemies is on it.
    pub(super) flames: u128,
    /// When a wall stands on it.
    wall: u128,
    /// When a bomb lies on it.
    bomb: u128,
    /// When a hedge may have grown back on it.
    hedge: u128,
}

/// The future of a scene, after one input.
pub(super) struct Future<'a> {
    scene: &'a Scene<'a>,
    /// The future of each node.
    pub(super) fates: Vec<Fate>,
    /// The round once every bomb has gone off.
    pub(super) end: Round,
    /// How many times the boss is hurt, or toppled where a press will get it.
    pub(super) boss_hits: u32,
}

impl<'a> Future<'a> {
    /// Gives `input` for one tick, and then lets everything run its course.
    pub(super) fn after(input: Input, scene: &'a Scene<'a>) -> Self {
        let mut sight = scene.sight.clone();
        sight.imagine(input);
        // The bot will walk away, so it must not stop a bomb where it is now.
        sight.imagine_absence();
        let mut fates = Fates { scene, nodes: Vec::new() };
        fates.note_start();
        let boss_hits = fates.play(&mut sight);
        Self { scene, fates: fates.nodes, end: sight.round, boss_hits }
    }

    /// Whether a bomber can walk into `node` from tick `first` to `last`.
    pub(super) fn is_open(&self, node: Node, first: i32, last: i32) -> bool {
        let Fate { wall, bomb, hedge, .. } = &self.fates[node];
        match wall | bomb | hedge {
            0 => true,
            _ if self.scene.me.kit.wallpass => {
                self.terrain(node, first).admits_player(true)
            }
            ALWAYS => false,
            blocked => blocked & span(first, last) == 0,
        }
    }

    /// What fills `node` when all the fire is out.
    pub(super) fn terrain_at_last(&self, node: Node) -> Terrain {
        match self.end.field().terrain()[self.scene.area.cell(node)] {
            Terrain::Burning(_) | Terrain::Bomb => Terrain::Floor,
            terrain => terrain,
        }
    }

    /// Whether `node` is a wall that falls or cracks.
    pub(super) fn hits(&self, node: Node) -> bool {
        let before = self.scene.terrain(node);
        matches!(before, Terrain::Wall(_))
            && self.terrain_at_last(node) != before
    }

    /// The first tick with no flame on `node`, after the next from `tick` on.
    pub(super) fn end_of_flame(&self, node: Node, tick: i32) -> i32 {
        let burns = |&tick: &i32| self.burns(node, tick, tick);
        let mut ticks = (tick..HORIZON).skip_while(|it| !burns(it));
        ticks.find(|it| !burns(it)).unwrap_or(HORIZON)
    }

    /// Whether a bomb lies on `node` in the next tick.
    pub(super) fn has_bomb(&self, node: Node) -> bool {
        self.fates[node].bomb & span(1, 1) != 0
    }

    /// Whether the beacons are still to be lit at the end.
    pub(super) fn lacks_beacons(&self) -> bool {
        self.end.goals().contains(&Goal::Beacons)
    }
}

impl Ground for Future<'_> {
    fn terrain(&self, node: Node, tick: i32) -> Terrain {
        let Fate { wall, bomb, .. } = self.fates[node];
        // Enemies keep off the presses, as they keep off hard walls.
        if let Floor::Press(_) = self.scene.floors[node] {
            Terrain::Wall(Wall::Hard)
        } else if wall | bomb == 0 {
            Terrain::Floor
        } else if wall == ALWAYS || wall & span(tick, tick) != 0 {
            self.scene.terrain(node)
        } else if bomb & span(tick, tick) != 0 {
            Terrain::Bomb
        } else {
            Terrain::Floor
        }
    }

    fn burns(&self, node: Node, first: i32, last: i32) -> bool {
        let flames = self.fates[node].flames;
        flames != 0 && flames & span(first, last) != 0
    }
}

/// The fates of all the nodes, while they are being noted.
struct Fates<'a> {
    scene: &'a Scene<'a>,
    nodes: Vec<Fate>,
}

impl Fates<'_> {
    /// Notes all that can be read from the scene with no simulation.
    fn note_start(&mut self) {
        let Scene { round, field, area, floors, .. } = self.scene;
        self.nodes.extend(area.nodes().map(|node| {
            let is_wall = !matches!(
                self.scene.terrain(node),
                Terrain::Floor | Terrain::Bomb
            );
            let deadly = deadly_ticks(floors[node], round);
            Fate {
                wall: if is_wall { ALWAYS } else { 0 },
                deadly,
                ..Fate::default()
            }
        }));
        for flame in field.flames() {
            self.note_flame(flame, flame.life.left() as i32 - FLAME);
        }
        for bomb in field.bombs() {
            self.note(bomb.cell, |fate| fate.bomb |= span(-FLAME, 0));
        }
        for stump in round.stumps() {
            // A hedge that is overdue grows as soon as nothing is in its way.
            let first = match stump.regrowth.left() {
                0 => OVERDUE_HEDGE_TICKS,
                ticks => ticks as i32 - 2,
            };
            let ticks = span(first, HORIZON + FLAME);
            self.note(stump.cell, |fate| fate.hedge = ticks);
        }
        for mark in
            round.marks().iter().filter(|it| it.kind == MarkKind::Strike)
        {
            let first = mark.delay.left() as i32;
            let ticks = span(first, first + mark.life.left() as i32);
            self.note(mark.cell, |fate| fate.deadly |= ticks);
        }
    }

    /// Plays `sight`, which is one tick old, until nothing moves any more.
    /// Returns the number of hits on the boss.
    fn play(&mut self, sight: &mut Sight) -> u32 {
        let (mut hits, mut before) = (0, self.scene.round.boss().copied());
        for tick in 1..HORIZON {
            let (field, boss) = (sight.round.field(), sight.round.boss());
            let is_last = field.all_bombs().next().is_none()
                && boss.is_none_or(|boss| !bosses::is_moving(boss));
            let ticks =
                span(tick, if is_last { HORIZON + FLAME } else { tick });
            self.note_bombs(&sight.round, tick);
            if let Some((boss, before)) = boss.zip(before.as_ref()) {
                self.note_boss(boss, ticks);
                hits += u32::from(bosses::is_hit(before, boss, self.scene));
            }
            if is_last {
                break;
            }
            before = boss.copied();
            sight.imagine(Input::NONE);
        }
        // A tail is pulled in after one hit.
        let has_tail =
            before.is_some_and(|it| it.kind.weakness() == Weakness::Tail);
        if has_tail { hits.min(1) } else { hits }
    }

    /// Notes the bombs and the new flames that `round` has at `tick`.
    fn note_bombs(&mut self, round: &Round, tick: i32) {
        let field = round.field();
        let is_new = |flame: &&Flame| flame.life == FLAME_TIME;
        for flame in field.flames().iter().rev().take_while(is_new) {
            self.note_flame(flame, tick);
        }
        for bomb in field.bombs() {
            let Some(node) = self.scene.node(bomb.cell) else { continue };
            let is_first_visit = self.nodes[node].bomb & span(1, tick) == 0;
            self.nodes[node].bomb |= span(tick, tick);
            if is_first_visit && bomb.slide.is_some() {
                // A bomber in its way would stop it, and change the future.
                self.nodes[node].doubtful |=
                    if tick > 1 { span(tick - FLAME / 2, tick) } else { 0 };
            }
            if is_first_visit && bomb.slide.is_some_and(|it| !it.is_kicked) {
                // Where it stops, any other bomb may set it off.
                let fuses =
                    field.bombs().iter().map(|it| it.fuse.left() as i32);
                let first = tick + fuses.min().unwrap_or(0);
                let ticks = span(first, tick + bomb.fuse.left() as i32 + FLAME);
                for cell in field.reach_of(bomb) {
                    self.note(cell, |fate| fate.doubtful |= ticks);
                }
            }
        }
    }

    /// Notes a `flame` that is lit at `tick`.
    fn note_flame(&mut self, flame: &Flame, tick: i32) {
        let ticks = span(tick, tick + FLAME - 1);
        let kills_enemies = (0..ENEMY_OWNER).any(|owner| flame.is_from(owner));
        self.note(flame.cell, |fate| {
            fate.deadly |= ticks;
            fate.flames |= if kills_enemies { ticks } else { 0 };
            fate.wall &= span(-FLAME, tick + FLAME);
        });
    }

    /// Notes where `boss` kills during `ticks`.
    fn note_boss(&mut self, boss: &Boss, ticks: u128) {
        if boss.is_deadly() {
            // A charging body sticks out of its cells, by up to four ticks.
            let is_charging = boss.action == BossAction::Charging;
            let ticks = if is_charging {
                ticks | ticks >> 2 | ticks << 2
            } else {
                ticks
            };
            for cell in bosses::cells_around(boss.body.cell).chain(boss.tail) {
                self.note(cell, |fate| fate.deadly |= ticks);
            }
        }
    }

    /// Makes a `change` to the fate of `cell`, if that is in the area.
    fn note(&mut self, cell: Cell, change: impl FnOnce(&mut Fate)) {
        if let Some(node) = self.scene.node(cell) {
            change(&mut self.nodes[node]);
        }
    }
}

/// The ticks in which `floor` kills.
fn deadly_ticks(floor: Floor, round: &Round) -> u128 {
    if round.pulse(floor, 0).is_none() {
        return 0;
    }
    let kills = |&tick: &i32| {
        matches!(round.pulse(floor, tick as u32), Some(Pulse::Deadly(_)))
    };
    let ticks = (0..HORIZON + FLAME).step_by(2).filter(kills);
    ticks.fold(0, |all, tick| all | span(tick - 1, tick + 1))
}
