//! Music, the mute key, and a speaker that nobody listens to.

use crate::pacman::{self, CORRIDOR};
use crate::support::{SECOND, TICK_SAMPLES, Visit};

#[test]
fn m_gives_exact_silence_on_every_screen_and_then_the_sound_again() {
    let mut visit = Visit::menu();
    for next in ["enter", "enter", "p", "h", ""] {
        visit.tap("m");
        visit.listen(SECOND / 4);
        visit.tap("down up");
        let samples = visit.listen(SECOND / 2);
        assert!(samples.iter().all(|&sample| sample == 0.0));
        visit.tap("M");
        assert!(visit.hears(SECOND / 4), "on {}", visit.place());
        visit.tap(next);
    }
}

#[test]
fn a_muted_launch_is_silent_from_its_first_sample_and_shows_so() {
    let mut visit = Visit::launch(|launch| launch.muted = true);
    assert!(visit.pixels() != Visit::menu().pixels());
    assert!(!visit.hears(SECOND));
}

#[test]
fn music_plays_on_unbroken_whatever_the_ticks_and_the_buffers() {
    let heard = Visit::menu().listen(2 * SECOND);
    let mut visit = Visit::menu();
    visit.wait(1);
    let mut unticked = vec![0.0; heard.len()];
    unticked.chunks_mut(333).for_each(|part| visit.speaker().fill(part));
    assert!(heard == unticked);
    let is_audible = |part: &[f32]| part.iter().any(|level| level.abs() > 0.01);
    assert!(heard.chunks(20 * TICK_SAMPLES).all(is_audible));
}

#[test]
fn the_music_of_a_game_waits_under_a_pause_or_the_manual() {
    for key in ["p", "h"] {
        let mut visit = pacman::playing(CORRIDOR);
        visit.tap(key);
        visit.listen(3 * SECOND);
        assert!(!visit.hears(SECOND), "under {}", visit.place());
        visit.tap(key);
        visit.listen(SECOND);
        assert!(visit.hears(SECOND));
    }
}

#[test]
fn a_game_plays_to_its_end_with_nobody_taking_samples() {
    let mut visit = pacman::playing(CORRIDOR);
    visit.tap("right");
    visit.wait_for("Congratulations!");
    let samples = visit.listen(SECOND);
    assert!(samples.iter().all(|sample| sample.abs() <= 0.5));
}

#[test]
fn a_host_can_discard_the_effects_that_it_had_no_device_for() {
    let heard = |taps: &str, discards: bool| {
        let mut visit = Visit::menu();
        visit.tap(taps);
        if discards {
            visit.speaker().stop_effects();
        }
        visit.listen(SECOND / 4)
    };
    assert!(heard("right left", false) != heard("", false));
    assert!(heard("right left", true) == heard("", false));
}
