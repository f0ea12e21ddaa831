//! The one piece of code that moves every kind of enemy.

use serde::{Deserialize, Serialize};

use super::skill::Intent;
use super::{Activity, Event, Field, Kind, Terrain};
use crate::board::{Body, Cell, Direction, Speed};
use crate::checksum::hash_fields;
use crate::{Random, Timer};

/// For how many cells an enemy ignores the player after it meets a bomb.
const SHY_CELLS: u32 = 4;
/// The most pairs of cells for which an enemy chooses to go straight on.
const MAX_STRAIGHT_PAIRS: u32 = 4;
/// How long an enemy that a blast lets out waits before it moves.
const WAKING: Timer = Timer::ticks(30);

/// Something that kills by touch.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Enemy {
    /// The kind of enemy.
    pub kind: Kind,
    /// Where it is.
    pub body: Body,
    /// The explosion that let it out, which cannot kill it.
    pub(super) parent: Option<u32>,
    /// The time until it first moves.
    waking: Timer,
    roaming: RoamState,
    /// What its skill keeps it busy with. While it has none, it walks.
    pub activity: Option<Activity>,
    /// The time until it can use its skill again.
    pub(super) cooldown: Timer,
    /// Whether a boss called it. Then it is worth no points.
    pub(super) is_minion: bool,
}

hash_fields! {
    Enemy: kind, body, parent, waking, roaming;
    when_used: "activity" => activity, "cooldown" => cooldown,
        "minion" => is_minion;
}

/// What a roaming enemy remembers from cell to cell.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct RoamState {
    /// How many more cells it goes straight on.
    straight_cells: u32,
    /// For how many more cells it ignores the player, after meeting a bomb.
    shy_cells: u32,
}

hash_fields! { RoamState: straight_cells, shy_cells; }

impl Enemy {
    /// An enemy on `cell`, with no heading.
    pub(super) fn new(kind: Kind, cell: Cell) -> Self {
        Self {
            kind,
            body: Body::at(cell),
            parent: None,
            waking: Timer::DONE,
            roaming: RoamState::default(),
            activity: None,
            cooldown: Timer::DONE,
            is_minion: false,
        }
    }

    /// An enemy that the explosion numbered `parent` lets out on `cell`.
    pub(super) fn released(kind: Kind, cell: Cell, parent: u32) -> Self {
        Self { parent: Some(parent), waking: WAKING, ..Self::new(kind, cell) }
    }

    /// What a player can see of it.
    pub(super) fn seen(&self) -> Self {
        let Self { kind, body, activity, .. } = *self;
        Self { body, activity, ..Self::new(kind, body.cell) }
    }

    /// Draws again how far it goes straight on. Whether that is an even number
    /// of cells follows from the steps that it has taken.
    pub(super) fn resample(&mut self, random: &mut Random) {
        if self.body.heading.is_some() {
            let cells = &mut self.roaming.straight_cells;
            let pairs = 1 + random.below(MAX_STRAIGHT_PAIRS);
            *cells = *cells % 2 + 2 * random.below(pairs);
        }
    }

    /// Moves for one tick, at this many `percent` of its kind's speed. Returns
    /// what its skill has done, if anything.
    #[inline(always)]
    pub(super) fn walk(
        &mut self,
        field: &mut Field,
        player: Cell,
        percent: u32,
        random: &mut Random,
    ) -> Option<Event> {
        if self.waking.is_running() {
            self.waking.count_down();
            return None;
        }
        if self.activity.is_some() {
            return self.go_on_with_activity(field);
        }
        self.cooldown.count_down();
        let Self { kind, body, roaming, .. } = self;
        let (traits, size) = (kind.traits(), field.size());
        // A bomb may have been laid in its way since it chose.
        if let Some(way) = body.heading.filter(|&way| body.along(way) > 0)
            && !field
                .admits_enemy(size.step(body.cell, way), traits.crosses_walls)
        {
            body.turn_back();
            roaming.shy_cells = SHY_CELLS;
        }
        let speed = traits.speed.scaled(percent);
        if body.go_straight(speed, size) {
            return None;
        }
        self.walk_and_choose(field, player, speed, random)
    }

    /// Moves for a tick in which it has to choose, in the middle of a cell,
    /// where to go or what to do. Few ticks do, so it is kept out of
    /// [`Enemy::walk`], which is then small enough to inline.
    #[inline(never)]
    fn walk_and_choose(
        &mut self,
        field: &mut Field,
        player: Cell,
        speed: Speed,
        random: &mut Random,
    ) -> Option<Event> {
        let Self { kind, body, roaming, cooldown, .. } = self;
        let skill = kind.skill().filter(|_| !cooldown.is_running());
        let mut new_activity = None;
        body.patrol(speed, field.size(), |body| {
            match skill.and_then(|it| it.intent(body, field, player, random)) {
                Some(Intent::Go(way)) => return Some(way),
                Some(Intent::Begin(activity, way)) => {
                    new_activity = Some((activity, way));
                    return None;
                }
                None => {}
            }
            let path = kind
                .pursues()
                .then(|| field.way_to(body.cell, player, kind.crosses_walls()));
            path.flatten()
                .or_else(|| roaming.choose(*kind, body, field, player, random))
        });
        new_activity.and_then(|(kind, way)| self.begin(kind, way, field))
    }
}

impl RoamState {
    /// The next direction of an enemy that has no path to follow, or `None` if
    /// it is shut in.
    fn choose(
        &mut self,
        kind: Kind,
        body: &Body,
        field: &Field,
        player: Cell,
        random: &mut Random,
    ) -> Option<Direction> {
        let size = field.size();
        let is_open = |cell| field.admits_enemy(cell, kind.crosses_walls());
        let can_go = |&way: &Direction| is_open(size.step(body.cell, way));
        let meets_bomb = |&way: &Direction| {
            field.terrain()[size.step(body.cell, way)] == Terrain::Bomb
        };
        if let Some(back) = body
            .heading
            .filter(meets_bomb)
            .map(Direction::opposite)
            .filter(can_go)
        {
            self.shy_cells = SHY_CELLS;
            return Some(back);
        }
        if self.shy_cells > 0 {
            self.shy_cells -= 1;
        } else if let Some(way) =
            aim(kind, body.cell, player, random).filter(can_go)
        {
            return Some(way);
        }
        let ways = body.ways_on(size, is_open);
        if kind.weaves() {
            let turnings = ways.filter(|&way| Some(way) != body.heading);
            return random.pick(turnings).or(body.heading.filter(can_go));
        }
        if self.straight_cells > 0
            && body.heading.is_some_and(|way| can_go(&way))
        {
            self.straight_cells -= 1;
            return body.heading;
        }
        // This step and an odd number more: two, four, six or eight in all.
        self.straight_cells = 1 + 2 * random.below(MAX_STRAIGHT_PAIRS);
        random.pick(ways)
    }
}

/// The step towards a player who is in line with `cell`, if the enemy notices
/// him. That is random, with the odds of its `kind`. Walls do not hide him.
fn aim(
    kind: Kind,
    cell: Cell,
    player: Cell,
    random: &mut Random,
) -> Option<Direction> {
    let ([Some(way), None] | [None, Some(way)]) = cell.steps_towards(player)
    else {
        return None;
    };
    (random.below(100) < kind.odds_of_aiming(way)).then_some(way)
}
