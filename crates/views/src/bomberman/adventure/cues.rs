//! Turns the events of an adventure into sounds and sparks.

use laberinto_media::picture::palette;
use laberinto_rules::bomberman::adventure::{Event, Goal, Round};
use laberinto_rules::bomberman::{self, Floor, Kind, Skill};

use super::boss_cues;
use crate::bomberman::ART;
use crate::bomberman::cues::{self, DUST, PUFF, SPARKLE, SPLINTERS};
use crate::bomberman::world::World;
use crate::scene::{Burst, Camera, Gait, Point, Show};

/// The leaves of a hedge.
const LEAVES: Burst = Burst {
    colours: &[palette::LIME, palette::GREEN, palette::FOREST],
    ..SPLINTERS
};
/// The sparks of a beacon.
const BLUE_SPARKS: Burst =
    Burst { colours: &[palette::WHITE, palette::ICE, palette::SKY], ..SPARKLE };
/// The feathers of a scared chick.
const FEATHERS: Burst =
    Burst { colours: &[palette::YELLOW, palette::WHITE], ..PUFF };
/// How far above its points the multiplier of a chain is shown, in points.
const MULTIPLIER_HEIGHT: i32 = 14;

/// Starts the sounds and effects for an `event` of `round`.
pub(super) fn react_to(
    event: Event,
    round: &Round,
    camera: &Camera,
    show: &mut Show,
) {
    if let Some(name) = sound(event, round) {
        show.sound_once(name);
    }
    if let Some((point, burst)) = sparks(event, round, camera) {
        show.effects.burst(point, burst);
    }
    animate(event, round, camera, show);
    if let Some(boss) = round.boss() {
        boss_cues::react_to(event, boss, camera, show);
    }
}

/// Starts the dust and the warnings that the state of `round` calls for, after
/// a tick with these `events`.
pub(super) fn follow(
    events: &[Event],
    round: &Round,
    camera: &Camera,
    show: &mut Show,
) {
    if let Some(boss) = round.boss() {
        boss_cues::follow(boss, camera, show);
    }
    let shields = round.bombers().iter().map(|bomber| bomber.shield);
    // The shield of a bomber who has just been freed starts at its warning.
    let is_freed = events.iter().any(|event| matches!(event, Event::Freed(_)));
    let timers = shields.filter(|_| !is_freed).chain([round.freeze()]);
    cues::play_timer_warnings(round.clock(), timers, show);
}

/// Lets the `gaits` follow the bombers. Only a lone bomber's `footsteps` are
/// heard, and not those that he takes again after a rollback.
pub(super) fn follow_bombers(
    gaits: &mut [Gait],
    footsteps: &mut Gait,
    round: &Round,
    show: &mut Show,
) {
    for (gait, bomber) in gaits.iter_mut().zip(round.bombers()) {
        gait.follow(&bomber.body);
    }
    if let [bomber] = round.bombers()
        && !(show.is_online && footsteps.is_just_ahead_of(&bomber.body))
    {
        cues::play_footsteps(footsteps, &bomber.body, show);
    }
}

/// Whether any bomber of `round` still stands.
fn is_anybody_standing(round: &Round) -> bool {
    round.bombers().iter().any(|bomber| bomber.is_alive)
}

/// The name of the sound effect for `event`, unless the story has one for it.
fn sound(event: Event, round: &Round) -> Option<&'static str> {
    Some(match event {
        Event::Field(bomberman::Event::Killed(_, kind)) => {
            match kind.skill()? {
                Skill::Leaves(Kind::Cog, _) => "armour.broken",
                Skill::Leaves(..) => "enemy.split",
                _ => return None,
            }
        }
        Event::Scored { multiplier: 2.., .. } => "double",
        Event::HedgeGrew(_) => "hedge.grown",
        Event::FloorWarned(Floor::Press(_)) => "press.warning",
        Event::FloorWarned(_) => "lava.warning",
        Event::FloorStruck(Floor::Press(_)) => "press.slam",
        Event::FloorStruck(_) => "lava.rise",
        Event::BombCrushed(_) => "bomb.crushed",
        Event::BeaconLit(_) => "beacon.lit",
        Event::ChickFollowed(_) => "chick.follows",
        Event::ChickScared(_) => "chick.scared",
        Event::ChickSaved(_) => "chick.saved",
        // The last enemy and the last goal have sounds of their own.
        Event::GoalMet(goal)
            if goal != Goal::Enemies && !round.is_cleared() =>
        {
            "goal.met"
        }
        Event::Joined(_) => "player.joined",
        Event::Fell(_) if is_anybody_standing(round) => "bubble.trapped",
        Event::Freed(_) => "bubble.freed",
        Event::BubbleBurst(_) => "bubble.pop",
        _ => return None,
    })
}

/// The sparks that `event` throws, and from where.
fn sparks(
    event: Event,
    round: &Round,
    camera: &Camera,
) -> Option<(Point, Burst)> {
    let (cell, burst) = match event {
        Event::HedgeGrew(cell) => (cell, LEAVES),
        Event::Field(bomberman::Event::WallBroken(cell, _))
            if round.field().floor(cell) == Floor::Roots =>
        {
            (cell, LEAVES)
        }
        Event::BombCrushed(cell) => (cell, PUFF),
        Event::BeaconLit(cell) => (cell, BLUE_SPARKS),
        Event::ChickScared(cell) => (cell, FEATHERS),
        Event::ChickFollowed(cell) | Event::ChickSaved(cell) => (cell, SPARKLE),
        Event::Joined(number) | Event::Freed(number) => {
            (round.bombers()[number].body.cell, SPARKLE)
        }
        _ => return None,
    };
    Some((camera.middle(cell), burst))
}

/// Starts the animations, the popups and the shakes for `event`.
fn animate(event: Event, round: &Round, camera: &Camera, show: &mut Show) {
    let bomber = |number: usize| camera.point(&round.bombers()[number].body);
    match event {
        Event::Field(event) => {
            let world = World::numbered(round.world());
            cues::react_without_swarms(event, world, camera, show);
        }
        Event::Scored { cell, points, multiplier } => {
            let (x, y) = camera.middle(cell);
            let colour =
                if multiplier > 1 { palette::YELLOW } else { palette::WHITE };
            show.effects.popup(points, (x, y), colour);
            if multiplier > 1 {
                let above = (x, y - MULTIPLIER_HEIGHT);
                show.effects.announce("adventure-chain", multiplier, above);
            }
        }
        Event::FloorStruck(floor @ Floor::Press(_)) => {
            let is_struck = |&cell: &_| round.field().floor(cell) == floor;
            for (x, y) in
                camera.cells().filter(is_struck).map(|cell| camera.middle(cell))
            {
                show.effects.burst(
                    (x, y + 10),
                    Burst { count: 12, speed: 2.2, ..DUST },
                );
            }
        }
        Event::ChickSaved(cell) => {
            let frames = ART.frames("chick.cheer");
            let point = camera.standing(camera.middle(cell), &frames[0]);
            show.effects.clip(frames, point, 36);
        }
        Event::Fell(_) => show.effects.shake(14),
        Event::Freed(number) => {
            let (x, y) = bomber(number);
            show.effects.clip(ART.frames("bubble.pop"), (x, y - 5), 18);
        }
        Event::Joined(number) | Event::BubbleBurst(number) => {
            show.effects.clip(ART.frames("warp"), bomber(number), 30);
        }
        Event::Cleared => {
            for number in 0..round.bombers().len() {
                show.effects.burst(bomber(number), SPARKLE);
            }
        }
        _ => {}
    }
}
