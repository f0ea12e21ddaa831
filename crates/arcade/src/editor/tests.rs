//! The tools, the mirror, resizing, undo and the viewport.

use laberinto_media::picture::Rect;
use laberinto_rules::Random;
use laberinto_rules::board::{Cell, Grid, Size};
use laberinto_rules::level::Draft;

use super::*;

const TOOLS: [Tool; 5] =
    [Tool::Pencil, Tool::Line, Tool::Rectangle, Tool::Block, Tool::Fill];

/// The board whose rows are separated by `/` in `rows`.
fn board(rows: &str) -> Grid<char> {
    let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
    let size = Size { width: rows[0].len() as i32, height: rows.len() as i32 };
    Grid::from_fn(size, |cell| rows[cell.y as usize][cell.x as usize].into())
}

fn history(rows: &str) -> History {
    let (name, settings) = Default::default();
    History::new(Draft { name, settings, symbols: board(rows) })
}

fn brush(tool: Tool, symbol: char) -> Brush {
    Brush { tool, symbol, mirror: Mirror::Off, is_unique: false }
}

fn drag(history: &mut History, brush: Brush, path: &[(i32, i32)]) {
    let mut cells = path.iter().map(|&(x, y)| Cell::new(x, y));
    let mut stroke = Stroke::begin(brush, cells.next().unwrap(), history);
    cells.for_each(|cell| stroke.extend(cell, history));
    history.finish_stroke();
}

#[track_caller]
fn check(before: &str, brush: Brush, path: &[(i32, i32)], after: &str) {
    let mut history = history(before);
    drag(&mut history, brush, path);
    assert_eq!(history.draft().symbols, board(after));
}

#[test]
fn a_fast_pencil_leaves_no_gap_that_somebody_could_not_walk() {
    let path = [(0, 0), (3, 0), (1, 2)];
    check("..../..../....", brush(Tool::Pencil, '#'), &path, "####/.##./.#..");
}

#[test]
fn a_shape_keeps_only_its_last_position() {
    let (empty, path) = ("..../..../....", [(0, 0), (3, 2), (2, 0)]);
    check(empty, brush(Tool::Line, '#'), &path, "###./..../....");
    let path = [(2, 2), (3, 0), (0, 0)];
    check(empty, brush(Tool::Rectangle, '#'), &path, "###./#.#./###.");
    check(empty, brush(Tool::Block, '#'), &path, "###./###./###.");
}

#[test]
fn a_fill_stops_at_other_symbols_at_corners_and_at_the_edge() {
    let fill = brush(Tool::Fill, '.');
    check("  # / # #/#   ", fill, &[(0, 0)], "..# /.# #/#   ");
}

#[test]
fn a_mirror_repeats_a_stroke_and_turns_what_points_somewhere() {
    let both =
        |symbol| Brush { mirror: Mirror::Both, ..brush(Tool::Pencil, symbol) };
    check(".../.../...", both('>'), &[(0, 0)], ">.</.../>.<");
    check(".../.../...", both('A'), &[(0, 0)], "A.A/.../Y.Y");
    check(".../.../...", both('>'), &[(1, 0)], ".>./.../.>.");
    let across = Brush { mirror: Mirror::LeftRight, ..brush(Tool::Line, '>') };
    check("..../....", across, &[(0, 0), (2, 0)], ">>></....");
}

#[test]
fn a_unique_symbol_moves_and_leaves_no_trail() {
    for tool in TOOLS {
        let player =
            Brush { is_unique: true, mirror: Mirror::Both, ..brush(tool, 'P') };
        check("P../###", player, &[(1, 0), (1, 1), (2, 0)], " .P/###");
    }
}

#[test]
fn a_stroke_that_changes_nothing_is_no_step_of_undo() {
    let mut history = history("##");
    drag(&mut history, brush(Tool::Pencil, '#'), &[(0, 0), (1, 0)]);
    history.replace(history.draft().clone());
    assert!(!history.can_undo());
}

#[test]
fn a_new_change_ends_redo() {
    let mut history = history("..");
    drag(&mut history, brush(Tool::Pencil, '#'), &[(0, 0)]);
    history.undo();
    drag(&mut history, brush(Tool::Pencil, '#'), &[(1, 0)]);
    assert!(!history.redo());
    assert_eq!(history.draft().symbols, board(".#"));
}

