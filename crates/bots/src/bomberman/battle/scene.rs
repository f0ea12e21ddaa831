//! What the bot knows when it thinks.

use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::battle::{Bomber, Round, Sight};
use laberinto_rules::bomberman::{Field, Terrain, Wall};

use super::ground::Ground;
use super::patch::{Patch, Window};
use super::style::Style;

/// A step in a direction, or `None` to stand still.
pub(super) type Move = Option<Direction>;

/// A sight, with its ground sorted into patches.
pub(super) struct Scene<'a> {
    /// What is on screen.
    pub(super) round: &'a Round,
    /// The bot's number.
    pub(super) seat: usize,
    /// Its bomber.
    pub(super) me: &'a Bomber,
    /// The habits of its strength.
    pub(super) style: &'a Style,
    /// What the patches cover.
    pub(super) window: Window,
    /// The floor, with any bombs that are on it.
    pub(super) floor: Patch,
    /// The soft and steel walls that stand.
    pub(super) walls: Patch,
    /// Where a step leads, with the conveyors and the warp holes.
    pub(super) ground: Ground,
}

impl<'a> Scene<'a> {
    /// The scene of `sight`, in which `me` is the bot's bomber.
    pub(super) fn new(
        sight: &'a Sight,
        me: &'a Bomber,
        style: &'a Style,
    ) -> Self {
        let terrain = sight.round.field().terrain();
        let rider = sight.round.rider(sight.seat);
        let body = rider.map_or(me.body, |rider| rider.body);
        let window = Window::around(body.cell, terrain.size());
        let ground = Ground::new(sight.round.field(), window);
        let [floor, walls] = window.sorted(|cell| match terrain[cell] {
            Terrain::Floor | Terrain::Bomb => Some(0),
            Terrain::Wall(Wall::Soft | Wall::Steel(_)) => Some(1),
            _ => None,
        });
        let Sight { ref round, seat, .. } = *sight;
        Self { round, seat, me, style, window, floor, walls, ground }
    }

    /// The walls, bombs, flames and tiles.
    pub(super) fn field(&self) -> &'a Field {
        self.round.field()
    }

    /// Where the bot stands.
    pub(super) fn here(&self) -> Cell {
        self.me.body.cell
    }

    /// Where `step` takes it.
    pub(super) fn after(&self, step: Move) -> Cell {
        step.map_or(self.here(), |way| {
            let next = self.field().size().step(self.here(), way);
            self.field().hole_exit(next).unwrap_or(next)
        })
    }

    /// How far away `cell` is, ignoring walls.
    pub(super) fn distance(&self, cell: Cell) -> i32 {
        self.field().size().distance(self.here(), cell)
    }

    /// The rivals who are alive and at most that far away, with their numbers.
    pub(super) fn rivals_within(
        &self,
        distance: i32,
    ) -> impl Iterator<Item = (usize, &'a Bomber)> + Clone {
        self.round.bombers().iter().enumerate().filter(move |(seat, rival)| {
            self.round.are_rivals(self.seat, *seat)
                && rival.is_alive
                && self.distance(rival.body.cell) <= distance
        })
    }

    /// The other members of its team who are alive.
    pub(super) fn mates(&self) -> impl Iterator<Item = &'a Bomber> {
        let is_mate =
            |seat| seat != self.seat && !self.round.are_rivals(self.seat, seat);
        let bombers = self.round.bombers().iter().enumerate();
        bombers
            .filter(move |(seat, bomber)| bomber.is_alive && is_mate(*seat))
            .map(|(_, bomber)| bomber)
    }

    /// The cells that `bomber` may enter, with `bombs` lying about.
    pub(super) fn open_to(&self, bomber: &Bomber, bombs: Patch) -> Patch {
        if bomber.kit.wallpass {
            self.floor | self.walls
        } else {
            self.floor - bombs
        }
    }

    /// The cells that the closing walls fill soon enough to matter to the bot.
    pub(super) fn falling(&self) -> impl Iterator<Item = (Cell, u32)> {
        let is_soon =
            |landing: &(Cell, u32)| landing.1 <= self.style.closing_ticks;
        self.round.still_to_fall().take_while(is_soon)
    }
}
