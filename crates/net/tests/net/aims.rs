//! How play feels. The time is virtual, so these figures never vary.

use laberinto_net::TICK;

use crate::simulation::steady::{in_corridors, own_move_delays, pace};
use crate::simulation::{Quality, Way, World, millis, seconds};

/// The most ticks from a key press until its move is shown.
const AIM: u32 = 3;

fn slowest_move(world: &mut World, moves: usize) -> u32 {
    own_move_delays(world, moves).into_iter().max().unwrap()
}

#[test]
fn an_own_move_shows_within_three_ticks_at_any_round_trip_up_to_250_ms() {
    for round_trip in [0, 20, 50, 100, 150, 200, 250] {
        for jitter in [0, 30] {
            let mut world = in_corridors(Quality::new(round_trip, jitter), 1);
            assert!(slowest_move(&mut world, 30) <= AIM, "{round_trip} ms");
        }
    }
}

#[test]
fn no_client_stalls_at_150_ms_with_30_ms_of_jitter() {
    for (seed, rate) in [(1, 1.0), (2, 1.001), (3, 0.999)] {
        let mut world = in_corridors(Quality::new(150, 30), seed);
        world[0].clock_rate = rate;
        let pace = pace(&mut world, seconds(60));
        assert_eq!(pace.stalls, 0);
        assert!(pace.waits + pace.skips < pace.updates / 100, "{pace:?}");
    }
}

#[test]
fn the_picture_stays_smooth_on_a_line_too_slow_to_predict_all_of() {
    for round_trip in [330, 400, 600] {
        let mut world = in_corridors(Quality::new(round_trip, 30), 1);
        let pace = pace(&mut world, seconds(20));
        assert!(
            pace.stalls + pace.skips < pace.updates / 50,
            "{round_trip}: {pace:?}"
        );
    }
}

#[test]
fn an_own_move_shows_quickly_again_just_after_any_stall_or_sleep() {
    let troubles: [fn(&mut World); 4] = [
        |world| world.stalled_until = world.now + millis(1300),
        |world| world[0].line.stall(&[Way::Up], millis(1300)),
        |world| world[0].line.stall(&[Way::Down], millis(1300)),
        // The device's clock is set on, as if it had run during a sleep.
        |world| world[0].clock += seconds(1),
    ];
    for (number, trouble) in troubles.into_iter().enumerate() {
        let mut world = in_corridors(Quality::new(100, 10), 1);
        trouble(&mut world);
        world.run(millis(1600));
        assert!(slowest_move(&mut world, 8) <= AIM, "trouble {number}");
    }
}

#[test]
fn few_inputs_are_late_whatever_the_frame_rate_and_the_clock() {
    for (frames, rate) in [(60, 1.0), (30, 1.0), (144, 0.99), (50, 1.01)] {
        let mut world = in_corridors(Quality::new(150, 30), 1);
        (world[0].frame_time, world[0].clock_rate) = (TICK * 60 / frames, rate);
        own_move_delays(&mut world, 100);
        let tap = &world[0].line.0.borrow().tap;
        assert!(tap.late_inputs * 20 <= tap.inputs, "{}", tap.late_inputs);
    }
}
