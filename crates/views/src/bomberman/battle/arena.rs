//! What a battle adds to the field: several bombers, and the closing walls.

use laberinto_media::picture::{Canvas, Rect, Style, palette};
use laberinto_rules::board::{Body, CELL, Grid};
use laberinto_rules::bomberman::battle::{Bomber, Round};
use laberinto_rules::bomberman::{Bomb, Terrain};

use super::CAST;
use crate::Texts;
use crate::bomberman::field::VIEWPORT;
use crate::bomberman::{ART, actors, field};
use crate::paint::{Painter, Pen, Playfield};
use crate::scene::{BoardCanvas, Camera, Player, Pose, Role, minimap};

/// The gap between two panes, in pixels.
const GUTTER: i32 = 4;
/// Bombers closer than this (horizontal plus vertical distance) are drawn
/// pushed apart.
const PUSH_DISTANCE: i32 = CELL * 2 / 3;
/// A closing wall is shown falling for this many ticks before it lands.
const FALL_TICKS: u32 = 10;
/// How fast a closing wall falls, in points per tick.
const FALL_SPEED: i32 = 9;

/// The camera for `player`, in the pane with index `pane` out of `panes`. Panes
/// are side by side, except that four make a square.
pub(super) fn camera(
    round: &Round,
    player: usize,
    (pane, panes): (usize, usize),
) -> Camera {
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
    camera.follow(&round.bombers()[followed_bomber(round, player)].body);
    camera
}

/// The bomber that the pane of `player` follows: that player while alive, and
/// then the first living bomber.
fn followed_bomber(round: &Round, player: usize) -> usize {
    let mut numbers = living(round).map(|living| living.0);
    numbers
        .clone()
        .find(|&number| number == player)
        .or(numbers.next())
        .unwrap_or(player)
}

/// The playfield of the one person at this screen. When there are more, or none
/// who is alive, it is the whole picture.
pub(super) fn playfield(
    camera: &Camera,
    round: &Round,
    players: &[Player],
) -> Playfield {
    let is_local =
        |number: usize| matches!(players.get(number), Some(Player::Local(_)));
    let people = (0..players.len()).filter(|&number| is_local(number)).count();
    let hero = living(round).find(|own| people == 1 && is_local(own.0));
    let rivals =
        living(round).filter(|own| !is_local(own.0)).map(|(number, bomber)| {
            (camera.point(&bomber.body), CAST[number].colour)
        });
    let hero = hero.map(|own| &own.1.body);
    let playfield = field::playfield(camera, round.field(), hero, rivals);
    let has_panes = people > 1 && camera.scrolls();
    let area = if has_panes { VIEWPORT } else { playfield.area };
    Playfield { area, is_best_whole: true, ..playfield }
}

/// Outlines the pane of `player` with the colour and the name of the bomber
/// that it follows.
pub(super) fn draw_frame(
    painter: &mut Painter,
    camera: Camera,
    round: &Round,
    player: usize,
) {
    let (character, area) =
        (&CAST[followed_bomber(round, player)], camera.viewport());
    painter.canvas.outline(area, character.colour);
    painter.canvas.outline(area.inset(1), character.colour);
    let pen = Pen::SMALL.coloured(character.colour).centred();
    let name = painter.texts().get(character.name);
    let width = pen.font().width(&name) + 12;
    let tab = Rect { y: area.y + 2, ..area.centred(width, 14) };
    painter.canvas.fill(tab, palette::INK);
    painter.write(pen, &name, tab.centre().0, tab.y + 1);
}

/// Draws the map of an arena that scrolls, in the pane of `player`.
pub(super) fn draw_map(
    canvas: &mut Canvas,
    camera: Camera,
    round: &Round,
    player: usize,
) {
    let kind_of = |cell| match round.field().terrain()[cell] {
        Terrain::Wall(_) => minimap::CellKind::Wall,
        _ => minimap::CellKind::Floor,
    };
    let own = round.bombers()[followed_bomber(round, player)].body.cell;
    let all = living(round)
        .map(|(number, bomber)| (bomber.body.cell, CAST[number].colour));
    minimap::draw(canvas, camera, kind_of, own, all);
}

/// The terrain without the closing walls, which are drawn separately.
pub(super) fn terrain(round: &Round) -> Grid<Terrain> {
    let mut terrain = round.field().terrain().clone();
    round.closed().for_each(|cell| terrain[cell] = Terrain::Floor);
    terrain
}

/// Draws the graves where bombers died.
pub(super) fn draw_graves(board: &mut BoardCanvas, round: &Round) {
    let terrain = round.field().terrain();
    for bomber in round.bombers().iter().filter(|bomber| !bomber.is_alive) {
        if !matches!(terrain[bomber.body.cell], Terrain::Wall(_)) {
            board.tile(ART.still("grave"), bomber.body.cell);
        }
    }
}

