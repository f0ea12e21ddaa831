//! The panes of an arena that scrolls: one for each person at this screen.

use laberinto_media::picture::{Canvas, Rect, palette};
use laberinto_rules::board::Body;
use laberinto_rules::bomberman::Terrain;
use laberinto_rules::bomberman::battle::Round;

use super::arena::{is_local, living};
use crate::bomberman::bombers::character;
use crate::bomberman::field::{self, VIEWPORT};
use crate::paint::{Painter, Pen, Playfield};
use crate::scene::{Camera, Player, minimap};

/// The gap between two panes, in pixels.
const GUTTER: i32 = 4;
/// The largest number of panes that stand in a single row.
const MAX_IN_ONE_ROW: usize = 3;

/// The area of the pane with index `pane` out of `panes`. More than three make
/// two rows, of which the upper has any odd one.
pub(super) fn area(pane: usize, panes: usize) -> Rect {
    let rows = if panes > MAX_IN_ONE_ROW { 2 } else { 1 };
    let upper = panes.div_ceil(rows);
    let (row, column, columns) = match pane.checked_sub(upper) {
        None => (0, pane, upper),
        Some(column) => (1, column, panes - upper),
    };
    let width = (VIEWPORT.width + GUTTER) / columns as i32;
    let height = (VIEWPORT.height + GUTTER) / rows as i32;
    Rect { width: width - GUTTER, height: height - GUTTER, ..VIEWPORT }
        .moved(column as i32 * width, row * height)
}

/// The camera for `player`, in an `area` of the screen.
pub(super) fn camera(round: &Round, player: usize, area: Rect) -> Camera {
    let mut camera = Camera::new(area, round.field().size(), field::SIDE);
    camera.follow(followed(round, player).1);
    camera
}

/// The body that bomber `number` steers, on the field or in his cart.
fn steered(round: &Round, number: usize) -> Option<&Body> {
    let bomber = &round.bombers()[number];
    let rider = round.rider(number).filter(|rider| !rider.delay.is_running());
    bomber.is_alive.then_some(&bomber.body).or(rider.map(|rider| &rider.body))
}

/// The number and the body of the bomber that the pane of `player` follows:
/// that player while he takes part, and then the first living bomber.
fn followed(round: &Round, player: usize) -> (usize, &Body) {
    let grave = &round.bombers()[player].body;
    let own = steered(round, player).or(round.rider(player).map(|_| grave));
    let other = living(round).map(|(number, bomber)| (number, &bomber.body));
    let own = own.map(|body| (player, body));
    own.into_iter().chain(other).next().unwrap_or((player, grave))
}

/// The playfield of the one person at this screen. When there are more, or none
/// who is alive, it is the whole picture.
pub(super) fn playfield(
    camera: &Camera,
    round: &Round,
    players: &[Player],
) -> Playfield {
    let people = (0..players.len()).filter(|&own| is_local(players, own));
    let people = people.count();
    let hero =
        living(round).find(|own| people == 1 && is_local(players, own.0));
    let rivals = living(round).filter(|own| !is_local(players, own.0)).map(
        |(_, bomber)| (camera.point(&bomber.body), character(bomber).colour),
    );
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
    let character = character(&round.bombers()[followed(round, player).0]);
    let area = camera.viewport();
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
    let own = followed(round, player).1.cell;
    let all = living(round)
        .map(|(_, bomber)| (bomber.body.cell, character(bomber).colour));
    minimap::draw(canvas, camera, kind_of, own, all);
}
