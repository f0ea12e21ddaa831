//! How online play feels, and what it costs: `cargo bench -p laberinto-net`.
//!
//! The network is simulated, so only the figures of processor time vary from
//! run to run. Give it `costs` to print those alone.

// The tests use all of it, and this program uses a part.
#[allow(dead_code, unused_imports)]
#[path = "../tests/simulation/mod.rs"]
mod simulation;

use std::hint::black_box;
use std::time::{Duration, Instant};

use laberinto_bots::Strength;
use laberinto_net::protocol::Settings;
use laberinto_play::{Seat, Session};
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::{Input, TICKS_PER_SECOND};

use simulation::setups::{mode, setup};
use simulation::steady::{in_corridors, own_move_delays, pace, playing};
use simulation::{Hands, Noticed, Quality, Screen, World, millis, seconds};

/// The options of the Party preset, with the longest match.
const PARTY: &str = "items=party revenge=on wins=5 time=120";
/// An arena for eight.
const LARGE_ARENA: u32 = 9;
/// How many ticks are rolled back.
const ROLLBACK: usize = 15;
/// The bytes of the IPv4 and TCP headers of one packet, with timestamps.
const PACKET_HEADERS: f64 = 52.0;
/// The bytes of a short WebSocket frame's header, from a client and to it.
const FRAME_HEADERS: [f64; 2] = [6.0, 2.0];

/// Prints tables in Markdown.
fn main() {
    if !std::env::args().any(|word| word == "costs") {
        print_feel();
        print_traffic();
    }
    print_rollback();
    print_rejoining();
}

