//! Draws the editor's board, and its marks: the grid, the axes of symmetry, the
//! problems and the cursor.

use laberinto_media::picture::{Canvas, Colour, Rect, palette};
use laberinto_views::assets::ART;
use laberinto_views::keys::Tap;
use laberinto_views::paint::{Painter, Playfield, SCREEN};

use super::picture::{BoardPicture, PictureKey};
use super::workspace::{Focus, Workspace};
use crate::editor::Viewport;

/// The grid and the signs of problems need cells of at least this many pixels.
const MIN_MARKED_SIDE: i32 = 12;

/// Fills the canvas with the background and the board of `workspace`.
pub(super) fn draw(
    workspace: &Workspace,
    picture: &mut BoardPicture,
    painter: &mut Painter,
) {
    let view = &workspace.viewport;
    let cells = view.visible_cells();
    let key = PictureKey {
        level: (workspace.backup.id, workspace.history.revision()),
        view: (cells, view.side()),
        is_high_contrast: painter.context.is_high_contrast,
    };
    let picture = picture.get(key, workspace.draft_art, workspace.draft());
    let (canvas, shown) = (&mut *painter.canvas, view.pixels(cells));
    canvas.fill(SCREEN, palette::INK);
    let clip = canvas.set_clip(view.area);
    canvas.outline(view.board().inset(-1), palette::DUSK);
    canvas.paste(picture, shown.x, shown.y, 1);
    draw_grid(view, canvas);
    draw_axes(workspace, canvas);
    draw_problems(workspace, canvas);
    draw_cursor(workspace, canvas);
    draw_scroll_bars(view, canvas);
    canvas.set_clip(clip);
    painter.spot(view.area, Tap::Board);
    painter.note_playfield(|| Playfield {
        area: view.area,
        hero: None,
        is_best_whole: true,
        dangers: Vec::new(),
    });
}

/// Draws faint lines between the cells, if they are large enough.
fn draw_grid(view: &Viewport, canvas: &mut Canvas) {
    if view.side() < MIN_MARKED_SIDE {
        return;
    }
    let (area, step) =
        (view.pixels(view.visible_cells()), view.side() as usize);
    let columns = (area.x..area.right()).step_by(step).skip(1);
    let rows = (area.y..area.bottom()).step_by(step).skip(1);
    let columns = columns.map(|x| Rect { x, width: 1, ..area });
    for line in columns.chain(rows.map(|y| Rect { y, height: 1, ..area })) {
        canvas.shade(line, palette::STEEL, 44);
    }
}

/// Draws a line along each axis of symmetry.
fn draw_axes(workspace: &Workspace, canvas: &mut Canvas) {
    let board = workspace.viewport.board();
    let (x, y) = board.centre();
    if workspace.mirror.is_left_right() {
        canvas.shade(Rect { x, width: 1, ..board }, palette::ICE, 170);
    }
    if workspace.mirror.is_top_bottom() {
        canvas.shade(Rect { y, height: 1, ..board }, palette::ICE, 170);
    }
}

/// Marks each cell that has a problem: red if it stops the level from being
/// played, and gold if not. A sign tells them apart without colour.
fn draw_problems(workspace: &Workspace, canvas: &mut Canvas) {
    let view = &workspace.viewport;
    let cells = view.visible_cells();
    for problem in workspace.checked().problems.iter().rev() {
        let Some(cell) = problem.cell.filter(|it| cells.contains(it.x, it.y))
        else {
            continue;
        };
        let (colour, sign) = match problem.cause.is_warning() {
            true => (palette::GOLD, ART.still("editor.mark.warning")),
            false => (palette::RED, ART.still("editor.mark.error")),
        };
        let square = view.square(cell);
        canvas.shade(square, colour, 70);
        canvas.outline(square, colour);
        if view.side() >= MIN_MARKED_SIDE {
            canvas.draw(sign, square.right() - sign.width(), square.y);
        }
    }
}

/// Frames the cursor's cell, and more faintly its reflections.
fn draw_cursor(workspace: &Workspace, canvas: &mut Canvas) {
    let Workspace { viewport, cursor, mirror, symbol, .. } = workspace;
    let mut frame = |cell, colour: Colour| {
        let square = viewport.square(cell);
        canvas.outline(square.inset(-2), palette::INK);
        canvas.outline(square.inset(-1), colour);
        if square.width >= MIN_MARKED_SIDE {
            canvas.outline(square, colour);
        }
    };
    if !workspace.choice.mode.palette.unique.contains(*symbol) {
        for image in mirror.images(*cursor, *symbol, workspace.size()) {
            frame(image.0, palette::ICE);
        }
    }
    let has_focus = workspace.focus == Focus::Board;
    frame(*cursor, if has_focus { palette::YELLOW } else { palette::STEEL });
}

/// Shows which part is in view, along each side that is too long to fit.
fn draw_scroll_bars(view: &Viewport, canvas: &mut Canvas) {
    let (area, board) = (view.area, view.board());
    let mut bar = |track: Rect, thumb: Rect| {
        canvas.shade(track, palette::INK, 190);
        canvas.fill(thumb, palette::LILAC);
    };
    if board.width > area.width {
        let track = Rect { y: area.bottom() - 3, height: 3, ..area };
        let share = |pixels| pixels * area.width / board.width;
        let x = area.x + share(area.x - board.x);
        bar(track, Rect { x, width: share(area.width) + 1, ..track });
    }
    if board.height > area.height {
        let track = Rect { x: area.right() - 3, width: 3, ..area };
        let share = |pixels| pixels * area.height / board.height;
        let y = area.y + share(area.y - board.y);
        bar(track, Rect { y, height: share(area.height) + 1, ..track });
    }
}
