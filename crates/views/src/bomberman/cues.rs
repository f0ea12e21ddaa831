//! Turns the events on a field into sounds and sparks.

use laberinto_media::picture::palette;
use laberinto_rules::board::{Body, Cell};
use laberinto_rules::bomberman::{Capsule, Event, Tile, Wall};
use laberinto_rules::{TICKS_PER_SECOND, Timer};

use super::ART;
use super::actors::{FADING_TICKS, PACE};
use super::kit::tile_name;
use super::panel::HURRY_SECONDS;
use super::world::World;
use crate::scene::{Burst, Camera, Gait, Show, seconds};

/// The clock ticks aloud when it has this many seconds left.
const LOUD_SECONDS: u32 = 10;
/// How long an enemy takes to die.
const DEATH_TICKS: u32 = 48;
/// How long the ring of a warp lasts.
const WARP_TICKS: u32 = 20;
/// A tile's label starts this many points above the tile, to clear the head of
/// whoever took it.
pub(super) const CAPTION_HEIGHT: i32 = 16;
/// The most frequent sound effects, each as variants that play in turn.
const SOUND_VARIANTS: [&[&str]; 3] = [
    &["blast", "blast.2", "blast.3"],
    &["crumble", "crumble.2", "crumble.3"],
    &["kill", "kill.2", "kill.3"],
];

/// The sparks of a blast.
pub(super) const EMBERS: Burst = Burst {
    count: 14,
    colours: &[palette::YELLOW, palette::ORANGE, palette::WHITE],
    speed: 3.4,
    gravity: 0.04,
    ticks: 26,
};
/// The sparks of a mega blast.
pub(super) const MEGA_EMBERS: Burst = Burst {
    count: 40,
    colours: &[palette::ICE, palette::LILAC, palette::WHITE],
    speed: 5.0,
    ..EMBERS
};
/// The debris of steel or stone. Soft walls use their world's colours.
pub(super) const SPLINTERS: Burst = Burst {
    count: 10,
    colours: &[palette::MIST, palette::WHITE, palette::SLATE],
    speed: 2.0,
    gravity: 0.16,
    ticks: 30,
};
/// The sparks that mark something good.
pub(super) const SPARKLE: Burst = Burst {
    count: 14,
    colours: &[palette::WHITE, palette::YELLOW, palette::LIME],
    speed: 1.9,
    gravity: 0.0,
    ticks: 24,
};
/// The smoke of a tile that has vanished or burnt.
pub(super) const PUFF: Burst = Burst {
    count: 10,
    colours: &[palette::MIST, palette::STEEL],
    speed: 1.2,
    gravity: -0.02,
    ticks: 22,
};
/// The dust of a bomb that is struck, or that strikes something.
pub(super) const DUST: Burst =
    Burst { count: 6, speed: 1.4, gravity: 0.0, ticks: 14, ..PUFF };

/// Starts the sounds and effects for the `events` of one tick, except for the
/// events that end a round.
pub(super) fn react_to_events(
    events: &[Event],
    world: &World,
    camera: &Camera,
    show: &mut Show,
) {
    let is_doubled =
        events.iter().any(|event| matches!(event, Event::Doubled(..)));
    for (index, &event) in events.iter().enumerate() {
        match event {
            // Enemies that come out of the same cell share one animation.
            Event::EnemyCame(..) if events[..index].contains(&event) => {
                continue;
            }
            Event::Killed(body, kind) if !is_doubled => {
                let point = camera.point(&body);
                show.effects.popup(kind.points(), point, palette::WHITE);
            }
            _ => {}
        }
        react_to(event, world, camera, show);
    }
}

/// Starts the sounds and effects for one `event` of a battle or an adventure,
/// where a burnt tile or door releases no enemies.
pub(super) fn react_without_swarms(
    event: Event,
    world: &World,
    camera: &Camera,
    show: &mut Show,
) {
    let event = match event {
        Event::TileBurnt(cell) => Event::TileVanished(cell),
        Event::DoorBurnt(_) => return,
        other => other,
    };
    react_to(event, world, camera, show);
}

/// Starts the sounds and effects for one `event`, with no popup for a kill.
fn react_to(event: Event, world: &World, camera: &Camera, show: &mut Show) {
    if let Some(name) = sound(event) {
        match SOUND_VARIANTS.into_iter().find(|variants| variants[0] == name) {
            Some(variants) => show.sound_in_turn(variants),
            None => show.sound(name),
        }
    }
    if let Some((cell, burst)) = sparks(event, world) {
        show.effects.burst(camera.middle(cell), burst);
    }
    match event {
        Event::Exploded(_, charge) => {
            show.effects.shake(if charge.mega { 18 } else { 6 })
        }
        Event::EnemyCame(cell, _) => {
            let frames = ART.frames("spawn");
            show.effects.clip(
                frames,
                camera.standing(camera.middle(cell), &frames[0]),
                24,
            );
        }
        Event::Killed(body, kind) => {
            let (frames, point) = (
                ART.frames(&format!("{}.death", kind.name())),
                camera.point(&body),
            );
            show.effects.clip(
                frames,
                camera.standing(point, &frames[0]),
                DEATH_TICKS,
            );
        }
        Event::TileTaken(cell, tile) => {
            let (x, y) = camera.middle(cell);
            show.effects.caption(tile_name(tile), (x, y - CAPTION_HEIGHT));
        }
        Event::Warped { from, to } => {
            for cell in [from, to] {
                let ring = ART.frames("warp");
                show.effects.clip(ring, camera.middle(cell), WARP_TICKS);
            }
        }
        Event::TileScattered { from, to } => {
            show.effects.toss(camera.middle(from), camera.middle(to))
        }
        Event::Doubled(cell, points) => show.effects.announce(
            "bomberman-doubled",
            points,
            camera.middle(cell),
        ),
        _ => {}
    }
}