/// Draws the closing walls that have landed, and the shadows of the next.
pub(super) fn draw_closed(board: &mut BoardCanvas, round: &Round) {
    let block = ART.still("closing");
    let falling = round.falling().map(|wall| wall.0);
    board.outline_tiles(Role::Danger, block, round.closed().chain(falling));
    round.closed().for_each(|cell| board.late_wall(block, cell));
    for (cell, ticks) in round.falling() {
        let shadow = board.camera.square(cell).inset(ticks as i32 / 7);
        board.shade(shadow, palette::RED, 255 - ticks.min(100) as u8);
        board.shade(
            shadow.inset(2),
            palette::INK,
            200 - 2 * ticks.min(100) as u8,
        );
    }
}

/// Draws the closing walls that are in the air.
pub(super) fn draw_falling(board: &mut BoardCanvas, round: &Round) {
    for (cell, ticks) in round.falling().take_while(|wall| wall.1 < FALL_TICKS)
    {
        let square = board.camera.square(cell);
        let top = square.y - ticks as i32 * FALL_SPEED;
        let opacity = 255 - 255 * ticks / FALL_TICKS;
        board.put(
            ART.still("closing"),
            (square.x, top),
            Style::PLAIN.faded(opacity as u8),
        );
    }
}

/// Draws the bombs and the living bombers, from back to front. `pose` gives the
/// pose for a bomber's number.
pub(super) fn draw_actors(
    board: &mut BoardCanvas,
    round: &Round,
    players: &[Player],
    pose: impl Fn(usize) -> Pose,
    clock: u32,
) {
    let mut living: Vec<(usize, &Bomber)> = living(round).collect();
    living.sort_by_key(|(_, bomber)| bomber.body.position().1);
    let bodies = || living.iter().map(|(_, bomber)| &bomber.body);
    actors::dim_crossed_walls(board, round.field(), bodies());
    let (in_front, behind): (Vec<&Bomb>, Vec<&Bomb>) =
        round.field().bombs().iter().partition(|bomb| {
            bodies().any(|body| actors::is_in_front(board, bomb, body))
        });
    behind.into_iter().for_each(|bomb| draw_bomb(board, bomb, clock));
    for &(number, bomber) in &living {
        let is_shielded = actors::is_effect_visible(board, bomber.shield);
        let body = pushed_apart(round, number);
        actors::draw_bomber(
            board,
            (CAST[number].sprite, role(players, number), &body),
            pose(number),
            is_shielded,
            clock,
        );
    }
    in_front.into_iter().for_each(|bomb| draw_bomb(board, bomb, clock));
}

/// The role of bomber `number`. He is a danger to the people at this screen,
/// unless he is one of them, or they are only watching.
fn role(players: &[Player], number: usize) -> Role {
    let is_local = |player: &Player| matches!(player, Player::Local(_));
    if players.get(number).is_some_and(is_local)
        || !players.iter().any(is_local)
    {
        Role::Player
    } else {
        Role::Danger
    }
}

/// Labels the bomber of each person among the `players`.
pub(super) fn draw_tags(
    board: &mut BoardCanvas,
    round: &Round,
    players: &[Player],
    texts: &Texts,
) {
    let is_person = |player: &&Player| !matches!(player, Player::Bot(_));
    let people = players.iter().filter(is_person).count();
    for (number, bomber) in living(round) {
        let name = match players.get(number) {
            Some(Player::Local(_)) if people == 1 => "battle.you",
            Some(Player::Local(_) | Player::Remote) => "lobby.person",
            Some(Player::Bot(_)) | None => continue,
        };
        let (x, y) = board.camera.point(&bomber.body);
        let pen = Pen::LARGE.coloured(CAST[number].colour);
        board.label(pen, &texts.counted(name, number as u32 + 1), (x, y - 28));
    }
}

/// The living bombers, with their numbers.
pub(super) fn living(
    round: &Round,
) -> impl Iterator<Item = (usize, &Bomber)> + Clone {
    round.bombers().iter().enumerate().filter(|(_, bomber)| bomber.is_alive)
}

/// Where to draw bomber `number`: a little to the side of any bomber that would
/// hide him.
fn pushed_apart(round: &Round, number: usize) -> Body {
    let mut body = round.bombers()[number].body;
    let (x, y) = body.position();
    for (other, rival) in living(round).filter(|living| living.0 != number) {
        let (across, down) =
            (x - rival.body.position().0, y - rival.body.position().1);
        let push = (PUSH_DISTANCE - across.abs() - down.abs()).max(0) / 2;
        body.offset.0 +=
            if (across, number) > (0, other) { push } else { -push };
    }
    body
}

/// Draws a bomb. A remote bomb shows its owner's number.
fn draw_bomb(board: &mut BoardCanvas, bomb: &Bomb, clock: u32) {
    actors::draw_bomb(board, bomb, clock);
    if bomb.charge.remote {
        let (x, y) = board.camera.middle(bomb.cell);
        let pen = Pen::SMALL.coloured(CAST[bomb.owner].colour);
        board.label(pen, &(bomb.owner + 1).to_string(), (x, y + 3));
    }
}
