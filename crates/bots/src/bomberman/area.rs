//! The part of the board that the bot thinks about, as a graph.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use laberinto_rules::board::{Cell, Direction, Grid};
use laberinto_rules::bomberman::{Sight, Terrain, Wall};

/// About the most cells in an area. A stage of the story has fewer than 250.
const MOST_PLACES: usize = 1500;

/// The number of a cell in an [`Area`].
pub(super) type Place = usize;
/// Where the player stands.
pub(super) const HERE: Place = 0;

/// The cells nearest to the player, hard walls left out, numbered outwards.
pub(super) struct Area {
    /// The cell of each place.
    cells: Vec<Cell>,
    /// The place of each cell.
    places: Grid<Option<u16>>,
    /// For each place, its neighbours in the order of [`Direction::ALL`].
    links: Vec<[Option<Place>; 4]>,
    /// For each place, its steps from the player if only hard walls blocked.
    steps: Vec<usize>,
}

impl Area {
    /// Spreads out from the player, breadth first.
    pub(super) fn around_player(sight: &Sight) -> Self {
        let terrain = sight.round.field().terrain();
        let mut area = Self {
            cells: Vec::new(),
            places: terrain.map(|_| None),
            links: Vec::new(),
            steps: Vec::new(),
        };
        area.add(sight.round.bomber().cell, 0);
        while let Some(&cell) = area.cells.get(area.links.len()) {
            let steps = area.steps[area.links.len()] + 1;
            let links = Direction::ALL.map(|way| {
                let next = terrain.size().step(cell, way);
                let fits = terrain[next] != Terrain::Wall(Wall::Hard)
                    && area.len() < MOST_PLACES;
                area.place(next).or_else(|| fits.then(|| area.add(next, steps)))
            });
            area.links.push(links);
        }
        area
    }

    /// Gives `cell` the next number.
    fn add(&mut self, cell: Cell, steps: usize) -> Place {
        let place = self.len();
        self.places[cell] = Some(place as u16);
        self.cells.push(cell);
        self.steps.push(steps);
        place
    }

    /// How many places there are.
    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    /// All the places, nearest first.
    pub(super) fn places(&self) -> Range<Place> {
        0..self.len()
    }

    /// The places that are at most `steps` from the player.
    pub(super) fn within(&self, steps: usize) -> Range<Place> {
        0..self.steps.partition_point(|&own| own <= steps)
    }

    /// Where `place` is on the board.
    pub(super) fn cell(&self, place: Place) -> Cell {
        self.cells[place]
    }

    /// The number of `cell`, if it is in the area.
    pub(super) fn place(&self, cell: Cell) -> Option<Place> {
        self.places[cell].map(Place::from)
    }

    /// The place of `cell`, or else the nearest one, heedless of walls.
    pub(super) fn nearest(&self, cell: Cell) -> Place {
        let distance = |&place: &Place| self.cell(place).distance(cell);
        let nearest = || self.places().min_by_key(distance);
        self.place(cell).or_else(nearest).unwrap_or(HERE)
    }

    /// How far `place` is from the player, if only hard walls blocked.
    pub(super) fn steps(&self, place: Place) -> usize {
        self.steps[place]
    }

    /// The neighbour of `place` that lies that `way`.
    pub(super) fn next(&self, place: Place, way: Direction) -> Option<Place> {
        self.links[place][way as usize]
    }

    /// All the neighbours of `place`.
    pub(super) fn around(&self, place: Place) -> impl Iterator<Item = Place> {
        self.links[place].into_iter().flatten()
    }

    /// For each place, the least that it costs to go to one of `ends`, that
    /// end's own cost included. Each place entered costs its `toll`, and one
    /// without a toll is closed. This is Dijkstra's algorithm.
    pub(super) fn costs_to(
        &self,
        ends: impl IntoIterator<Item = (i32, Place)>,
        toll: impl Fn(Place) -> Option<i32>,
    ) -> Vec<Option<i32>> {
        let mut costs = vec![None; self.len()];
        let mut queue: BinaryHeap<_> = ends.into_iter().map(Reverse).collect();
        while let Some(Reverse((cost, place))) = queue.pop() {
            if costs[place].is_some() {
                continue;
            }
            costs[place] = Some(cost);
            if let Some(toll) = toll(place) {
                let fresh =
                    self.around(place).filter(|&next| costs[next].is_none());
                queue.extend(fresh.map(|next| Reverse((cost + toll, next))));
            }
        }
        costs
    }
}
