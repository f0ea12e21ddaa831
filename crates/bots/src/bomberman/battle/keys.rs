//! Which direction key to hold, to make the move that the bot has chosen.
//!
//! Usually it is the move's own key, or none to stand still. But a conveyor and
//! ice move a bomber who holds nothing, so there he must steer to stay on his
//! cell. And a curse may have reversed his keys.

use laberinto_rules::board::{CELL, Direction};
use laberinto_rules::bomberman::{Bomber, CURSE_TIME, CurseKind, Field, Floor};

use super::scene::Move;
use super::style::Style;

/// How far from the middle of its cell the bot lets the floor take it.
const DRIFT: i32 = CELL / 5;

/// The key that makes `me` do `step`.
pub(super) fn key_for(
    step: Move,
    me: &Bomber,
    field: &Field,
    style: &Style,
) -> Option<Direction> {
    let way = step.or_else(|| against_drift(me, field))?;
    Some(if knows_it_is_reversed(me, style) { way.opposite() } else { way })
}

/// The direction back to the middle of the cell, if the floor has moved `me`
/// too far from it.
fn against_drift(me: &Bomber, field: &Field) -> Option<Direction> {
    let drift = match field.floor(me.body.cell) {
        Floor::Conveyor(way) => way,
        _ if me.is_skidding => me.facing(),
        _ => return None,
    };
    (me.body.along(drift) > DRIFT).then(|| drift.opposite())
}

/// Whether the keys of `me` are reversed, and it has had time to notice.
fn knows_it_is_reversed(me: &Bomber, style: &Style) -> bool {
    me.curse.is_some_and(|curse| {
        curse.kind == CurseKind::Reversed
            && curse.time.left() + style.notice_ticks <= CURSE_TIME.left()
    })
}
