//! Turns the pixels of a glyph into the closed paths that a font file holds.
//!
//! One square for each pixel would be simpler, but at a size that is not a
//! whole number of pixels, some systems show faint seams between squares.

use std::collections::BTreeSet;

/// A pixel, or its lower left corner. The second number grows upwards.
pub(super) type Point = (i16, i16);
/// A side of a pixel, from one corner to the next.
type Edge = (Point, Point);

/// The corners of each path round the `pixels`. A path runs clockwise round
/// a shape and anticlockwise round a hole, as TrueType requires.
pub(super) fn trace(pixels: &[Point]) -> Vec<Vec<Point>> {
    let mut edges = outer_edges(pixels);
    let mut paths = Vec::new();
    while let Some((start, mut end)) = edges.pop_first() {
        let mut path = vec![start];
        while end != start
            && let Some(&next) = edges.iter().find(|edge| edge.0 == end)
        {
            edges.remove(&next);
            path.push(end);
            end = next.1;
        }
        paths.push(corners(&path));
    }
    paths
}

/// The sides of the `pixels` that no two of them share.
fn outer_edges(pixels: &[Point]) -> BTreeSet<Edge> {
    let mut edges = BTreeSet::new();
    for &(x, y) in pixels {
        let square = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y), (x, y)];
        for &[from, to] in square.array_windows() {
            // The neighbour has the same side, in the opposite direction.
            if !edges.remove(&(to, from)) {
                edges.insert((from, to));
            }
        }
    }
    edges
}

/// The points at which a closed `path` turns.
fn corners(path: &[Point]) -> Vec<Point> {
    let count = path.len();
    let turns = |&index: &usize| {
        let before = path[(index + count - 1) % count];
        let after = path[(index + 1) % count];
        before.0 != after.0 && before.1 != after.1
    };
    (0..count).filter(turns).map(|index| path[index]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_of_pixels_is_one_clockwise_rectangle() {
        assert_eq!(
            trace(&[(0, 0), (1, 0), (2, 0)]),
            [[(0, 0), (0, 1), (3, 1), (3, 0)]]
        );
    }

    #[test]
    fn a_hole_is_traced_anticlockwise() {
        let square = (0..9).map(|index| (index % 3, index / 3));
        let ring: Vec<_> = square.filter(|&pixel| pixel != (1, 1)).collect();
        assert_eq!(trace(&ring)[1], [(1, 1), (2, 1), (2, 2), (1, 2)]);
    }
}
