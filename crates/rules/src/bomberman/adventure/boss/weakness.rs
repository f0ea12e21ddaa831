//! What hurts each boss. It is always the mechanic of its world, and never a
//! plain bomb at its feet.

use super::moves::cells_ahead;
use super::{Boss, BossAction, RECOVERY_TIME, cells_around};
use crate::Timer;
use crate::board::Cell;
use crate::bomberman::adventure::enemies::is_from_a_player;
use crate::bomberman::adventure::score::BOSS_HIT_POINTS;
use crate::bomberman::adventure::{Event, Round};
use crate::bomberman::tick_kind::TickKind;
use crate::bomberman::{
    self, Bomb, FLAME_TIME, Field, Flame, Floor, Terrain, Wall,
};

/// For how many ticks a boss that is hurt while dazed stays down.
const PAIN_TICKS: u32 = 45;
/// For how many ticks a boss is tangled in a hedge.
const TANGLED_TICKS: u32 = 270;
/// For how many ticks a boss lies on its back.
const TOPPLED_TICKS: u32 = 420;

/// The only thing that hurts a boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Weakness {
    /// A blast, while it is tangled in a hedge that it has charged into.
    Hedges,
    /// A blast on its tail, which sticks out of the other warp hole.
    Tail,
    /// A bomb that slides into it.
    SlidingBomb,
    /// A press. A blast topples it, and a conveyor then drags it along.
    Press,
    /// The blast of a mega bomb, which lava makes out of any bomb.
    MegaBlast,
}

impl Weakness {
    /// The level symbol of a floor that it needs and that `field` lacks.
    pub(in crate::bomberman::adventure) fn missing_symbol(
        self,
        field: &Field,
    ) -> Option<char> {
        let lacks = |symbol, is_wanted: fn(Floor) -> bool| {
            let mut floors = field.size().cells().map(|cell| field.floor(cell));
            (!floors.any(is_wanted)).then_some(symbol)
        };
        match self {
            Self::Hedges => lacks('G', |it| it == Floor::Roots),
            Self::Tail => lacks('@', |it| matches!(it, Floor::Hole(_))),
            Self::SlidingBomb => lacks(':', |it| it == Floor::Ice),
            Self::Press => lacks('[', |it| matches!(it, Floor::Press(_)))
                .or_else(|| lacks('>', |it| matches!(it, Floor::Conveyor(_)))),
            Self::MegaBlast => lacks('{', |it| matches!(it, Floor::Lava(_))),
        }
    }
}

impl Boss {
    /// At the end of a charge, tears down the hedges in front of it, and gets
    /// tangled in them if that is its weakness and it is not furious.
    pub(super) fn run_into_hedges(
        &mut self,
        field: &mut Field,
        events: &mut Vec<Event>,
    ) {
        let Some(way) = self.body.heading else { return };
        let mut is_tangled = false;
        for cell in cells_ahead(self.body.cell, way) {
            if field.size().contains(cell) && field.is_hedge(cell) {
                field.set(cell, Terrain::Floor);
                let broken = bomberman::Event::WallBroken(cell, Wall::Soft);
                events.push(Event::Field(broken));
                is_tangled = self.kind.weakness() == Weakness::Hedges
                    && !self.is_furious();
            }
        }
        if is_tangled {
            self.begin(BossAction::Dazed, TANGLED_TICKS, events);
        }
    }
}

impl Round {
    /// Applies the bombs, the flames and the presses to the boss.
    pub(in crate::bomberman::adventure) fn hit_boss(
        &mut self,
        tick_kind: TickKind,
        events: &mut Vec<Event>,
    ) {
        let Some(mut boss) = self.boss.filter(Boss::is_on_the_ground) else {
            return;
        };
        let hit = self.hit_on(&boss).filter(|_| !boss.is_furious());
        let blast = self.player_flames().find(|flame| boss.covers(flame.cell));
        let can_topple = boss.kind.weakness() == Weakness::Press
            && boss.action != BossAction::Dazed
            && !boss.is_furious();
        match (hit, blast) {
            (Some(_), _)
                if tick_kind == TickKind::Predicted && boss.health == 1 => {}
            (Some(cell), _) => self.hurt_boss(&mut boss, cell, events),
            (None, Some(_)) if can_topple => {
                boss.begin(BossAction::Dazed, TOPPLED_TICKS, events)
            }
            (None, Some(flame)) if flame.life == FLAME_TIME => {
                events.push(Event::BossBlocked(flame.cell))
            }
            (None, _) => {}
        }
        for cell in cells_around(boss.body.cell).chain(boss.tail) {
            if self.field.remove_bomb(cell).is_some() {
                events.push(Event::BombCrushed(cell));
            }
        }
        self.boss = Some(boss);
    }

    /// The cell on which its weakness hits `boss` now, if it does.
    fn hit_on(&self, boss: &Boss) -> Option<Cell> {
        let burning = |is_wanted: &dyn Fn(&Flame) -> bool| {
            self.player_flames().find(is_wanted).map(|flame| flame.cell)
        };
        let is_dazed = boss.action == BossAction::Dazed;
        match boss.kind.weakness() {
            Weakness::Hedges => burning(&|it| is_dazed && boss.covers(it.cell)),
            Weakness::Tail => burning(&|it| boss.tail == Some(it.cell)),
            Weakness::MegaBlast => {
                burning(&|it| it.mega && boss.covers(it.cell))
            }
            Weakness::SlidingBomb => {
                let hits = |bomb: &&Bomb| {
                    boss.covers(bomb.cell)
                        && bomb.slide.is_some_and(|slide| slide.is_kicked)
                };
                self.field.bombs().iter().find(hits).map(|bomb| bomb.cell)
            }
            Weakness::Press => cells_around(boss.body.cell).find(|&cell| {
                matches!(self.field.floor(cell), Floor::Press(_))
                    && self.is_floor_deadly(cell)
            }),
        }
    }

    /// The flames of the players' bombs.
    fn player_flames(&self) -> impl Iterator<Item = Flame> {
        self.field.flames().iter().copied().filter(is_from_a_player)
    }

    /// Takes one point of health from `boss`, which was hit on `cell`. With the
    /// last, its marks and its enemies go too.
    pub(super) fn hurt_boss(
        &mut self,
        boss: &mut Boss,
        cell: Cell,
        events: &mut Vec<Event>,
    ) {
        let phase = boss.phase();
        boss.health -= 1;
        boss.recovery = RECOVERY_TIME;
        events.push(Event::BossHurt(cell));
        self.score(cell, BOSS_HIT_POINTS, 1, events);
        if boss.health == 0 {
            self.marks.clear();
            self.enemies.clear();
        } else if boss.phase() != phase {
            boss.moves_begun = 0;
            events.push(Event::BossPhase(boss.phase()));
        }
        if boss.action == BossAction::Dazed {
            boss.begin(BossAction::Dazed, PAIN_TICKS, events);
        } else if boss.tail.is_some() {
            // It pulls its tail in at once, by starting its list again.
            (boss.moves_begun, boss.time) = (0, Timer::DONE);
        } else if boss.action == BossAction::Resting {
            boss.time = Timer::DONE;
        }
    }
}
