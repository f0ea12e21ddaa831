//! Recognises an event that a rollback has changed a little.

use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::{Event, adventure, battle};

use crate::scene::Similarity::{self, Different, Same, Similar};

/// A wrong guess moves an event by at most this many cells.
const MAX_SHIFT: i32 = 2;

/// Compares two events of a battle.
pub(super) fn in_battle(
    one: battle::Event,
    other: battle::Event,
) -> Similarity {
    use battle::Event::Field;
    match (one, other) {
        (Field(one), Field(other)) => on_field(one, other),
        _ if one == other => Same,
        _ => Different,
    }
}

/// Compares two events of an adventure.
pub(super) fn in_adventure(
    one: adventure::Event,
    other: adventure::Event,
) -> Similarity {
    use adventure::Event::*;
    match (one, other) {
        (Field(one), Field(other)) => on_field(one, other),
        (Scored { cell: here, .. }, Scored { cell: there, .. })
        | (ChickFollowed(here), ChickFollowed(there))
        | (ChickScared(here), ChickScared(there))
            if are_near(here, there) =>
        {
            Same
        }
        // There is only one boss, wherever it is.
        (BossArrived(_), BossArrived(_)) | (BossHurt(_), BossHurt(_)) => Same,
        _ if one == other => Same,
        (BossBlocked(_), BossBlocked(_)) | (Struck(_), Struck(_)) => Similar,
        (BombCrushed(here), BombCrushed(there)) if are_near(here, there) => {
            Similar
        }
        _ => Different,
    }
}

/// Compares two events on a field.
fn on_field(one: Event, other: Event) -> Similarity {
    use Event::*;
    match (one, other) {
        // Each press is predicted only once, so a second one is heard at once.
        (Detonated, Detonated) => Similar,
        (Killed(body, kind), Killed(other_body, other_kind))
            if kind == other_kind && are_near(body.cell, other_body.cell) =>
        {
            Same
        }
        (Cursed(bomber, _), Cursed(other, _)) if bomber == other => Same,
        _ if one == other => Same,
        (BombLaid(here), BombLaid(there))
        | (LineLaid(here), LineLaid(there))
        | (Exploded(here, _), Exploded(there, _))
        | (Kicked(here), Kicked(there))
        | (Punched(here), Punched(there))
        | (BombStopped(here), BombStopped(there))
        | (BombBounced(here), BombBounced(there))
        | (BombLanded(here), BombLanded(there))
        | (EnemyCame(here, _), EnemyCame(there, _))
        | (Hopped(here), Hopped(there))
            if are_near(here, there) =>
        {
            Similar
        }
        _ => Different,
    }
}

/// Whether a wrong guess can move an event from one cell to the other.
fn are_near(here: Cell, there: Cell) -> bool {
    here.distance(there) <= MAX_SHIFT
}

#[cfg(test)]
mod tests {
    use laberinto_rules::bomberman::Kind;
    use laberinto_rules::{Game, Setup};

    use super::*;

    #[test]
    fn an_enemy_killed_a_step_away_is_the_same_kill() {
        let game = battle::Battle::new(&Setup::default()).unwrap();
        let kill = |x| {
            let mut body = game.round().bombers()[0].body;
            body.cell.x = x;
            Event::Killed(body, Kind::Cog)
        };
        let similarities = [2, 9].map(|x| on_field(kill(1), kill(x)));
        assert_eq!(similarities, [Same, Different]);
    }

    #[test]
    fn the_next_bomb_and_the_next_press_are_only_similar() {
        let bomb = |x| Event::BombLaid(Cell::new(x, 1));
        let similarities = [1, 2, 9].map(|x| on_field(bomb(1), bomb(x)));
        assert_eq!(similarities, [Same, Similar, Different]);
        assert_eq!(on_field(Event::Detonated, Event::Detonated), Similar);
    }
}
