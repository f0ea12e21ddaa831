//! The keys that stop the clock, silence the game or throw it away.

use laberinto_arcade::Request;

use super::{QUIET, dial, play, playing};
use crate::support::SECOND;

#[test]
fn the_manual_and_the_pause_stop_every_timer_in_either_case() {
    for (key, place) in
        [("h", "Manual"), ("H", "Manual"), ("p", "Paused"), ("P", "Paused")]
    {
        let mut visit = playing("freeze=1", QUIET);
        play(&mut visit, "1 space wait:30");
        let before = (visit.lines(), visit.readout("clock"));
        visit.tap(key);
        visit.wait(20 * SECOND);
        assert_eq!(visit.place(), place);
        visit.tap(key);
        assert_eq!((visit.lines(), visit.readout("clock")), before);
        visit.wait(1);
        assert_eq!(visit.readout("clock"), before.1 - 1);
    }
}

#[test]
fn the_space_that_closes_a_screen_lays_no_bomb_but_the_next_does() {
    for key in ["p", "h", "r"] {
        let mut visit = playing("", QUIET);
        visit.tap(key);
        for _ in 0..SECOND {
            // A key that is kept down repeats.
            visit.hold("space");
            visit.wait(1);
        }
        assert_eq!(visit.place(), "Playing");
        assert_eq!(dial(&mut visit, "Bombs"), "1/1");
        play(&mut visit, "space space");
        assert_eq!(dial(&mut visit, "Bombs"), "0/1");
    }
}

#[test]
fn the_space_that_skips_a_card_lays_no_bomb() {
    let mut visit = playing("", QUIET);
    visit.tap("space");
    visit.wait_until(|visit| visit.shows("Stage 1"));
    play(&mut visit, "wait:20 space wait:5");
    assert_eq!(dial(&mut visit, "Bombs"), "1/1");
}

#[test]
fn d_sets_off_a_remote_bomb_in_either_case() {
    for key in ["d", "D"] {
        let mut visit = playing("detonator=1", QUIET);
        play(&mut visit, "3 space right:40 wait:200");
        assert_eq!(dial(&mut visit, "Bombs"), "0/1");
        play(&mut visit, key);
        assert_eq!(dial(&mut visit, "Bombs"), "1/1");
    }
}

#[test]
fn m_silences_music_and_blasts_and_brings_them_back_in_either_case() {
    for key in ["m", "M"] {
        let mut visit = playing("shield=1", QUIET);
        play(&mut visit, &format!("{key} wait:15"));
        let samples = play(&mut visit, "2 space wait:150");
        assert!(samples.iter().all(|&sample| sample == 0.0));
        visit.tap(key);
        assert!(visit.hears(SECOND / 2));
    }
}

#[test]
fn r_asks_first_in_either_case() {
    for key in ["r", "R"] {
        let mut visit = playing("", QUIET);
        play(&mut visit, &format!("{key} wait:60"));
        assert!(visit.shows("Restart the game?"));
        visit.tap("enter");
        assert_eq!((visit.place(), visit.game_tick()), ("Playing".into(), 1));
    }
}

#[test]
fn a_yes_restarts_the_game() {
    let mut visit = playing("", QUIET);
    visit.tap("r up enter");
    assert!(visit.shows("Stage 1"));
}

#[test]
fn q_leaves_at_once_in_either_case() {
    for key in ["q", "Q"] {
        let mut visit = playing("", QUIET);
        visit.tap(key);
        assert_eq!(visit.take_requests(), [Request::Quit]);
    }
}
