//! Revenge: what the bot does when it is dead, and rides round the edge.
//!
//! It rides to the nearest place from which a throw would land near a rival.
//! On the way it tries both throws, and makes one that endangers a rival and
//! spares its team.

use laberinto_rules::Button;
use laberinto_rules::board::{Cell, Direction, Size};
use laberinto_rules::bomberman::Motion;
use laberinto_rules::bomberman::battle::{Rider, Sight};

use super::forecast::Forecast;
use super::harm::Harm;
use super::scene::Scene;
use super::threat;

/// How many cells farther it will ride to land a bomb one cell nearer.
const CELLS_PER_MISS: i32 = 4;

/// The direction in which `rider` goes, or `None` if he is in place.
pub(super) fn way(sight: &Sight, rider: &Rider) -> Option<Direction> {
    let (size, here) = (sight.round.field().size(), rider.body.cell);
    let lap = (2 * (size.width + size.height - 2)).max(1);
    let clockwise =
        |cell| (place(cell, size) - place(here, size)).rem_euclid(lap);
    // Ties go one way in one round, and the other way in the next. The order
    // of the bombers must not decide, or every rider would hunt the first.
    let prefers_clockwise = sight.round.number() % 2 == 1;
    let bombers = sight.round.bombers().iter().enumerate();
    let (post, _) = bombers
        .filter(|(seat, bomber)| {
            bomber.is_alive && sight.round.are_rivals(sight.seat, *seat)
        })
        .flat_map(|(_, rival)| posts(rival.body.cell, size))
        .min_by_key(|&(post, miss)| {
            let ride = clockwise(post).min(lap - clockwise(post));
            let is_clockwise = ride == clockwise(post);
            let cost = ride + CELLS_PER_MISS * miss;
            (cost, ride, is_clockwise != prefers_clockwise)
        })?;
    let wanted = match clockwise(post) {
        0 => return None,
        cells if cells <= lap / 2 => 1,
        _ => lap - 1,
    };
    Direction::ALL.into_iter().find(|&way| {
        let next = size.step(here, way);
        size.edges(next).next().is_some() && clockwise(next) == wanted
    })
}

/// The button of the best throw that the bot can make now, if one is useful.
pub(super) fn throw(scene: &Scene) -> Option<Button> {
    let (bomb, way) = scene.round.next_throw(scene.seat)?;
    let known = threat::known(scene);
    let before = Forecast::new(scene, known.clone());
    let worth = |(button, cells)| {
        let mut threats = known.clone();
        threat::add(scene, &mut threats, Motion::Thrown(bomb, way, cells));
        let after = &Forecast::new(scene, threats);
        let harm = Harm { scene, before: &before, after };
        let is_trap = scene.style.sets_traps && harm.traps_rival();
        let is_useful = is_trap || harm.aims_at_rival();
        (is_useful && harm.spares_team()).then_some((button, is_trap))
    };
    let throws = Rider::THROWS.into_iter().filter_map(worth);
    throws.max_by_key(|throw| throw.1).map(|throw| throw.0)
}

/// The four cells of the edge that are in line with `target`, each with the
/// cells by which the better throw from there would miss it.
fn posts(target: Cell, size: Size) -> [(Cell, i32); 4] {
    let Cell { x, y } = target;
    [(x, 0), (x, size.height - 1), (0, y), (size.width - 1, y)].map(|(x, y)| {
        let post = Cell::new(x, y);
        let [short, long] = Rider::THROWS
            .map(|(_, cells)| (post.distance(target) - cells as i32).abs());
        (post, short.min(long))
    })
}

/// How far a `cell` of the edge is from the top left corner, going clockwise.
fn place(Cell { x, y }: Cell, size: Size) -> i32 {
    if y == 0 || x == size.width - 1 {
        x + y
    } else {
        2 * (size.width + size.height - 2) - x - y
    }
}
