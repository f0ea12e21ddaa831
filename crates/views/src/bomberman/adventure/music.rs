//! The adventure's music, and the jingles of its pauses.

use laberinto_rules::bomberman::adventure::{Adventure, Goal};
use laberinto_rules::{Game, Outcome, PauseKind};

use super::{has_beaten_boss, has_ending};
use crate::bomberman::SOUNDS;
use crate::bomberman::cues::clockwork;
use crate::bomberman::world::World;
use crate::scene::{Cue, Loops};

/// The sound to play when a pause of this `kind` begins.
pub(super) fn pause_cue(game: &Adventure, kind: PauseKind) -> Option<Cue> {
    Some(match kind {
        PauseKind::Ready if game.round().boss().is_some() => {
            Cue::Jingle("boss.intro")
        }
        PauseKind::Ready => Cue::Jingle("card"),
        PauseKind::Hit => Cue::Effect("hit"),
        PauseKind::Dying | PauseKind::Alarm => Cue::Jingle("died"),
        PauseKind::Countdown(_) => Cue::Effect("return"),
        // A boss has its own jingle, at the end of its fall.
        PauseKind::Cleared if !has_beaten_boss(game) => Cue::Jingle("cleared"),
        _ => return None,
    })
}

/// The music during play or during a `pause`. A living boss has its own.
pub(super) fn loops(game: &Adventure, pause: Option<PauseKind>) -> Loops {
    let round = game.round();
    let boss = round.boss().filter(|boss| boss.health > 0);
    let world = World::numbered(round.world());
    match pause {
        None | Some(PauseKind::Finale) if has_ending(game) => {
            Loops::music(&SOUNDS, "homecoming")
        }
        None if game.status().outcome == Outcome::Playing => {
            let music = boss.map_or(world.name, |boss| boss.kind.name());
            let is_timed = round.main_goal() != Goal::Survive;
            let ambience = clockwork(round.clock()).filter(|_| is_timed);
            Loops {
                ambience: ambience.and_then(|name| SOUNDS.tune(name)),
                ..Loops::music(&SOUNDS, music)
            }
        }
        _ => Loops::default(),
    }
}
