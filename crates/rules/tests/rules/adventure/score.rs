//! Points and medals.

use laberinto_rules::bomberman::adventure::StageResult;

use super::Trip;

/// Plays `keys` among frozen enemies, behind a shield.
fn after(settings: &str, row: &str, keys: &str) -> Trip {
    let settings = format!("freeze = 9\nshield = 9\nrange = 2\n{settings}");
    let mut trip = Trip::corridor(&settings, row);
    trip.keys(keys);
    trip
}

fn result(trip: &Trip) -> StageResult {
    trip.round().result().unwrap()
}

#[test]
fn each_further_kill_of_one_explosion_is_multiplied_by_one_more() {
    let trip = after("", "#1P11#X#", "space wait:120");
    assert_eq!(trip.score(), 100 + 200 + 300);
}

#[test]
fn a_kill_is_multiplied_by_the_bombs_in_its_chain() {
    let trip = after("bombs = 3", "#P    1#X#", &"space right:22 ".repeat(6));
    assert_eq!(trip.score(), 300);
}

#[test]
fn a_fast_clear_with_no_death_wins_three_medals_and_every_bonus() {
    let trip = after("par = 10", "#P1#", "space wait:120");
    let StageResult { medals, speed_bonus, .. } = result(&trip);
    assert!(medals.cleared && medals.under_par && medals.no_death);
    assert_eq!(speed_bonus, 17 * 50);
    assert_eq!(trip.score(), 100 + 1000 + speed_bonus + 2000);
}

#[test]
fn one_tick_over_the_par_time_loses_its_medal() {
    let is_under_par = |wait: u32| {
        let keys = format!("wait:{wait} space wait:120");
        result(&after("par = 3", "#P1#", &keys)).medals.under_par
    };
    assert_eq!([59, 60].map(is_under_par), [true, false]);
}

#[test]
fn a_lost_life_loses_the_medal_and_the_bonus_for_no_death() {
    let mut trip = Trip::corridor("freeze = 9", "#P  1#");
    trip.keys("space wait:120 right:30 space wait:120");
    let StageResult { medals, no_death_bonus, .. } = result(&trip);
    assert_eq!(
        (medals.cleared, medals.no_death, no_death_bonus),
        (true, false, 0)
    );
}

#[test]
fn a_stage_has_no_result_until_it_is_cleared() {
    assert_eq!(Trip::built_in(0).round().result(), None);
}
