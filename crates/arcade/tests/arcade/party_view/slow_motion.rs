//! The slow replay at the end of a round.

use laberinto_media::picture::{Canvas, Rect, Style};
use laberinto_rules::PauseKind::{Cleared, Hit, SlowMotion};
use laberinto_rules::{Input, TICKS_PER_SECOND};
use laberinto_views::bomberman::ART;

use super::{BOARD, BOMB, crop, on_field, on_level};
use crate::studio::Studio;

/// The first bomber, who has no team-mate, lays a bomb under himself beside a
/// soft wall.
fn doomed() -> Studio {
    let mut studio = on_field("", "     P*", "teams=1,2,2");
    studio.session.start_tape();
    studio.tick(&[BOMB]);
    studio
}

/// Lets `ticks` pass, and returns the board without the replay's bars.
fn board_after(studio: &mut Studio, ticks: u32) -> Vec<u32> {
    (0..ticks).for_each(|_| studio.tick(&[]));
    crop(&studio.frame(false), BOARD.inset(22))
}

/// How many `pixels` have the colour in the middle of a blast's arm.
fn fire(pixels: &[u32]) -> usize {
    let mut flame = Canvas::new(24, 24);
    flame.draw_styled(&ART.frames("flame.across")[2], 0, 0, Style::PLAIN);
    pixels
        .iter()
        .filter(|&&pixel| pixel == flame.pixels()[12 * 24 + 12])
        .count()
}

#[test]
fn the_deciding_blast_is_shown_again_slowly_and_marked_as_a_replay() {
    let mut studio = doomed();
    studio.until_pause(Hit);
    assert!(!studio.shows("Replay"));
    studio.until_pause(SlowMotion);
    let calm = fire(&board_after(&mut studio, 0));
    assert!(
        studio.shows("Replay") && studio.shows("Press Bomb to skip the rest")
    );
    assert_eq!(board_after(&mut studio, 10), board_after(&mut studio, 1));
    assert!(fire(&board_after(&mut studio, 45)) < calm + 100);
    assert!(fire(&board_after(&mut studio, 20)) > calm + 500);
    assert!(studio.has_played("slow-motion"));
}

#[test]
fn a_wall_that_the_blast_broke_stands_again_until_the_blast() {
    let mut studio = doomed();
    // In the close-up, this is the right half of the soft wall.
    let wall = Rect::new(306, BOARD.y + 140, 12, 30);
    studio.until_pause(SlowMotion);
    let standing = crop(&studio.frame(false), wall);
    board_after(&mut studio, 55);
    assert_eq!(crop(&studio.frame(false), wall), standing);
    board_after(&mut studio, 45);
    assert_ne!(crop(&studio.frame(false), wall), standing);
}

#[test]
fn the_replay_is_a_close_up_unless_the_victims_are_far_apart() {
    for (second, teams, is_close) in
        [(1, "teams=1,1,2,2", true), (3, "teams=1,2,2,1", false)]
    {
        let mut studio = on_field("", "PP", teams);
        let mut inputs = [BOMB, Input::NONE, Input::NONE, Input::NONE];
        inputs[second] = BOMB;
        studio.tick(&inputs);
        studio.until_pause(SlowMotion);
        let frame = studio.frame(false);
        let pairs = crop(&frame, BOARD.inset(22));
        let doubled = pairs.chunks(2).filter(|pair| pair[0] == pair[1]).count();
        assert_eq!(doubled == pairs.len() / 2, is_close);
    }
}

#[test]
fn a_press_skips_the_replay_but_not_the_verdict() {
    let mut studio = doomed();
    studio.until_pause(SlowMotion);
    (0..20).for_each(|_| studio.tick(&[]));
    assert!(studio.session.skip_pause());
    assert_eq!(studio.session.pause().unwrap().kind, Cleared);
    assert!(!studio.shows("Replay"));
}

#[test]
fn after_a_jump_the_replay_shows_nothing_from_before_the_jump() {
    let [mut jumped, mut straight] = [doomed(), doomed()];
    jumped.until_pause(Hit);
    jumped.session.seek(jumped.session.status().tick - 3);
    jumped.frame(false);
    jumped.until_pause(SlowMotion);
    let first = board_after(&mut jumped, 0);
    straight.until_pause(SlowMotion);
    assert_ne!(board_after(&mut straight, 0), first);
    assert!(fire(&board_after(&mut jumped, 76)) > fire(&first) + 500);
}

#[test]
fn the_replay_works_on_a_board_too_large_to_copy_in_every_tick() {
    let floor = format!("{:200}\n", "").repeat(100);
    let mut studio = on_level(&format!("#P{:198}\n{floor}#P", ""), "");
    studio.tick(&[Input::NONE, BOMB]);
    studio.until_pause(SlowMotion);
    let before = fire(&board_after(&mut studio, 0));
    assert!(fire(&board_after(&mut studio, 76)) > before + 300);
}

#[test]
fn the_gap_between_two_rounds_is_under_nine_seconds() {
    let mut studio = doomed();
    studio.until_pause(Hit);
    (0..9 * TICKS_PER_SECOND).for_each(|_| studio.tick(&[]));
    assert_eq!((studio.session.pause(), studio.round().number()), (None, 2));
}
