//! Every theme keeps its floor, walls and dots apart, also in the editor.

use std::collections::BTreeMap;

use laberinto_media::picture::{Canvas, Colour, Rect};
use laberinto_rules::board::{Cell, Grid, Size};
use laberinto_rules::level::Draft;
use laberinto_views::draft::DraftArt;

use super::playing;

/// Thin walls, a block, dots and bare floor. The last column can repeat.
const MAZE: [&str; 8] = [
    "###########",
    "#.........#",
    "#.####.##.#",
    "#.#....##.#",
    "#.#.    ..#",
    "#.#.###...#",
    "#........P#",
    "###########",
];
/// A cell's side, in pixels.
const SIDE: i32 = 20;

/// The test maze, with its last column repeated up to `width`.
fn maze(width: i32) -> Draft {
    Draft::new(Grid::from_fn(Size { width, height: 8 }, |cell| {
        let row = MAZE[cell.y as usize].as_bytes();
        char::from(row[(cell.x as usize).min(row.len() - 1)])
    }))
}

/// What the editor shows of these `cells` of `draft`.
fn in_editor(draft: &Draft, cells: Rect) -> Canvas {
    DraftArt::of("pacman", "standard").unwrap().draw(draft, cells, false)
}

/// The test maze in each of the six themes, which follow from its width.
fn in_every_theme() -> Vec<Draft> {
    let wall = |draft: &Draft| {
        in_editor(draft, Rect::new(0, 0, 1, 1)).pixels().to_vec()
    };
    let themes: BTreeMap<_, _> =
        (11..40).map(maze).map(|draft| (wall(&draft), draft)).collect();
    assert_eq!(themes.len(), 6);
    themes.into_values().collect()
}

/// The colours of `area`.
fn colours(picture: &Canvas, area: Rect) -> Vec<Colour> {
    let row = |y| (area.x..area.right()).map(move |x| (x, y));
    let places = (area.y..area.bottom()).flat_map(row);
    places.map(|(x, y)| picture.pixel(x, y).unwrap()).collect()
}

/// The grey levels of `cell`, out of 255, without a `margin` of pixels.
fn greys(picture: &Canvas, cell: Cell, margin: i32) -> Vec<u32> {
    let square = Rect::new(cell.x * SIDE, cell.y * SIDE, SIDE, SIDE);
    let colours = colours(picture, square.inset(margin));
    colours.iter().map(|colour| colour.grey().0 & 0xff).collect()
}

#[test]
fn in_every_theme_the_floor_is_dark_the_walls_lighter_and_the_dots_lightest() {
    for draft in in_every_theme() {
        let picture = in_editor(&draft, Rect::new(0, 0, 11, 8));
        let floor = greys(&picture, Cell::new(5, 4), 0);
        let lightest_floor = floor.into_iter().max().unwrap();
        assert!(lightest_floor < 40, "floor: {lightest_floor}\n{draft}");
        let cells = |symbol| {
            let all = draft.symbols.cells_where(move |&found| found == symbol);
            all.filter(|cell| cell.x < 11)
        };
        for cell in cells('#') {
            let wall = greys(&picture, cell, 3);
            let mean = wall.iter().sum::<u32>() / wall.len() as u32;
            let range = lightest_floor + 25..150;
            assert!(range.contains(&mean), "{cell:?}: {mean}\n{draft}");
        }
        for cell in cells('.') {
            let dot = greys(&picture, cell, 5);
            let bright = dot.iter().filter(|&&grey| grey > 160).count();
            assert!(bright >= 28, "{cell:?}: {bright}\n{draft}");
        }
    }
}

#[test]
fn drawing_inside_a_maze_does_not_change_its_theme() {
    let mut draft = maze(11);
    let corner = |draft: &Draft| in_editor(draft, Rect::new(0, 0, 2, 2));
    let before = corner(&draft);
    for x in 4..8 {
        draft.symbols[Cell::new(x, 4)] = '#';
        assert!(corner(&draft).pixels() == before.pixels());
    }
}

#[test]
fn the_editor_shows_the_walls_that_the_game_will_have() {
    // These boards are neither enlarged nor scrolled.
    for width in 28..=31 {
        let draft = maze(width);
        let text = draft.to_string();
        let mut visit = playing(&text.lines().collect::<Vec<_>>());
        let board = Rect::new(0, 20, 640, 340).centred(width * SIDE, 8 * SIDE);
        let corner = Rect { width: 3 * SIDE, height: 3 * SIDE, ..board };
        let shown = in_editor(&draft, Rect::new(0, 0, 3, 3));
        assert!(
            colours(visit.draw(), corner) == colours(&shown, shown.bounds())
        );
    }
}
