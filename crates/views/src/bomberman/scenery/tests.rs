//! The scenery keeps to the edge of the board, and obeys the options.

use laberinto_media::picture::{Canvas, Colour, Rect};
use laberinto_rules::board::{Cell, Size};
use laberinto_rules::bomberman::{Story, Wall};
use laberinto_rules::{Game, Setup};

use super::margin::PLOT_SIDE;
use super::*;
use crate::bomberman::field::{SIDE, VIEWPORT};
use crate::bomberman::ground::{self, Ground};
use crate::paint::SCREEN;

/// A colour that no art has.
const UNTOUCHED: Colour = Colour(0xff_00_ff);
/// Boards that are enlarged, small, as large as the viewport, and that scroll.
const SIZES: [(i32, i32); 8] =
    [(1, 1), (5, 3), (9, 5), (13, 9), (14, 10), (21, 13), (60, 7), (41, 31)];

fn worlds() -> impl Iterator<Item = &'static World> {
    (1..=5).map(World::numbered)
}

/// A board with pillars, a tunnel along row 3 and a soft wall in its border,
/// and a camera on its bottom right corner.
fn board((width, height): (i32, i32)) -> (Grid<Terrain>, Camera) {
    let size = Size { width, height };
    let terrain = Grid::from_fn(size, |cell| match (cell.x, cell.y) {
        (_, 3) => Terrain::Floor,
        (4, 0) => Terrain::Wall(Wall::Soft),
        _ if size.edges(cell).next().is_some() => Terrain::Wall(Wall::Hard),
        (x, y) if x % 2 + y % 2 == 0 => Terrain::Wall(Wall::Hard),
        _ => Terrain::Floor,
    });
    let mut camera = Camera::new(VIEWPORT, size, SIDE);
    let mut body = *Story::new(&Setup::default()).unwrap().round().bomber();
    body.cell = Cell::new(width - 1, height - 1);
    camera.follow(&body);
    (terrain, camera)
}

fn blank() -> Canvas {
    let mut canvas = Canvas::new(SCREEN.width, SCREEN.height);
    canvas.fill(SCREEN, UNTOUCHED);
    canvas
}

/// Only the scenery that is drawn on every frame.
fn moving(
    terrain: &Grid<Terrain>,
    camera: Camera,
    world: &World,
    clock: u32,
) -> Canvas {
    let mut canvas = blank();
    draw(&mut BoardCanvas::new(&mut canvas, camera), terrain, world, clock);
    canvas
}

fn ground(terrain: &Grid<Terrain>, camera: Camera, world: &World) -> Canvas {
    let mut canvas = blank();
    Ground::default().draw(&mut canvas, camera, world, || terrain.clone());
    canvas
}

#[test]
fn nothing_is_drawn_on_a_cell_in_play_or_outside_the_viewport() {
    for (world, size) in worlds().flat_map(|it| SIZES.map(|size| (it, size))) {
        let (terrain, camera) = board(size);
        for clock in [0, 77, 1000, u32::MAX] {
            let drawn = moving(&terrain, camera, world, clock);
            assert!(drawn != blank(), "{} {size:?}", world.name);
            let mut allowed = drawn.clone();
            for cell in camera.cells() {
                let is_edge = terrain.size().edges(cell).next().is_some();
                if !is_edge || terrain[cell] != Terrain::Wall(Wall::Hard) {
                    allowed.fill(camera.pixels(camera.square(cell)), UNTOUCHED);
                }
            }
            allowed.fill(Rect { height: VIEWPORT.y, ..SCREEN }, UNTOUCHED);
            allowed.fill(SCREEN.moved(VIEWPORT.right(), 0), UNTOUCHED);
            assert!(drawn == allowed, "{} {size:?} at {clock}", world.name);
        }
    }
}

#[test]
fn every_prop_fits_its_place() {
    let camera = board((13, 9)).1;
    for theme in worlds().map(|world| Theme::shown(world, &camera).unwrap()) {
        let on_border = [&theme.corner, &theme.post].into_iter();
        let on_border = on_border.chain(theme.ornaments).map(|it| (it, SIDE));
        let in_margin = theme.landmarks.iter().map(|it| (it, PLOT_SIDE));
        for (prop, side) in on_border.chain(in_margin) {
            for frame in prop.frames() {
                assert!(frame.width().max(frame.height()) <= side);
            }
        }
    }
}

#[test]
fn it_moves_unless_the_view_is_calm() {
    let (terrain, camera) = board((13, 9));
    for world in worlds() {
        let at = |camera, clock| moving(&terrain, camera, world, clock);
        assert!(at(camera, 0) != at(camera, 45), "{}", world.name);
        let calm = camera.shaken(None);
        assert!(at(calm, 0) == at(calm, 45), "{}", world.name);
        assert!(at(calm, 0) != blank(), "{}", world.name);
    }
}

#[test]
fn high_contrast_has_no_scenery() {
    let (terrain, camera) = board((13, 9));
    let camera = camera.with_contrast(true);
    for world in worlds() {
        let mut canvas = moving(&terrain, camera, world, 45);
        paint_margin(&mut BoardCanvas::new(&mut canvas, camera), world);
        assert!(canvas == blank(), "{}", world.name);
    }
}

#[test]
fn the_ground_fills_the_whole_viewport_whatever_the_board() {
    for (world, size) in worlds().flat_map(|it| SIZES.map(|size| (it, size))) {
        let (terrain, camera) = board(size);
        let paint_on = |background| {
            let mut canvas = blank();
            canvas.fill(VIEWPORT, background);
            let mut board = BoardCanvas::new(&mut canvas, camera);
            paint_margin(&mut board, world);
            ground::paint(&mut board, &terrain, world, &[]);
            drop(board);
            canvas
        };
        // Nothing of the background shows through.
        let painted = paint_on(UNTOUCHED);
        assert!(painted == paint_on(Colour(0)), "{} {size:?}", world.name);
        assert!(painted == ground(&terrain, camera, world));
    }
}

#[test]
fn a_shake_moves_the_margin_with_the_board() {
    let (terrain, camera) = board((13, 9));
    let world = World::numbered(1);
    let steady = ground(&terrain, camera, world);
    let shaken = ground(&terrain, camera.shaken(Some((3, 2))), world);
    let y = VIEWPORT.y + 20;
    for x in 0..VIEWPORT.width - 3 {
        assert_eq!(shaken.pixel(x + 3, y + 2), steady.pixel(x, y));
    }
    assert_eq!(shaken.pixel(0, y), steady.pixel(0, y));
}
