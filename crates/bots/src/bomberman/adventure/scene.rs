//! What the bot knows when it thinks, and how the floors change its steps.

use laberinto_rules::board::{CELL, Cell, Direction};
use laberinto_rules::bomberman::adventure::{Pulse, Round, Sight};
use laberinto_rules::bomberman::{Bomber, Field, Floor, Terrain, Wall};

use super::memory::Memory;
use crate::bomberman::area::{Area, Node};

/// How far a conveyor carries a bomber in a tick: two cells a second.
const CONVEYOR_STRIDE: i32 = CELL / 30;
/// From how many cells away a friend counts as close.
const CLOSE_DISTANCE: i32 = 2;
/// How far the arms of a mega bomb reach.
pub(super) const MEGA_RANGE: usize = 4;

/// One sight, with the part of the board that the bot thinks about.
pub(super) struct Scene<'a> {
    pub(super) sight: &'a Sight,
    pub(super) round: &'a Round,
    pub(super) field: &'a Field,
    /// The number of the bot's bomber.
    pub(super) seat: usize,
    pub(super) me: &'a Bomber,
    /// It includes the hard walls that a mega bomb on a vent would break.
    pub(super) area: Area,
    /// The floor of each node.
    pub(super) floors: Vec<Floor>,
    /// How much weight the forecast of the enemies has, from 1 down.
    pub(super) caution: f32,
    /// Whether the bot has stopped giving way to friends with a higher number.
    insists: bool,
}

impl<'a> Scene<'a> {
    /// The scene round `me`, who is the bomber of `sight`.
    pub(super) fn new(
        sight: &'a Sight,
        me: &'a Bomber,
        memory: &Memory,
    ) -> Self {
        let (round, field) = (&sight.round, sight.round.field());
        let area = Area::new(me.body.cell, field, |cell| {
            field.terrain()[cell] != Terrain::Wall(Wall::Hard)
                || is_in_reach_of_vent(cell, field)
        });
        let floors =
            area.nodes().map(|it| field.floor(area.cell(it))).collect();
        Self {
            sight,
            round,
            field,
            seat: sight.seat,
            me,
            area,
            floors,
            caution: memory.caution(),
            insists: memory.insists(),
        }
    }

    /// The node of `cell`, which may be off the board.
    pub(super) fn node(&self, cell: Cell) -> Option<Node> {
        self.field.size().contains(cell).then(|| self.area.node(cell))?
    }

    /// What fills `node` now.
    pub(super) fn terrain(&self, node: Node) -> Terrain {
        self.field.terrain()[self.area.cell(node)]
    }

