//! Measures how play feels on a line that is slow but never stalls.

use std::time::Duration;

use laberinto_net::protocol::{Command, Settings};
use laberinto_net::{Config, TICK};
use laberinto_rules::board::Direction;
use laberinto_rules::{Input, Random};

use super::referee::bombers;
use super::setups::{self, CORRIDORS};
use super::{Hands, Quality, World, seconds};

/// A world in which so many `devices`, each with one player and a line of this
/// `quality`, are a second into the first round of a match.
pub(crate) fn playing(
    settings: Settings,
    devices: usize,
    quality: Quality,
    seed: u64,
) -> World {
    let mut world = World::new(Config::default(), seed);
    world.quality = quality;
    world.host(settings, 1);
    world.run_until(seconds(9), |world| world[0].is_connected());
    for _ in 1..devices {
        world.join(1);
    }
    world.run_until(seconds(9), |world| {
        world[0].client.roster().members.len() == devices
    });
    world[0].client.command(Command::Start);
    world.run_until(seconds(20), |world| {
        let timeline = world[0].client.timeline();
        timeline.is_some_and(|it| it.confirmed().status().tick > 60)
    });
    world
}

/// Two players who can walk along their own corridors for hours.
pub(crate) fn in_corridors(quality: Quality, seed: u64) -> World {
    playing(setups::on_level("battle", CORRIDORS, ""), 2, quality, seed)
}

/// Makes the first player turn round so many `times`. Returns how many ticks
/// each turn took to show, where 0 would be the update that read the key.
pub(crate) fn own_move_delays(world: &mut World, times: usize) -> Vec<u32> {
    let mut random = Random::new(1);
    let turns = [Direction::Left, Direction::Right].into_iter().cycle();
    let delay = |direction| {
        world[0].hands = Hands::Holding(Input::NONE.holding(direction));
        let first = world[0].updates + 1;
        world.run_until(seconds(5), |world| {
            bombers(world[0].timeline().shown())[0].facing() == direction
        });
        let delay = world[0].updates - first;
        world.run(TICK * (20 + random.below(20)));
        delay
    };
    turns.take(times).map(delay).collect()
}

/// How the picture of one player has moved on.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pace {
    /// How many updates there were.
    pub(crate) updates: u32,
    /// In how many it stood still because nothing had come from the server.
    pub(crate) stalls: u32,
    /// In how many it waited for the server's clock.
    pub(crate) waits: u32,
    /// In how many it moved on by more than one tick.
    pub(crate) skips: u32,
    /// The most ticks that were predicted at once.
    pub(crate) deepest: u32,
}

/// Watches the first device for so much `time`. It must make one update a
/// frame.
pub(crate) fn pace(world: &mut World, time: Duration) -> Pace {
    let (mut pace, end) = (Pace::default(), world.now + time);
    while world.now < end {
        let (updates, shown) =
            (world[0].updates, world[0].timeline().shown_ticks());
        world.run_until(seconds(1), |world| world[0].updates > updates);
        let timeline = world[0].timeline();
        let (now, is_stalled) =
            (timeline.shown_ticks(), timeline.stalled_for() > 0);
        pace.updates += 1;
        pace.stalls += u32::from(is_stalled);
        pace.waits += u32::from(now == shown && !is_stalled);
        pace.skips += u32::from(now > shown + 1);
        pace.deepest = pace.deepest.max(now - timeline.confirmed_ticks());
    }
    pace
}