#[test]
fn resizing_keeps_the_outer_wall_and_its_tunnels() {
    let maze = board("####/ P. /####");
    let resize =
        |width, height, edges| resized(&maze, Size { width, height }, edges);
    let grown = resize(5, 4, Edges::RightAndBottom);
    assert_eq!(grown, board("#####/ P.  /#   #/#####"));
    let grown = resize(5, 4, Edges::LeftAndTop);
    assert_eq!(grown, board("#####/#   #/  P. /#####"));
    assert_eq!(resize(6, 3, Edges::All), board("######/  P.  /######"));
    assert_eq!(resize(3, 3, Edges::RightAndBottom), board("###/ P /###"));
    assert_eq!(resize(4, 3, Edges::All), maze);
}

#[test]
fn resizing_adds_no_wall_to_a_board_that_has_none() {
    let size = Size { width: 3, height: 3 };
    let grown = resized(&board("P./.G"), size, Edges::RightAndBottom);
    assert_eq!(grown, board("P. /.G /   "));
}

/// Makes one random edit of any kind that the editor has.
fn edit_at_random(history: &mut History, random: &mut Random) {
    let mut draft = history.draft().clone();
    let size = draft.symbols.size();
    let mut below = |limit: i32| random.below(limit as u32) as i32;
    match below(8) {
        0 => {
            let size = Size { width: 3 + below(9), height: 3 + below(9) };
            let all = [Edges::RightAndBottom, Edges::LeftAndTop, Edges::All];
            draft.symbols =
                resized(&draft.symbols, size, all[below(3) as usize]);
            history.replace(draft);
        }
        1 => {
            draft.name = Some(format!("Level {}", below(3)));
            draft.settings.insert("lives", 1 + below(3) as u32);
            history.replace(draft);
        }
        _ => {
            let symbol = b"# .P<A"[below(6) as usize].into();
            let mirror = (0..below(4)).fold(Mirror::Off, |own, _| own.next());
            let (tool, is_unique) = (TOOLS[below(5) as usize], symbol == 'P');
            let path: Vec<_> = (0..=below(4))
                .map(|_| (below(size.width), below(size.height)))
                .collect();
            drag(history, Brush { tool, symbol, mirror, is_unique }, &path);
        }
    }
}

#[test]
fn any_edits_undone_give_the_first_level_back_and_redone_the_last() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let mut history = history("#####/#P..#/ .#. /#..G#/#####");
        let first = history.draft().clone();
        for _ in 0..40 {
            match random.below(6) {
                0 => _ = history.undo(),
                1 => _ = history.redo(),
                _ => edit_at_random(&mut history, &mut random),
            }
        }
        let mut levels = vec![history.draft().clone()];
        while history.undo() {
            levels.push(history.draft().clone());
        }
        assert_eq!(levels.pop(), Some(first), "seed {seed}");
        while let Some(level) = levels.pop() {
            assert!(history.redo(), "seed {seed}");
            assert_eq!(*history.draft(), level, "seed {seed}");
        }
    }
}

const AREA: Rect = Rect::new(0, 20, 600, 300);

#[test]
fn a_board_opens_whole_and_centred() {
    for (width, height, side) in [(5, 5, 40), (20, 10, 20), (100, 30, 6)] {
        let view = Viewport::new(AREA, Size { width, height }, 20);
        assert_eq!(view.side(), side);
        assert_eq!(view.board().centre(), AREA.centre());
        assert_eq!(view.visible_cells(), Rect::new(0, 0, width, height));
    }
}

#[test]
fn zoom_keeps_the_cell_under_the_pointer_and_comes_back_to_the_whole() {
    let whole = Viewport::new(AREA, Size { width: 100, height: 50 }, 20);
    let (mut view, pointer) = (whole, (423, 101));
    while view.zoom(true, pointer) {
        assert_eq!(view.nearest_cell(pointer), whole.nearest_cell(pointer));
    }
    assert_eq!(view.side(), 60);
    while view.zoom(false, pointer) {}
    assert_eq!(view, whole);
}

#[test]
fn scrolling_reaches_every_corner_and_goes_no_farther() {
    let mut view = Viewport::new(AREA, Size { width: 512, height: 512 }, 24);
    view.zoom(true, AREA.centre());
    view.reveal(Cell::new(511, 511));
    assert_eq!(view.board().bottom(), AREA.bottom());
    assert_eq!(view.nearest_cell((i32::MAX, i32::MAX)), Cell::new(511, 511));
    view.scroll(i32::MAX, i32::MAX);
    assert_eq!((view.board().x, view.board().y), (AREA.x, AREA.y));
}