/// Prints how soon a player sees his own move, and how steady his picture is.
fn print_feel() {
    println!(
        "| Round trip | Jitter | Own move, mean | Worst | Late inputs \
        | Stalls | Waits | Skips | Deepest prediction |"
    );
    println!("|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    let lines = [0, 50, 100, 150, 200, 250, 300, 400, 600].map(|it| (it, 30));
    for (round_trip, jitter) in
        [(0, 0), (250, 0)].into_iter().chain(lines).chain([(150, 60)])
    {
        let mut world = in_corridors(Quality::new(round_trip, jitter), 1);
        // Two quartz clocks may differ by this much.
        world[0].clock_rate = 1.0001;
        let delays = own_move_delays(&mut world, 1000);
        let tap = world[0].line.0.borrow().tap.clone();
        let pace = pace(&mut world, seconds(600));
        println!(
            "| {round_trip} ms | ±{jitter} ms | {:.1} | {} | {:.1}% | {} | {} \
            | {} | {} |",
            f64::from(delays.iter().sum::<u32>()) / delays.len() as f64,
            delays.iter().max().unwrap_or(&0),
            100.0 * f64::from(tap.late_inputs) / f64::from(tap.inputs),
            pace.stalls,
            pace.waits,
            pace.skips,
            pace.deepest,
        );
    }
}

/// A party battle of eight, in which so many `devices` have one seat each.
fn party(devices: usize, quality: Quality) -> World {
    let setup = setup("battle", PARTY, None).at_stage(LARGE_ARENA);
    let settings =
        Settings::new(mode("battle"), &setup.with_players(8).seeded(1));
    playing(settings, devices, quality, 1)
}

/// Prints the bytes that one of eight players sends and gets in a second.
fn print_traffic() {
    let mut world = party(8, Quality::new(150, 30));
    for (seed, device) in (0..).zip(&mut world.devices) {
        device.hands = Hands::mashing(seed, 10);
    }
    let traffic = |world: &World| {
        let tap = &world[0].line.0.borrow().tap;
        [tap.up, tap.down].map(|it| [it.messages as f64, it.bytes as f64])
    };
    let before = traffic(&world);
    world.run(seconds(120));
    assert!(world[0].client.roster().is_playing, "the match ended early");
    let after = traffic(&world);
    let rate =
        |way: usize, of: usize| (after[way][of] - before[way][of]) / 120.0;
    println!(
        "\n| A second | Messages | Bytes | With WebSocket | With TCP/IP \
        | With an acknowledgement of every packet |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    for (way, name) in ["Sent", "Received"].into_iter().enumerate() {
        let (messages, bytes) = (rate(way, 0), rate(way, 1));
        let framed = bytes + messages * FRAME_HEADERS[way];
        let packets = framed + messages * PACKET_HEADERS;
        println!(
            "| {name} | {messages:.0} | {bytes:.0} | {framed:.0} \
            | {packets:.0} | {:.0} |",
            packets + rate(1 - way, 0) * PACKET_HEADERS,
        );
    }
}

/// Prints the cost of a rollback from each tick on each arena for eight. Each
/// is timed three times and the best counts, which leaves out other programs.
fn print_rollback() {
    let (mut rollbacks, mut plain) = (Vec::new(), Duration::ZERO);
    for stage in 1..=Battle::ARENAS {
        let setup =
            setup("battle", PARTY, None).with_players(8).at_stage(stage);
        let mut session = mode("battle").start(&setup).expect("an arena");
        if session.seats().len() < 8 {
            continue;
        }
        let inputs = play_bots(session.clone());
        (0..8).for_each(|seat| session.set_seat(seat, Seat::Remote));
        let mut peer = session.clone();
        session.start_tape();
        for ahead in inputs.windows(ROLLBACK) {
            let roll_back = || {
                let mut prediction = session.prediction();
                ahead.iter().for_each(|inputs| _ = prediction.step(inputs));
                black_box(prediction);
            };
            rollbacks.push(
                time(roll_back).min(time(roll_back)).min(time(roll_back)),
            );
            let step_plainly = |_| {
                let mut copy = peer.clone();
                time(|| ahead.iter().for_each(|inputs| _ = copy.step(inputs)))
            };
            plain += (0..3).map(step_plainly).min().unwrap_or_default();
            session.step(&ahead[0]);
            peer.step(&ahead[0]);
        }
    }
    let count = rollbacks.len() as u32;
    let mean = rollbacks.iter().sum::<Duration>() / count;
    let plain = plain / count;
    println!("\n| Rollbacks | Mean | Worst | 15 plain steps | Ratio |");
    println!("|--:|--:|--:|--:|--:|");
    println!(
        "| {count} | {mean:.1?} | {:.1?} | {plain:.1?} | {:.2} |",
        rollbacks.iter().max().copied().unwrap_or_default(),
        mean.div_duration_f64(plain),
    );
}

/// The inputs of strong bots in the first three minutes of `session`.
fn play_bots(mut session: Session) -> Vec<Vec<Input>> {
    session.set_seat(0, Seat::Bot(Strength::Strong));
    let step = |_| session.step(&[]).then(|| session.last_inputs().to_vec());
    (0..180 * TICKS_PER_SECOND).map_while(step).collect()
}

/// Prints the time from a reload, ten minutes into a match of eight, until the
/// server gives the player his seat back. The simulated time has the network
/// and the waits for frames, and the processor's time is added to it.
fn print_rejoining() {
    println!(
        "\n| Round trip | Bandwidth | Received | Network and frames \
        | Processor | Together |"
    );
    println!("|--:|--:|--:|--:|--:|--:|");
    let received = |world: &World| world[0].line.0.borrow().tap.down.bytes;
    let mut world = party(1, Quality::default());
    world[0].screen = Screen::Hidden;
    world.run(seconds(600));
    for (round_trip, megabits) in [(20, 20), (150, 20), (150, 5), (250, 2)] {
        let byte_time = Duration::from_nanos(8000 / megabits);
        world[0].line.0.borrow_mut().quality =
            Quality { byte_time, ..Quality::new(round_trip, round_trip / 5) };
        world[0].line.cut(Noticed::BY_BOTH);
        world[0].screen = Screen::Frozen;
        world.run(millis(500));
        world[0].screen = Screen::Visible;
        let next = world[0].updates + 1;
        world.run_until(seconds(2), |world| world[0].updates >= next);
        world[0].reload();
        let (busy, before) = (world[0].busy, received(&world));
        let waited = world.run_until(seconds(20), |world| {
            world[0].is_connected()
                && !world[0].member().is_away
                && world[0].client.timeline().is_some()
        });
        let timeline = world[0].timeline();
        assert!(timeline.confirmed_ticks() > 36_000 && !timeline.is_over());
        let busy = world[0].busy - busy;
        println!(
            "| {round_trip} ms | {megabits} Mbit/s | {} kB | {waited:.2?} \
            | {busy:.0?} | {:.2?} |",
            (received(&world) - before) / 1000,
            waited + busy,
        );
    }
}

/// How long `work` takes.
fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}