/// Lets `gait` follow `body`, and plays its footsteps.
pub(super) fn play_footsteps(gait: &mut Gait, body: &Body, show: &mut Show) {
    let before = gait.follow(body);
    let footfall = body.travelled / (2 * PACE);
    if footfall != before / (2 * PACE) {
        show.sound(["step.0", "step.1"][footfall as usize % 2]);
    }
}

/// Warns that the `clock`, or one of the `effects`, is running out.
pub(super) fn play_timer_warnings(
    clock: Timer,
    effects: impl IntoIterator<Item = Timer>,
    show: &mut Show,
) {
    let left = clock.left();
    if (1..=LOUD_SECONDS * TICKS_PER_SECOND).contains(&left)
        && left.is_multiple_of(TICKS_PER_SECOND)
    {
        show.sound("tick");
    }
    if effects.into_iter().any(|timer| timer.left() == FADING_TICKS) {
        show.sound("fading");
    }
}

/// The name of the loop that plays under the music as the `clock` runs out.
pub(super) fn clockwork(clock: Timer) -> Option<&'static str> {
    let left = seconds(clock);
    let name =
        if left <= LOUD_SECONDS { "clockwork.fast" } else { "clockwork" };
    (1..=HURRY_SECONDS).contains(&left).then_some(name)
}

/// The name of the sound effect for `event`.
fn sound(event: Event) -> Option<&'static str> {
    Some(match event {
        Event::BombLaid(_) => "lay",
        Event::Detonated => "detonate",
        Event::Exploded(_, charge) if charge.mega => "blast.mega",
        Event::Exploded(..) => "blast",
        Event::SteelCracked(_) => "clank",
        Event::WallBroken(_, Wall::Steel(_)) => "steel",
        Event::WallBroken(..) => "crumble",
        Event::DoorUncovered(_) => "door",
        Event::TileAppeared(_) => "reveal",
        Event::TileTaken(_, Tile::Capsule(_)) => "capsule",
        Event::TileTaken(_, Tile::Kick) => "tile.kick",
        Event::TileTaken(_, Tile::Punch) => "tile.punch",
        Event::TileTaken(_, Tile::Pierce) => "tile.pierce",
        Event::TileTaken(_, Tile::Line) => "tile.line",
        Event::TileTaken(_, Tile::Skull) => "tile.skull",
        Event::TileTaken(..) => "tile",
        Event::TileVanished(_) => "vanish",
        Event::TileBurnt(_) | Event::DoorBurnt(_) => "swarm",
        Event::Killed(..) => "kill",
        Event::Doubled(..) => "double",
        Event::LastEnemyKilled => "last",
        Event::Used(Capsule::Freeze) => "freeze",
        Event::Used(Capsule::Shield) => "shield",
        Event::Used(_) => "arm",
        Event::Disarmed(_) => "disarm",
        Event::Lacked(_) => "empty",
        Event::Tunnelled => "tunnel",
        Event::Kicked(_) => "kick",
        Event::Punched(_) => "punch",
        Event::BombStopped(_) => "bomb-stop",
        Event::BombTurned(_) => "bomb-turn",
        Event::BombBounced(_) => "bounce",
        Event::BombLanded(_) => "land",
        Event::BombFizzled(_) => "fizzle",
        Event::LineLaid(_) => "line",
        Event::Warped { .. } => "warp",
        Event::Stunned(_) => "stun",
        Event::Cursed(..) => "curse",
        Event::BombEaten(_) => "bomb.eaten",
        Event::Hopped(_) => "locust.hop",
        _ => return None,
    })
}

/// The sparks that `event` throws, and from where.
fn sparks(event: Event, world: &World) -> Option<(Cell, Burst)> {
    Some(match event {
        Event::Exploded(cell, charge) => {
            (cell, if charge.mega { MEGA_EMBERS } else { EMBERS })
        }
        Event::WallBroken(cell, Wall::Soft) => {
            (cell, Burst { colours: world.debris, ..SPLINTERS })
        }
        Event::WallBroken(cell, _) | Event::SteelCracked(cell) => {
            (cell, SPLINTERS)
        }
        Event::TileTaken(cell, Tile::Skull) => {
            (cell, Burst { colours: &[palette::LILAC, palette::PLUM], ..PUFF })
        }
        Event::TileAppeared(cell) | Event::TileTaken(cell, _) => {
            (cell, SPARKLE)
        }
        Event::TileVanished(cell)
        | Event::TileBurnt(cell)
        | Event::BombEaten(cell)
        | Event::BombFizzled(cell) => (cell, PUFF),
        Event::Kicked(cell)
        | Event::Punched(cell)
        | Event::Hopped(cell)
        | Event::BombStopped(cell)
        | Event::BombBounced(cell)
        | Event::BombLanded(cell) => (cell, DUST),
        _ => return None,
    })
}
