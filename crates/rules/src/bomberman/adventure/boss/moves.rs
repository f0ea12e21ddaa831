//! How a boss begins each of its moves: whom it aims at, and which cells it
//! marks.

use super::patterns::{Move, Shape};
use super::{
    Boss, BossAction, TICKS_PER_CELL, cells_around, fits, is_open, square,
};
use crate::Random;
use crate::board::{Cell, Direction};
use crate::bomberman::adventure::{Event, Mark, MarkKind, Round};
use crate::bomberman::{Floor, Kind};

/// For how many ticks every attack is announced, at least. A bomber walks four
/// cells in that time.
const WARNING: u32 = 60;
/// How long each rest of a furious boss is.
const FURIOUS_REST: u32 = 20;
/// How long a leap takes. Its nine cells take longer to leave than one.
const LEAP_TICKS: u32 = 75;
/// How long a trip underground takes.
const BURROW_TICKS: u32 = 100;
/// How many cells from a player a boss may land, if it has no room on him.
const LANDING_RADIUS: i32 = 4;
/// How many cells from a player the drops of a rain may fall.
const RAIN_RADIUS: i32 = 4;
/// How far the lines of a strike reach from a player. It covers any board that
/// fits the screen.
const LINE_RADIUS: i32 = 20;
/// A boss calls no enemy while this many are on the board.
const MAX_MINIONS: usize = 2;
/// An enemy that a boss calls appears at least this far from every player.
const SUMMON_DISTANCE: i32 = 4;

impl Round {
    /// Begins the boss's next move, if it has finished the last.
    pub(in crate::bomberman::adventure) fn begin_boss_move(
        &mut self,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) {
        let is_ready = |boss: &Boss| boss.health > 0 && !boss.time.is_running();
        let Some(mut boss) = self.boss.filter(is_ready) else { return };
        let next = boss.take_next_move();
        // A boss that has cornered a player leaps, or else it waits.
        let choices = [next, Move::Leap, Move::Rest(WARNING)];
        let (old_marks, before) = (self.marks.len(), boss);
        for choice in choices {
            let (action, ticks) = self.aim(choice, &mut boss, random);
            if self.can_all_dodge(&self.marks[old_marks..], action) {
                boss.attacks_begun +=
                    usize::from(action != BossAction::Resting);
                boss.begin(action, ticks, events);
                break;
            }
            self.marks.truncate(old_marks);
            boss = before;
        }
        self.boss = Some(boss);
    }

    /// Marks the cells of the `next` move. Returns the action that it begins
    /// with, and how many ticks that takes.
    fn aim(
        &mut self,
        next: Move,
        boss: &mut Boss,
        random: &mut Random,
    ) -> (BossAction, u32) {
        let victim = self.victim(boss.attacks_begun);
        match next {
            Move::Rest(ticks) => {
                let percent = self.difficulty.tuning().boss_rest;
                // A dazed boss that cannot leap stays harmless.
                let action = match boss.action {
                    BossAction::Dazed => BossAction::Dazed,
                    _ => BossAction::Resting,
                };
                let ticks =
                    if boss.is_furious() { FURIOUS_REST } else { ticks };
                (action, ticks * percent / 100)
            }
            Move::Charge => self.aim_charge(boss, victim),
            Move::Leap => self.aim_leap(boss, victim),
            Move::Burrow => self.aim_burrow(boss, random),
            Move::Strike(shape) => {
                self.mark_strike(shape, boss, victim, random)
            }
            Move::Summon(kind) => self.summon(kind, boss, random),
        }
    }

    /// The cell of the standing bomber whose turn it is to be attacked.
    fn victim(&self, attacks_begun: usize) -> Cell {
        let mut standing = self.standing();
        let turn = attacks_begun % standing.clone().count().max(1);
        standing.nth(turn).map_or_else(Cell::default, |it| it.1.body.cell)
    }

    /// Marks the lane of a charge at `victim`, three cells wide.
    fn aim_charge(
        &mut self,
        boss: &mut Boss,
        victim: Cell,
    ) -> (BossAction, u32) {
        let (way, max_cells) = charge_line(boss.body.cell, victim);
        boss.body.heading = Some(way);
        boss.destination = boss.body.cell;
        for cells in 0..max_cells {
            let next = self.field.size().step(boss.destination, way);
            if !fits(next, &self.field) {
                break;
            }
            let delay = WARNING + cells * TICKS_PER_CELL;
            self.mark_path(cells_ahead(boss.destination, way), delay);
            boss.destination = next;
        }
        (BossAction::Aiming, WARNING)
    }

    /// Marks the landing place of a leap: as near to `victim` as there is room,
    /// and never under a press.
    fn aim_leap(&mut self, boss: &mut Boss, victim: Cell) -> (BossAction, u32) {
        let field = &self.field;
        let is_press = |cell| matches!(field.floor(cell), Floor::Press(_));
        let places = square(victim, LANDING_RADIUS).filter(|&middle| {
            fits(middle, field) && !cells_around(middle).any(is_press)
        });
        let nearest = places.min_by_key(|place| place.distance(victim));
        boss.destination = nearest.unwrap_or(boss.body.cell);
        boss.tail = None;
        self.mark_path(cells_around(boss.destination), LEAP_TICKS);
        (BossAction::Leaping, LEAP_TICKS)
    }

