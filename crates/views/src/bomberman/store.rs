//! The store beside the board: each capsule's key, count and time left.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::Timer;
use laberinto_rules::bomberman::{CAPSULE_TIME, Capsule, Kit, Round, Tile};

use super::{ART, DETONATE, LAY, panel};
use crate::keys::{Action, Prompt};
use crate::paint::{Hint, Painter, Pen, SCREEN};
use crate::scene;

/// The store's area of the screen.
pub(super) const AREA: Rect = Rect::new(
    SCREEN.width - 136,
    panel::HEIGHT,
    136,
    SCREEN.height - panel::HEIGHT,
);
/// The first capsule's shelf.
const SHELF: Rect = Rect::new(AREA.x + 6, AREA.y + 24, AREA.width - 11, 46);
/// The keys listed under the shelves.
const HINTS: [Hint; 5] = [Hint::MOVE, LAY, DETONATE, Hint::PAUSE, Hint::MANUAL];

/// Draws the store, and under it the keys.
pub(super) fn draw(painter: &mut Painter, kit: &Kit, round: &Round) {
    painter.canvas.fill(AREA, palette::NIGHT);
    painter.canvas.fill(Rect { width: 1, ..AREA }, palette::INK);
    painter.say(Pen::HEADING, "bomberman-store", AREA.centre().0, AREA.y + 2);
    for (index, &capsule) in (0..).zip(Capsule::ALL) {
        draw_shelf(
            painter,
            capsule,
            kit,
            round,
            SHELF.moved(0, index * (SHELF.height + 3)),
        );
    }
    for (index, hint) in (0..).zip(HINTS) {
        painter.hints(&[hint], SHELF.x + 2, AREA.bottom() - 87 + index * 17);
    }
}

/// Draws one capsule's picture, name, key and count, and what it is doing.
fn draw_shelf(
    painter: &mut Painter,
    capsule: Capsule,
    kit: &Kit,
    round: &Round,
    shelf: Rect,
) {
    let (time, armed) = match capsule {
        Capsule::Freeze => (round.freeze(), false),
        Capsule::Shield => (round.shield(), false),
        Capsule::Detonator => (Timer::DONE, round.armed().remote),
        Capsule::Mega => (Timer::DONE, round.armed().mega),
        _ => (Timer::DONE, false),
    };
    let (name, held) = (Tile::Capsule(capsule).name(), kit.held(capsule));
    let is_working = armed || time.is_running();
    painter.canvas.fill_rounded(
        shelf,
        4,
        if is_working { palette::YELLOW } else { palette::SLATE },
    );
    painter.canvas.fill_rounded(
        shelf.inset(1),
        3,
        if is_working { palette::VIOLET } else { palette::DUSK },
    );

    let picture = Rect::new(shelf.x + 4, shelf.y + 4, 24, 24);
    painter.canvas.draw(
        ART.still(&format!("tile.{name}")),
        picture.x,
        picture.y,
    );
    let ink =
        if held > 0 || is_working { palette::WHITE } else { palette::STEEL };
    if ink != palette::WHITE {
        painter.canvas.shade(picture, palette::DUSK, 120);
    }
    let left = picture.right() + 5;
    painter.say(
        Pen::SMALL.coloured(ink),
        &format!("bomberman-{name}"),
        left,
        shelf.y + 1,
    );
    painter.write(
        Pen::LARGE.coloured(ink),
        &format!("×{held}"),
        left,
        shelf.y + 12,
    );
    let key = Prompt::Action(Action::Press(capsule.button()));
    painter.keys(
        key,
        shelf.right() - 4 - painter.keys_width(key),
        shelf.y + 15,
    );

    let (line, bright) = (shelf.y + 31, Pen::SMALL.coloured(palette::YELLOW));
    if time.is_running() {
        let seconds = painter
            .texts()
            .counted("bomberman-store.seconds", scene::seconds(time));
        painter.write(bright.right(), &seconds, shelf.right() - 5, line);
        let gauge = Rect::new(picture.x, line + 3, shelf.width - 42, 7);
        painter.gauge(gauge, (time.left(), CAPSULE_TIME.left()), palette::SKY);
    } else if armed {
        painter.say(bright, "bomberman-store.armed", picture.x, line);
    } else {
        painter.say(
            Pen::SMALL.coloured(palette::STEEL),
            &format!("bomberman-store.{name}"),
            picture.x,
            line,
        );
    }
}
