//! The part of the board that the bot thinks about, as a graph.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use laberinto_rules::board::{Cell, Direction, Grid};
use laberinto_rules::bomberman::{Field, Floor};

/// About the most cells in an area. A stage of the story has fewer than 250.
const MAX_NODES: usize = 1500;

/// A node of the graph: the index of a cell in an [`Area`].
pub(super) type Node = usize;
/// Where the player stands.
pub(super) const HERE: Node = 0;

/// The cells nearest to the player, numbered outwards.
pub(super) struct Area {
    /// The cell of each node.
    cells: Vec<Cell>,
    /// The node of each cell.
    nodes: Grid<Option<u16>>,
    /// For each node, its neighbours in the order of [`Direction::ALL`].
    links: Vec<[Option<Node>; 4]>,
    /// For each node, its steps from the player inside the area.
    steps: Vec<usize>,
}

impl Area {
    /// Spreads out from `start`, breadth first, through the warp holes and over
    /// the cells that it `includes`.
    pub(super) fn new(
        start: Cell,
        field: &Field,
        includes: impl Fn(Cell) -> bool,
    ) -> Self {
        let mut area = Self {
            cells: Vec::new(),
            nodes: field.terrain().map(|_| None),
            links: Vec::new(),
            steps: Vec::new(),
        };
        area.add(start, 0);
        while let Some(&cell) = area.cells.get(area.links.len()) {
            let steps = area.steps[area.links.len()] + 1;
            let mut reach = |next| match area.node(next) {
                None if includes(next) && area.len() < MAX_NODES => {
                    Some(area.add(next, steps))
                }
                known => known,
            };
            let links =
                Direction::ALL.map(|way| reach(field.size().step(cell, way)));
            if let Floor::Hole(exit) = field.floor(cell) {
                reach(exit);
            }
            area.links.push(links);
        }
        area
    }

    /// Adds a node for `cell`.
    fn add(&mut self, cell: Cell, steps: usize) -> Node {
        let node = self.len();
        self.nodes[cell] = Some(node as u16);
        self.cells.push(cell);
        self.steps.push(steps);
        node
    }

    /// How many nodes there are.
    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    /// All the nodes, nearest first.
    pub(super) fn nodes(&self) -> Range<Node> {
        0..self.len()
    }

    /// The nodes that are at most `steps` from the player.
    pub(super) fn within(&self, steps: usize) -> Range<Node> {
        0..self.steps.partition_point(|&own| own <= steps)
    }

    /// Where `node` is on the board.
    pub(super) fn cell(&self, node: Node) -> Cell {
        self.cells[node]
    }

    /// The node of `cell`, if it is in the area.
    pub(super) fn node(&self, cell: Cell) -> Option<Node> {
        self.nodes[cell].map(Node::from)
    }

    /// The node of `cell`, or else the nearest one, ignoring walls.
    pub(super) fn nearest(&self, cell: Cell) -> Node {
        let distance = |&node: &Node| self.cell(node).distance(cell);
        let nearest = || self.nodes().min_by_key(distance);
        self.node(cell).or_else(nearest).unwrap_or(HERE)
    }

    /// How far `node` is from the player, if nothing in the area blocked.
    pub(super) fn steps(&self, node: Node) -> usize {
        self.steps[node]
    }

    /// The neighbour of `node` that lies that `way`.
    pub(super) fn next(&self, node: Node, way: Direction) -> Option<Node> {
        self.links[node][way as usize]
    }

    /// All the neighbours of `node`.
    pub(super) fn around(&self, node: Node) -> impl Iterator<Item = Node> {
        self.links[node].into_iter().flatten()
    }

    /// For each node, the least that it costs to go to one of `ends`, that
    /// end's own cost included. Each node entered costs its `toll`, and one
    /// without a toll is closed. This is Dijkstra's algorithm.
    pub(super) fn costs_to(
        &self,
        ends: impl IntoIterator<Item = (i32, Node)>,
        toll: impl Fn(Node) -> Option<i32>,
    ) -> Vec<Option<i32>> {
        self.costs_with_holes(ends, toll, |node| node)
    }

    /// The same, where a walker comes out on a node by stepping onto its
    /// `entrance`. The entrance of a warp hole is its partner.
    pub(super) fn costs_with_holes(
        &self,
        ends: impl IntoIterator<Item = (i32, Node)>,
        toll: impl Fn(Node) -> Option<i32>,
        entrance: impl Fn(Node) -> Node,
    ) -> Vec<Option<i32>> {
        let mut costs = vec![None; self.len()];
        let mut queue: BinaryHeap<_> = ends.into_iter().map(Reverse).collect();
        while let Some(Reverse((cost, node))) = queue.pop() {
            if costs[node].is_some() {
                continue;
            }
            costs[node] = Some(cost);
            if let Some(toll) = toll(node) {
                let fresh = self
                    .around(entrance(node))
                    .filter(|&next| costs[next].is_none());
                queue.extend(fresh.map(|next| Reverse((cost + toll, next))));
            }
        }
        costs
    }
}
