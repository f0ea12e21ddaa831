//! What a battle adds to the field: several bombers, and the closing walls.

use laberinto_media::picture::{Canvas, Rect, Style, palette};
use laberinto_rules::board::{Body, CELL, Grid};
use laberinto_rules::bomberman::battle::{Bomber, Round};
use laberinto_rules::bomberman::{Bomb, Terrain};

use super::CAST;
use crate::Texts;
use crate::bomberman::field::VIEWPORT;
use crate::bomberman::{ART, actors, field};
use crate::paint::{Painter, Pen};
use crate::scene::{Camera, Pose, Stage, minimap};

/// The gap between two panes, in pixels.
const GUTTER: i32 = 4;
/// Bombers nearer than this, across plus down, are drawn pushed apart.
const ELBOW_ROOM: i32 = CELL * 2 / 3;
/// A closing wall is seen to fall through this many last ticks.
const FALL_TICKS: u32 = 10;
/// How many points it falls in each of them.
const FALL_SPEED: i32 = 9;

/// The view in the `pane` with this number, out of so many `panes`. They stand
/// side by side, but for four, which make a square.
pub(super) fn camera(round: &Round, pane: usize, panes: usize) -> Camera {
    let (columns, rows) = if panes == 4 { (2, 2) } else { (panes as i32, 1) };
    let (column, row) = (pane as i32 % columns, pane as i32 / columns);
    let (width, height) = (
        (VIEWPORT.width + GUTTER) / columns,
        (VIEWPORT.height + GUTTER) / rows,
    );
    let first =
        Rect { width: width - GUTTER, height: height - GUTTER, ..VIEWPORT };
    let area = first.moved(column * width, row * height);
    let mut camera = Camera::new(area, round.field().size(), field::SIDE);
    camera.follow(&round.bombers()[watched(round, pane)].body);
    camera
}

/// Whom a `pane` follows: the bomber of that number while he lives, and then
/// the first who does.
fn watched(round: &Round, pane: usize) -> usize {
    let mut numbers = living(round).map(|living| living.0);
    numbers
        .clone()
        .find(|&number| number == pane)
        .or(numbers.next())
        .unwrap_or(pane)
}

/// Frames a `pane` in the colour of whom it follows, and names him.
pub(super) fn draw_frame(
    painter: &mut Painter,
    camera: Camera,
    round: &Round,
    pane: usize,
) {
    let (character, area) = (&CAST[watched(round, pane)], camera.viewport());
    painter.canvas.outline(area, character.colour);
    painter.canvas.outline(area.inset(1), character.colour);
    let pen = Pen::SMALL.coloured(character.colour).centred();
    let name = painter.texts().get(character.name);
    let width = pen.font().width(&name) + 12;
    let tab = Rect { y: area.y + 2, ..area.centred(width, 14) };
    painter.canvas.fill(tab, palette::INK);
    painter.write(pen, &name, tab.centre().0, tab.y + 1);
}

/// Draws the map in a `pane` of an arena that scrolls.
pub(super) fn draw_map(
    canvas: &mut Canvas,
    camera: Camera,
    round: &Round,
    pane: usize,
) {
    let shape = |cell| match round.field().terrain()[cell] {
        Terrain::Wall(_) => minimap::Ground::Wall,
        _ => minimap::Ground::Floor,
    };
    let own = round.bombers()[watched(round, pane)].body.cell;
    let all = living(round)
        .map(|(number, bomber)| (bomber.body.cell, CAST[number].colour));
    minimap::draw(canvas, camera, shape, own, all);
}

/// What fills each cell, but for the closing walls, which are drawn apart.
pub(super) fn terrain(round: &Round) -> Grid<Terrain> {
    let mut terrain = round.field().terrain().clone();
    round.closed().for_each(|cell| terrain[cell] = Terrain::Floor);
    terrain
}

/// Draws the marks where bombers fell.
pub(super) fn draw_graves(stage: &mut Stage, round: &Round) {
    let terrain = round.field().terrain();
    for bomber in round.bombers().iter().filter(|bomber| !bomber.is_alive) {
        if !matches!(terrain[bomber.body.cell], Terrain::Wall(_)) {
            stage.tile(ART.still("grave"), bomber.body.cell);
        }
    }
}