    /// The other bombers, standing or fallen.
    pub(super) fn friends(&self) -> impl Iterator<Item = &'a Bomber> {
        let (bombers, seat) = (self.round.bombers().iter(), self.seat);
        bombers.enumerate().filter(move |it| it.0 != seat).map(|it| it.1)
    }

    /// The standing friends whom the bot gives way to, with their numbers.
    pub(super) fn friends_with_priority(
        &self,
    ) -> impl Iterator<Item = (usize, &'a Bomber)> {
        let bombers = self.round.bombers().iter().enumerate();
        bombers.filter(|&(seat, it)| {
            it.is_alive
                && (seat < self.seat || seat > self.seat && !self.insists)
        })
    }

    /// Whether a friend with priority is nearer to `cell` than the bot is. In a
    /// tie, the lower number counts as nearer.
    pub(super) fn is_friend_nearer(&self, cell: Cell) -> bool {
        let own = (self.me.body.cell.distance(cell), self.seat);
        let mut friends = self.friends_with_priority();
        friends.any(|(seat, it)| (it.body.cell.distance(cell), seat) < own)
    }

    /// Whether a standing friend is close to the bot.
    pub(super) fn is_friend_close(&self) -> bool {
        let here = self.me.body.cell;
        self.friends().any(|it| {
            it.is_alive && it.body.cell.distance(here) <= CLOSE_DISTANCE
        })
    }

    /// Whether the bot must not lay a bomb in this tick. If two bombers lay one
    /// on the same cell at once, neither does, so close friends take turns.
    pub(super) fn must_delay_bomb(&self) -> bool {
        let turn = self.round.age() as usize % self.round.bombers().len();
        turn != self.seat && self.is_friend_close()
    }

    /// Whether a bomb waits for the bot to set it off.
    pub(super) fn has_remote_bomb(&self) -> bool {
        let mut bombs = self.field.bombs().iter();
        bombs.any(|bomb| bomb.charge.remote && bomb.owner == self.seat)
    }

    /// Whether the bot could kick a bomb that lay on `node`.
    pub(super) fn can_kick(&self, node: Node) -> bool {
        self.me.kit.kick || self.floors[node] == Floor::Ice
    }

    /// Where a bomber comes out who steps onto `node`.
    pub(super) fn warp(&self, node: Node) -> Node {
        let Floor::Hole(exit) = self.floors[node] else { return node };
        self.area.node(exit).unwrap_or(node)
    }

    /// Whether `node` is a warp hole with walls all round. A bomber who comes
    /// out there cannot step off it, and so cannot go back.
    pub(super) fn is_trap(&self, node: Node) -> bool {
        let is_open = |next| {
            self.terrain(next).admits_player(self.me.kit.wallpass)
                || self.terrain(next) == Terrain::Bomb
        };
        matches!(self.floors[node], Floor::Hole(_))
            && !self.area.around(node).any(is_open)
    }

    /// How far `bomber` gets in a tick, if he walks that `way` over `node`.
    pub(super) fn stride(
        &self,
        bomber: &Bomber,
        node: Node,
        way: Direction,
    ) -> i32 {
        let stride = bomber.stride();
        match self.floors[node] {
            Floor::Quicksand => stride / 2,
            Floor::Conveyor(belt) if belt == way => stride + CONVEYOR_STRIDE,
            Floor::Conveyor(belt) if belt == way.opposite() => {
                (stride - CONVEYOR_STRIDE).max(1)
            }
            _ => stride,
        }
    }

    /// The nodes in a straight line from `node`, which is not one of them.
    pub(super) fn line(
        &self,
        node: Node,
        way: Direction,
    ) -> impl Iterator<Item = Node> {
        let next = move |&node: &Node| self.area.next(node, way);
        std::iter::successors(next(&node), next)
    }

    /// `node`, and then the nodes to which the conveyors take what lies there.
    /// A loop of conveyors has no end.
    pub(super) fn downstream(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |&node| {
            let Floor::Conveyor(way) = self.floors[node] else { return None };
            let next = self.area.next(node, way)?;
            (!matches!(self.terrain(next), Terrain::Wall(_))).then_some(next)
        })
    }

    /// Whether `node` is a lava vent.
    pub(super) fn is_vent(&self, node: Node) -> bool {
        matches!(self.floors[node], Floor::Lava(_))
    }

    /// Whether `node` is a hard wall.
    pub(super) fn is_hard(&self, node: Node) -> bool {
        self.terrain(node) == Terrain::Wall(Wall::Hard)
    }

    /// The nodes that a mega bomb on `node` reaches, through a few walls.
    pub(super) fn mega_reach(&self, node: Node) -> impl Iterator<Item = Node> {
        Direction::ALL
            .into_iter()
            .flat_map(move |way| self.line(node, way).take(MEGA_RANGE))
    }

    /// In how many ticks the lava next rises on `vent`, from `after` on.
    pub(super) fn next_eruption(&self, vent: Node, after: u32) -> u32 {
        let pulse = |tick| self.round.pulse(self.floors[vent], tick);
        let rises =
            |&tick: &u32| pulse(tick).is_none_or(|it| it == Pulse::Deadly(0));
        (after..).find(rises).unwrap_or(after)
    }
}

/// Whether a mega bomb on some vent would break a hard wall on `cell`.
fn is_in_reach_of_vent(cell: Cell, field: &Field) -> bool {
    let size = field.size();
    let has_vent = |way| {
        let line =
            std::iter::successors(Some(cell), |&it| Some(size.step(it, way)));
        line.skip(1)
            .take(MEGA_RANGE)
            .any(|it| matches!(field.floor(it), Floor::Lava(_)))
    };
    !field.has_plain_floors()
        && size.edges(cell).next().is_none()
        && Direction::ALL.into_iter().any(has_vent)
}
