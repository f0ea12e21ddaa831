//! The bombs that the bot knows of, and where each one will go off.
//!
//! Most bombs lie still. For one that slides, flies or is carried, the bot asks
//! the rules for its course. A bomber who stands in the way would stop it, but
//! he may step aside, so such a bomb counts as two threats: one for each case.

use laberinto_rules::Timer;
use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::{
    Bomb, Bomber, FUSE, Field, Flight, Floor, Motion, Waypoint,
};

use super::patch::Patch;
use super::scene::Scene;
use super::style::Style;

/// When a rival is taken to set off his remote bomb, at the soonest.
const RIVALS_REMOTE_FUSE: Timer = Timer::ticks(40);
/// A moving bomb blocks a cell if it stays there for more than these ticks.
const PASSING_TICKS: u32 = 10;

/// A bomb that will go off.
#[derive(Clone)]
pub(super) struct Threat {
    /// The bomb. Its cell and its fuse tell where and when it goes off.
    pub(super) bomb: Bomb,
    /// The cell that it starts from.
    pub(super) origin: Cell,
    /// The cells that it touches on its way. It is empty if the bomb rests.
    pub(super) course: Vec<Waypoint>,
}

impl Threat {
    /// The threat of a bomb that stays where it is.
    pub(super) fn resting(bomb: Bomb) -> Self {
        Self { bomb, origin: bomb.cell, course: Vec::new() }
    }

    /// The threat of `motion` if the `bombers` stand still, or `None` if the
    /// bomb never lands.
    pub(super) fn moving(
        scene: &Scene,
        motion: Motion,
        bombers: &[Bomber],
    ) -> Option<Self> {
        let mut bomb = motion.bomb();
        let origin = bomb.cell;
        let ticks = bomb.fuse.left().min(scene.style.tracking_ticks);
        let course = scene.field().course(motion, bombers, ticks);
        let end = course.last().filter(|end| !end.is_bounce)?;
        bomb.cell = end.cell;
        bomb.fuse = Timer::ticks(bomb.fuse.left().max(end.tick));
        Some(Self { bomb, origin, course })
    }

    /// The cells where it bounces, and would stun a bomber.
    pub(super) fn bounces(&self) -> impl Iterator<Item = Cell> {
        let bounces = self.course.iter().filter(|point| point.is_bounce);
        bounces.map(|point| point.cell)
    }

    /// The cells that it blocks: where it ends, and where it moves slowly.
    pub(super) fn obstacles(&self) -> impl Iterator<Item = Cell> {
        let is_slow = |stay: &(Cell, u32, u32)| stay.2 - stay.1 > PASSING_TICKS;
        self.stays().filter(is_slow).map(|stay| stay.0).chain([self.bomb.cell])
    }

    /// Sets a moving bomb off early if it meets the fire that is on `cells`
    /// from one tick `until` another.
    pub(super) fn meet_fire(
        &mut self,
        scene: &Scene,
        cells: &Patch,
        (from, until): (u32, u32),
    ) {
        let meeting = self.stays().find(|&(cell, arrival, departure)| {
            arrival < until && from < departure && scene.window.has(cells, cell)
        });
        if let Some((cell, arrival, _)) = meeting {
            let tick = arrival.max(from);
            self.bomb.cell = cell;
            self.bomb.fuse = Timer::ticks(tick);
            self.course.retain(|point| point.tick <= tick);
        }
    }

    /// Each cell of its way along the floor, with the ticks of its arrival and
    /// its departure.
    fn stays(&self) -> impl Iterator<Item = (Cell, u32, u32)> {
        let later = self.course.iter().skip(1).map(|point| point.tick);
        let departures = later.chain([self.bomb.fuse.left() + 1]);
        let points = self.course.iter().zip(departures);
        points
            .filter(|(point, _)| !point.is_bounce)
            .map(|(point, departure)| (point.cell, point.tick, departure))
    }
}

/// Adds to `threats` each way in which `motion` may end.
pub(super) fn add(scene: &Scene, threats: &mut Vec<Threat>, motion: Motion) {
    if let Motion::Lying(bomb) = motion
        && bomb.slide.is_none()
        && !matches!(scene.field().floor(bomb.cell), Floor::Conveyor(_))
    {
        threats.push(Threat::resting(bomb));
        return;
    }
    let Some(free) = Threat::moving(scene, motion, &[]) else { return };
    let bombers = scene.round.bombers();
    let is_in_way = |bomber: &Bomber| {
        let is_his = |point: &Waypoint| point.cell == bomber.body.cell;
        bomber.is_alive && free.course.iter().any(is_his)
    };
    if bombers.iter().any(is_in_way) {
        let stopped = Threat::moving(scene, motion, bombers);
        threats.extend(stopped.filter(|it| it.course != free.course));
    }
    threats.push(free);
}

/// The threats of all the bombs that the bot has noticed.
pub(super) fn known(scene: &Scene) -> Vec<Threat> {
    let field = scene.field();
    let mut threats = Vec::with_capacity(field.bombs().len() + 4);
    for bomb in field.bombs().iter().filter_map(|bomb| notice(scene, bomb)) {
        add(scene, &mut threats, Motion::Lying(bomb));
    }
    for mut flight in field.flights().iter().copied() {
        if let Some(bomb) = notice(scene, &flight.bomb) {
            flight.bomb = bomb;
            add(scene, &mut threats, Motion::Flying(flight));
        }
    }
    threats
}

/// How many kicked and flying bombs a bot of that `style` has noticed. When the
/// number grows, the bot thinks again at once.
pub(super) fn count_moving(field: &Field, style: &Style) -> usize {
    let is_kicked = |bomb: &&Bomb| bomb.slide.is_some_and(|it| it.is_kicked);
    let is_noticed = |flight: &&Flight| is_noticed(&flight.bomb, style);
    field.bombs().iter().filter(is_kicked).count()
        + field.flights().iter().filter(is_noticed).count()
}

/// Whether a bot of that `style` has had time to notice a rival's `bomb`.
fn is_noticed(bomb: &Bomb, style: &Style) -> bool {
    bomb.fuse.left() + style.notice_ticks <= FUSE.left()
}

/// `bomb`, if the bot has noticed it, with a guess at the fuse of a remote one.
pub(super) fn notice(scene: &Scene, &bomb: &Bomb) -> Option<Bomb> {
    match bomb {
        _ if bomb.owner == scene.seat => Some(bomb),
        _ if bomb.charge.remote => Some(with_fuse(bomb, RIVALS_REMOTE_FUSE)),
        _ => is_noticed(&bomb, scene.style).then_some(bomb),
    }
}

/// `bomb`, as if it had that `fuse`.
pub(super) fn with_fuse(mut bomb: Bomb, fuse: Timer) -> Bomb {
    bomb.fuse = fuse;
    bomb
}