    /// Marks a random warp hole for the head, and its partner for the tail. It
    /// takes another pair than the last, if there is one.
    fn aim_burrow(
        &mut self,
        boss: &mut Boss,
        random: &mut Random,
    ) -> (BossAction, u32) {
        let holes = self.stage.holes.iter().copied();
        let is_new = |&(head, tail): &(Cell, Cell)| {
            head != boss.body.cell && tail != boss.body.cell
        };
        let pair = random.pick(holes.clone().filter(is_new));
        if let Some((head, tail)) = pair.or_else(|| random.pick(holes)) {
            (boss.destination, boss.tail) = (head, Some(tail));
        }
        let cells = cells_around(boss.destination).chain(boss.tail);
        self.mark_path(cells, BURROW_TICKS);
        (BossAction::Burrowing, BURROW_TICKS)
    }

    /// Marks the cells of a strike with this `shape`.
    fn mark_strike(
        &mut self,
        shape: Shape,
        boss: &Boss,
        victim: Cell,
        random: &mut Random,
    ) -> (BossAction, u32) {
        let Self { field, bombers, marks, .. } = self;
        let can_strike =
            |&cell: &Cell| is_open(cell, field) && !boss.covers(cell);
        let mark = |cell| Mark::new(cell, MarkKind::Strike, WARNING);
        let is_on_player = |cell| bombers.iter().any(|it| it.is_on(cell));
        let middle = boss.body.cell;
        let is_in_shape = |&cell: &Cell| match shape {
            Shape::Rain(_) => is_on_player(cell),
            Shape::Cross => cell.x == victim.x || cell.y == victim.y,
            Shape::Rings => {
                let ring =
                    (cell.x - middle.x).abs().max((cell.y - middle.y).abs());
                ring == 2 || ring == 4
            }
            Shape::Rows => (cell.y - victim.y) % 2 == 0,
            Shape::Columns => (cell.x - victim.x) % 2 == 0,
        };
        let cells = square(victim, LINE_RADIUS).filter(can_strike);
        marks.extend(cells.filter(is_in_shape).map(mark));
        if let Shape::Rain(drops) = shape {
            // No drop falls next to a player, so one step always saves him.
            let is_apart = |cell: &Cell| {
                bombers.iter().all(|it| it.body.cell.distance(*cell) > 1)
            };
            let cells = square(victim, RAIN_RADIUS).filter(can_strike);
            let cells = cells.filter(is_apart);
            let drops = (0..drops).filter_map(|_| random.pick(cells.clone()));
            marks.extend(drops.map(mark));
        }
        // The next attack waits until this one is over.
        (BossAction::Casting, WARNING + Mark::TICKS)
    }

    /// Marks a cell near the boss for a new enemy, unless there are enough.
    fn summon(
        &mut self,
        kind: Kind,
        boss: &Boss,
        random: &mut Random,
    ) -> (BossAction, u32) {
        let is_good = |&cell: &Cell| {
            is_open(cell, &self.field)
                && self.field.admits_enemy(cell, false)
                && !boss.covers(cell)
                && self.nearest_bomber(cell).distance(cell) >= SUMMON_DISTANCE
        };
        let cells = square(boss.body.cell, LANDING_RADIUS).filter(is_good);
        match random.pick(cells) {
            Some(cell) if self.enemies_and_spawns() < MAX_MINIONS => {
                self.marks.push(Mark::spawn(cell, kind, WARNING));
                (BossAction::Casting, WARNING)
            }
            _ => (BossAction::Resting, WARNING),
        }
    }

    /// Announces that the boss will be on `cells` after `ticks`.
    fn mark_path(&mut self, cells: impl Iterator<Item = Cell>, ticks: u32) {
        let field = &self.field;
        let cells = cells.filter(|&cell| is_open(cell, field));
        self.marks.extend(cells.map(|it| Mark::new(it, MarkKind::Path, ticks)));
    }
}

impl Boss {
    /// The next move of its phase. After a daze it always leaps, which gives
    /// the players time to get off it.
    fn take_next_move(&mut self) -> Move {
        if self.action == BossAction::Dazed {
            return Move::Leap;
        }
        let moves = self.kind.pattern().phases[self.phase()];
        self.moves_begun += 1;
        moves[(self.moves_begun - 1) % moves.len()]
    }
}

/// The direction of a charge from `middle` at `victim`, and the most cells that
/// it may run. If he is in no lane, it takes the shortest run to line up.
fn charge_line(middle: Cell, victim: Cell) -> (Direction, u32) {
    let [vertical, horizontal] = middle.steps_towards(victim);
    let vertical = vertical.unwrap_or(Direction::Down);
    let horizontal = horizontal.unwrap_or(Direction::Left);
    let (columns, rows) =
        (middle.x.abs_diff(victim.x), middle.y.abs_diff(victim.y));
    let until_a_wall = LINE_RADIUS as u32;
    if rows <= 1 {
        (horizontal, until_a_wall)
    } else if columns <= 1 {
        (vertical, until_a_wall)
    } else if rows < columns {
        (vertical, rows)
    } else {
        (horizontal, columns)
    }
}

/// The three cells in front of a boss that stands on `middle` and faces `way`.
pub(super) fn cells_ahead(
    middle: Cell,
    way: Direction,
) -> impl Iterator<Item = Cell> + Clone {
    let (right, down) = way.vector();
    (-1..=1).map(move |side| {
        Cell::new(
            middle.x + 2 * right + side * down,
            middle.y + 2 * down + side * right,
        )
    })
}
