//! A cache of the distances between cells.
//!
//! One breadth-first search gives the distance from one cell to all the others,
//! so the cache keeps whole searches. They are kept for each [`Map`], so a wall
//! that falls in one state does not change the distances in another.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use laberinto_rules::board::{Cell, Grid};

use super::map::{Map, UNREACHED};

/// The most distances that are kept, which take 32 MiB. That is every pair of
/// cells of a board that fits the screen, or 32 searches of the largest level.
const MAX_DISTANCES: usize = 8 << 20;
/// The most maps that are kept.
const MAX_MAPS: usize = 16;

/// The cache. Its clones share all that it holds.
#[derive(Clone, Default)]
pub(super) struct Distances(Arc<Mutex<Tables>>);

/// A table for each map, with the one that was used last at the front.
type Tables = VecDeque<Table>;

/// The searches that have been made on one map.
struct Table {
    map: Arc<Map>,
    /// The steps to each cell, by the cell that the search started from.
    searches: HashMap<Cell, Grid<u32>>,
    /// How often each cell was in a question that needed a new search.
    misses: HashMap<Cell, u32>,
}

impl Distances {
    /// Returns `map`, or an equal map that the cache already has. Two maps that
    /// are the same object are compared at once.
    pub(super) fn share(&self, map: Map) -> Arc<Map> {
        table_of(&mut self.lock(), &Arc::new(map)).map.clone()
    }

    /// The fewest steps from `start` to `goal` on `map`, if there is a path.
    pub(super) fn between(
        &self,
        map: &Arc<Map>,
        start: Cell,
        goal: Cell,
    ) -> Option<u32> {
        let mut tables = self.lock();
        let known = table_of(&mut tables, map).look_up(start, goal);
        let steps = known.unwrap_or_else(|| {
            make_room(&mut tables, MAX_DISTANCES);
            tables[0].search(start, goal)
        });
        (steps != UNREACHED).then_some(steps)
    }

    /// The tables. No panic can leave a wrong distance in them.
    fn lock(&self) -> MutexGuard<'_, Tables> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Table {
    /// The steps from `start` to `goal`, if a search has found them.
    fn look_up(&self, start: Cell, goal: Cell) -> Option<u32> {
        let way_back = self.searches.get(&goal).map(|steps| steps[start]);
        way_back
            .filter(|_| self.map.is_symmetric())
            .or_else(|| self.searches.get(&start).map(|steps| steps[goal]))
    }

    /// Finds the steps from `start` to `goal`. It searches from whichever has
    /// been asked about more often, since that search will be of use again.
    fn search(&mut self, start: Cell, goal: Cell) -> u32 {
        let [start_misses, goal_misses] = [start, goal].map(|cell| {
            let misses = self.misses.entry(cell).or_default();
            *misses = misses.saturating_add(1);
            *misses
        });
        let is_reversed =
            self.map.is_symmetric() && goal_misses >= start_misses;
        let (from, to) =
            if is_reversed { (goal, start) } else { (start, goal) };
        let steps = self.map.distances_from(from);
        let distance = steps[to];
        self.searches.insert(from, steps);
        distance
    }

    /// How many distances one of its searches holds.
    fn area(&self) -> usize {
        let size = self.map.size();
        (size.width * size.height) as usize
    }
}

/// Moves the table of `map` to the front, or puts a new one there.
fn table_of<'a>(tables: &'a mut Tables, map: &Arc<Map>) -> &'a Table {
    let index = tables.iter().position(|table| table.map == *map);
    if index != Some(0) {
        let old = index.and_then(|index| tables.remove(index));
        tables.push_front(old.unwrap_or_else(|| Table {
            map: map.clone(),
            searches: HashMap::new(),
            misses: HashMap::new(),
        }));
        tables.truncate(MAX_MAPS);
    }
    &tables[0]
}

/// Makes room for one more search in the first table, within a `limit` of
/// distances. It drops the tables that have gone unused for longest, and at
/// last the first table's own searches.
fn make_room(tables: &mut Tables, limit: usize) {
    let held = |table: &Table| table.searches.len() * table.area();
    let needed = tables[0].area();
    while tables.iter().map(held).sum::<usize>() + needed > limit {
        if tables.len() == 1 {
            tables[0].searches.clear();
            return;
        }
        tables.pop_back();
    }
}

#[cfg(test)]
mod tests {
    use laberinto_rules::board::Size;

    use super::*;

    fn ring(width: i32) -> Arc<Map> {
        Arc::new(Map::plain(Grid::from_fn(Size { width, height: 1 }, |_| true)))
    }

    fn searches(cache: &Distances) -> Vec<usize> {
        cache.lock().iter().map(|table| table.searches.len()).collect()
    }

    #[test]
    fn a_cell_that_is_in_every_question_is_searched_from_once() {
        let (cache, map, fixed) =
            (Distances::default(), ring(50), Cell::new(0, 0));
        for x in 1..25 {
            assert_eq!(
                cache.between(&map, fixed, Cell::new(x, 0)),
                Some(x as u32)
            );
        }
        // The first question cannot tell which of its cells is the fixed one.
        assert_eq!(searches(&cache), [2]);
    }

    #[test]
    fn old_maps_and_then_old_searches_are_dropped() {
        let cache = Distances::default();
        for width in 10..40 {
            cache.between(&ring(width), Cell::new(0, 0), Cell::new(1, 0));
        }
        assert_eq!(searches(&cache), [1; MAX_MAPS]);
        make_room(&mut cache.lock(), 120);
        assert_eq!(searches(&cache), [1, 1]);
        make_room(&mut cache.lock(), 40);
        assert_eq!(searches(&cache), [0]);
    }
}
