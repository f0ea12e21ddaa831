//! How the Toms behave on each level.

use laberinto_bots::Masher;
use laberinto_rules::board::{Body, CELL, Cell};
use laberinto_rules::tomjerry::{Event, Mood, Tom};
use laberinto_rules::{Game, Input};

use super::{TomJerry, walled};
use crate::support::SECOND;

/// The Toms can see Jerry from their basket.
const IN_SIGHT: &str = "
    ################
    .P            G#
    ## #############
    ##             #
    ################";
/// They cannot, nor from anywhere that they can go.
const OUT_OF_SIGHT: &str = "
    #########
    .P #   G#
    #########";

/// The longest stride in a tick that any Tom takes in the house on `level`.
fn fastest_stride(level: u32) -> u32 {
    let mut fastest = 0;
    for seed in 0..20 {
        let mut play = TomJerry::at_home(level, seed);
        while play.status().lives == 3 && play.status().tick < 30 * SECOND {
            let before = play.toms().to_vec();
            play.tick(Input::NONE);
            let strides =
                play.toms().iter().zip(before).map(|(now, before)| {
                    now.body.travelled.saturating_sub(before.body.travelled)
                });
            fastest = strides.fold(fastest, u32::max);
        }
    }
    fastest
}

fn bodies(play: &TomJerry) -> Vec<Body> {
    play.toms().iter().map(|tom| tom.body).collect()
}

#[test]
fn jerry_outruns_them_all_and_they_are_slow_at_first_and_fastest_at_last() {
    let mut play = TomJerry::on("#P .#");
    play.keys("right");
    let jerry = play.jerry().travelled;
    let [first, second, third, fourth] = [1, 2, 3, 4].map(fastest_stride);
    assert!(0 < first && 3 * first <= 2 * jerry, "{first} against {jerry}");
    assert!(first.max(second).max(third) < fourth && fourth < jerry);
}

#[test]
fn on_levels_one_and_three_they_go_the_same_way_whatever_jerry_does() {
    for (level, seed) in [(1, 0), (1, 1), (1, 2), (3, 0), (3, 1), (3, 2)] {
        let mut idle = TomJerry::at_home(level, seed);
        let mut busy = TomJerry::at_home(level, seed);
        for input in Masher::new(seed).take(30 * SECOND as usize) {
            idle.tick(Input::NONE);
            busy.tick(input);
            if idle.was_just_caught() || busy.was_just_caught() {
                break;
            }
            assert_eq!(bodies(&idle), bodies(&busy));
        }
    }
}

#[test]
fn with_jerry_in_full_view_they_prowl_on_level_one_and_are_puzzled_on_three() {
    for (level, mood) in [(1, Mood::Prowling), (3, Mood::Puzzled)] {
        let mut play = TomJerry::at_level(level, IN_SIGHT, 0);
        play.keys("wait:180");
        let felt = (0..play.toms().len()).map(|tom| Event::Felt(tom, mood));
        assert_eq!(play.history, Vec::from_iter(felt));
    }
}

#[test]
fn the_seed_decides_where_they_wander() {
    let after_a_while = |seed| {
        let mut play = TomJerry::at_home(3, seed);
        play.keys("wait:600");
        bodies(&play)
    };
    assert_eq!(after_a_while(1), after_a_while(1));
    assert_ne!(after_a_while(1), after_a_while(2));
}

#[test]
fn on_level_two_a_tom_who_sees_jerry_gives_warning_and_runs_him_down() {
    let mut play = TomJerry::at_level(2, IN_SIGHT, 0);
    play.wait_until(TomJerry::was_just_caught);
    play.history.retain(|event| matches!(event, Event::Felt(0, _)));
    let moods = [Mood::Spotting, Mood::Chasing, Mood::Pouncing];
    assert_eq!(play.history, moods.map(|mood| Event::Felt(0, mood)));
}

#[test]
fn on_level_two_they_do_not_see_through_a_wall() {
    let mut play = TomJerry::at_level(2, OUT_OF_SIGHT, 0);
    play.keys("wait:600");
    let felt = [0, 1, 2, 3].map(|tom| Event::Felt(tom, Mood::Prowling));
    assert_eq!(play.history, felt);
}

#[test]
fn on_level_two_they_do_not_see_through_a_flap() {
    let mut play = TomJerry::at_level(2, &walled(".P -   G#"), 0);
    play.wait_until(|play| play.moods().contains(&Mood::Spotting));
    let spotter = play.toms().iter().find(|tom| tom.mood == Mood::Spotting);
    assert_eq!(spotter.unwrap().body.cell.distance(play.jerry().cell), 2);
}

#[test]
fn on_level_two_turning_a_corner_or_two_shakes_them_off() {
    let mut play = TomJerry::at_level(2, IN_SIGHT, 0);
    play.wait_for(Event::Felt(0, Mood::Spotting));
    play.keys("right:9 down:18 right:40");
    play.wait_until(|play| play.moods()[0] == Mood::Puzzled);
    assert_eq!(play.status().lives, 3);
}

#[test]
fn on_level_four_they_hunt_him_down_unseen() {
    for seed in 0..20 {
        let mut play = TomJerry::at_home(4, seed);
        play.wait_until(|play| play.toms().iter().all(Tom::is_after_jerry));
        let ticks = play.wait_until(TomJerry::was_just_caught);
        assert!(ticks < 30 * SECOND, "seed {seed}");
    }
}

#[test]
fn on_level_four_some_aim_at_jerry_and_some_at_where_he_is_going() {
    let mut play = TomJerry::at_level(4, IN_SIGHT, 0);
    play.wait_until(|play| play.toms().iter().all(Tom::is_after_jerry));
    play.keys("left:10");
    let Cell { x, y } = play.jerry().cell;
    let aims = || play.toms().iter().map(|tom| tom.target);
    assert!(aims().any(|aim| aim == Cell::new(x, y)));
    assert!(aims().any(|aim| aim.x < x && aim.y == y));
}

#[test]
fn toms_who_set_out_from_one_basket_fall_into_single_file() {
    let corridor = walled(&format!(".P{}G#", " ".repeat(30)));
    let mut play = TomJerry::at_level(4, &corridor, 0);
    play.keys(&format!("wait:{}", 4 * SECOND));
    let mut places: Vec<i32> =
        bodies(&play).iter().map(|body| body.position().0).collect();
    places.sort_unstable();
    assert!(places.windows(2).all(|two| two[1] - two[0] > CELL), "{places:?}");
}

#[test]
fn in_the_house_no_two_hunters_share_a_cell_for_long() {
    for seed in 0..20 {
        let mut play = TomJerry::at_home(4, seed);
        let mut together = [[0; 6]; 6];
        while play.status().lives == 3 && play.status().tick < 30 * SECOND {
            let toms = bodies(&play);
            for (one, ticks) in together.iter_mut().enumerate() {
                for other in 0..one {
                    let shares = toms[one].cell == toms[other].cell;
                    ticks[other] = if shares { ticks[other] + 1 } else { 0 };
                    assert!(ticks[other] < SECOND, "seed {seed}");
                }
            }
            play.tick(Input::NONE);
        }
    }
}
