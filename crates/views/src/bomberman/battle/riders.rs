//! Draws the dead who ride round the border in carts, and throw bombs in.

use laberinto_media::picture::{Rect, Style};
use laberinto_rules::board::CELL;
use laberinto_rules::bomberman::battle::{Rider, Round};

use crate::bomberman::ART;
use crate::bomberman::bombers::{character, face, is_local, team};
use crate::scene::{BoardCanvas, Player, Role};

/// A rider fades in during this many ticks, before he can be steered.
const ARRIVAL_TICKS: u32 = 30;
/// How far a cart moves in one frame of its wheels.
const WHEEL_PACE: u32 = CELL as u32 / 4;

/// Draws rider `number` in his cart. He holds a bomb while he can throw one.
pub(super) fn draw(
    board: &mut BoardCanvas,
    round: &Round,
    number: usize,
    role: Role,
) {
    let Some(rider) = round.rider(number) else { return };
    let arrived = ARRIVAL_TICKS.saturating_sub(rider.delay.left());
    if arrived == 0 {
        return;
    }
    let opacity = (255 * arrived / ARRIVAL_TICKS) as u8;
    let style = Style::PLAIN.faded(opacity);
    let bomber = &round.bombers()[number];
    let (x, y) = board.point(&rider.body);
    let face = face(bomber);
    let cart = ART.looped("cart", rider.body.travelled / WHEEL_PACE);
    // These are put, not drawn as actors, which would show at the far edge too.
    board.put_as(role, face, (x - face.width() / 2, y - 12), style);
    board.put(cart, (x - cart.width() / 2, y + 1), style);
    let side = Rect::new(x - 9, y + 4, 17, 3);
    board.shade(side, character(bomber).colour, opacity);
    // What he carries is on the side that the board's edge does not cut off.
    let is_on_right = x + 18 > board.camera.extent().width;
    if let Some(team) = team(bomber) {
        board.put(ART.still(team.mark), (x - 5, y + 1), style);
    }
    if round.next_throw(number).is_some() {
        let left = if is_on_right { x - 19 } else { x + 5 };
        board.put(ART.still("icon.bomb"), (left, y - 10), style);
    }
}

/// Marks the two cells that each person at this screen could throw a bomb to
/// now, in the colour of his character.
pub(super) fn draw_aims(
    board: &mut BoardCanvas,
    round: &Round,
    players: &[Player],
) {
    let people = round.riders().filter(|rider| is_local(players, rider.0));
    for (number, _) in people {
        let Some((bomb, way)) = round.next_throw(number) else { continue };
        let colour = character(&round.bombers()[number]).colour;
        let size = round.field().size();
        for (_, cells) in Rider::THROWS {
            let cell =
                (0..cells).fold(bomb.cell, |cell, _| size.step(cell, way));
            let point = board.camera.middle(cell);
            let style = Style::PLAIN.tinted(colour, 255);
            board.actor(ART.still("aim.rim"), point, Style::PLAIN);
            board.actor(ART.still("aim"), point, style);
        }
    }
}
