//! Tells the painter where the board, the player and the dangers are.

use laberinto_media::picture::Colour;
use laberinto_rules::board::{Body, Cell, Direction};

use super::{Camera, Point};
use crate::paint::Playfield;

/// How many cells from a tunnel's mouth a danger may be, and still be listed
/// beyond the other end.
const TUNNEL_REACH: i32 = 4;

/// The playfield that `camera` shows. A tunnel is a pair of cells on opposite
/// edges that are both `is_open`.
pub(crate) fn playfield(
    camera: &Camera,
    hero: Option<&Body>,
    dangers: impl Iterator<Item = (Point, Colour)>,
    is_open: impl Fn(Cell) -> bool,
) -> Playfield {
    let mut points = Vec::new();
    for (own, colour) in dangers {
        let beyond = Direction::ALL
            .into_iter()
            .filter_map(|way| beyond_tunnel(camera, own, way, &is_open));
        let all = beyond.chain([own]);
        points.extend(all.map(|point| (camera.pixel(point), colour)));
    }
    Playfield {
        area: camera.window(),
        is_best_whole: false,
        hero: hero
            .filter(|_| camera.zoom() == 1)
            .map(|hero| camera.pixel(camera.point(hero))),
        dangers: points,
    }
}

/// Where the point `own` seems to be from the far end of a tunnel, if it is
/// near a mouth that leads `way`.
fn beyond_tunnel(
    camera: &Camera,
    own: Point,
    way: Direction,
    is_open: impl Fn(Cell) -> bool,
) -> Option<Point> {
    let (size, side) = (camera.size(), camera.square(Cell::default()).width);
    let (x, y) = (own.0 / side, own.1 / side);
    let on_edge = |aside: i32| match way {
        Direction::Left => Cell::new(0, y + aside),
        Direction::Right => Cell::new(size.width - 1, y + aside),
        Direction::Up => Cell::new(x + aside, 0),
        Direction::Down => Cell::new(x + aside, size.height - 1),
    };
    let mouth = (-TUNNEL_REACH..=TUNNEL_REACH).map(on_edge).find(|&mouth| {
        mouth.x.abs_diff(x).max(mouth.y.abs_diff(y)) <= TUNNEL_REACH as u32
            && size.contains(mouth)
            && is_open(mouth)
            && is_open(size.step(mouth, way))
    })?;
    let (board, (right, down)) = (camera.extent(), way.vector());
    let mouth = camera.middle(mouth);
    Some(if way.is_vertical() {
        (mouth.0, own.1 - down * board.height)
    } else {
        (own.0 - right * board.width, mouth.1)
    })
}

#[cfg(test)]
mod tests {
    use laberinto_media::picture::{Rect, palette};
    use laberinto_rules::board::Size;

    use super::*;

    /// The dangers for an enemy on (`x`, `y`), on a board of 20 by 20 cells of
    /// 10 pixels, with a tunnel along row 3.
    fn dangers(x: i32, y: i32) -> Vec<(i32, i32)> {
        let size = Size { width: 20, height: 20 };
        let camera = Camera::new(Rect::new(0, 0, 200, 200), size, 10);
        let enemy =
            [(camera.middle(Cell::new(x, y)), palette::RED)].into_iter();
        let field = playfield(&camera, None, enemy, |cell| cell.y == 3);
        field.dangers.into_iter().map(|danger| danger.0).collect()
    }

    #[test]
    fn a_danger_near_a_tunnel_is_also_beyond_its_other_end() {
        assert_eq!(dangers(18, 4), [(-15, 35), (185, 45)]);
        assert_eq!(dangers(10, 3), [(105, 35)]);
        assert_eq!(dangers(18, 12), [(185, 125)]);
    }
}