/// Draws the closing walls that have landed, and the shadows of the next.
pub(super) fn draw_closed(stage: &mut Stage, round: &Round) {
    let block = ART.still("closing");
    round.closed().for_each(|cell| stage.tile(block, cell));
    for (cell, ticks) in round.falling() {
        let shadow = stage.camera.square(cell).inset(ticks as i32 / 7);
        stage.shade(shadow, palette::RED, 255 - ticks.min(100) as u8);
        stage.shade(
            shadow.inset(2),
            palette::INK,
            200 - 2 * ticks.min(100) as u8,
        );
    }
}

/// Draws the closing walls that are in the air.
pub(super) fn draw_falling(stage: &mut Stage, round: &Round) {
    for (cell, ticks) in round.falling().take_while(|wall| wall.1 < FALL_TICKS)
    {
        let square = stage.camera.square(cell);
        let top = square.y - ticks as i32 * FALL_SPEED;
        let opacity = 255 - 255 * ticks / FALL_TICKS;
        stage.put(
            ART.still("closing"),
            (square.x, top),
            Style::PLAIN.faded(opacity as u8),
        );
    }
}

/// Draws the bombs and the living bombers, the nearer over the farther, each
/// in the `pose` that goes with his number.
pub(super) fn draw_actors(
    stage: &mut Stage,
    round: &Round,
    pose: impl Fn(usize) -> Pose,
    clock: u32,
) {
    let mut living: Vec<(usize, &Bomber)> = living(round).collect();
    living.sort_by_key(|(_, bomber)| bomber.body.position().1);
    let bodies = || living.iter().map(|(_, bomber)| &bomber.body);
    actors::dim_crossed_walls(stage, round.field(), bodies());
    let (in_front, behind): (Vec<&Bomb>, Vec<&Bomb>) =
        round.field().bombs().iter().partition(|bomb| {
            bodies().any(|body| actors::is_in_front(stage, bomb, body))
        });
    behind.into_iter().for_each(|bomb| draw_bomb(stage, bomb, clock));
    for &(number, bomber) in &living {
        let is_shielded = actors::shows(stage, bomber.shield);
        actors::draw_bomber(
            stage,
            (CAST[number].sprite, &jostled(round, number)),
            pose(number),
            is_shielded,
            clock,
        );
    }
    in_front.into_iter().for_each(|bomb| draw_bomb(stage, bomb, clock));
}

/// Writes over each of the first so many `people` which player he is.
pub(super) fn draw_tags(
    stage: &mut Stage,
    round: &Round,
    people: usize,
    texts: &Texts,
) {
    for (number, bomber) in living(round).filter(|living| living.0 < people) {
        let (x, y) = stage.camera.point(&bomber.body);
        let name = if people == 1 { "battle.you" } else { "lobby.person" };
        let pen = Pen::LARGE.coloured(CAST[number].colour);
        stage.label(pen, &texts.counted(name, number as u32 + 1), (x, y - 28));
    }
}

/// The living bombers, with their numbers.
pub(super) fn living(
    round: &Round,
) -> impl Iterator<Item = (usize, &Bomber)> + Clone {
    round.bombers().iter().enumerate().filter(|(_, bomber)| bomber.is_alive)
}

/// Where to draw bomber `number`: a little aside from any who would hide him.
fn jostled(round: &Round, number: usize) -> Body {
    let mut body = round.bombers()[number].body;
    let (x, y) = body.position();
    for (other, rival) in living(round).filter(|living| living.0 != number) {
        let (across, down) =
            (x - rival.body.position().0, y - rival.body.position().1);
        let push = (ELBOW_ROOM - across.abs() - down.abs()).max(0) / 2;
        body.offset.0 +=
            if (across, number) > (0, other) { push } else { -push };
    }
    body
}

/// Draws a bomb. A remote one says whose word it waits for.
fn draw_bomb(stage: &mut Stage, bomb: &Bomb, clock: u32) {
    actors::draw_bomb(stage, bomb, clock);
    if bomb.charge.remote {
        let (x, y) = stage.camera.middle(bomb.cell);
        let pen = Pen::SMALL.coloured(CAST[bomb.owner].colour);
        stage.label(pen, &(bomb.owner + 1).to_string(), (x, y + 3));
    }
}
