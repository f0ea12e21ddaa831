//! The panes of an arena that scrolls: one for each person at this screen.

use laberinto_media::picture::{Canvas, Rect};
use laberinto_rules::board::Body;
use laberinto_rules::bomberman::Terrain;
use laberinto_rules::bomberman::battle::Round;

use super::arena::living;
use crate::bomberman::bombers::{character, is_local, local_seats};
use crate::bomberman::field::{self, VIEWPORT};
use crate::bomberman::panes;
use crate::paint::{Painter, Playfield};
use crate::scene::{Camera, Lag, Show, minimap};

/// The camera for `player`, in an `area` of a frame with this `lag`.
pub(super) fn camera(
    round: &Round,
    player: usize,
    area: Rect,
    lag: &Lag,
) -> Camera {
    let mut camera = Camera::new(area, round.field().size(), field::SIDE);
    camera.follow(&lag.body(followed(round, player).1));
    camera
}

/// The body that bomber `number` steers, on the field or in his cart.
pub(super) fn steered(round: &Round, number: usize) -> Option<&Body> {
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
    show: &Show,
) -> Playfield {
    let players = &show.players;
    let people = local_seats(players).count();
    let hero =
        living(round).find(|own| people == 1 && is_local(players, own.0));
    let rivals = living(round).filter(|own| !is_local(players, own.0)).map(
        |(_, bomber)| (camera.point(&bomber.body), character(bomber).colour),
    );
    let hero = hero.map(|own| show.lag().body(&own.1.body));
    let playfield =
        field::playfield(camera, round.field(), hero.as_ref(), rivals);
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
    (show, player): (&Show, usize),
) {
    let number = followed(round, player).0;
    panes::draw_frame(
        painter,
        camera,
        show,
        (number, &round.bombers()[number]),
    );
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
