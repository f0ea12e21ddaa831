//! The course of a bomb, as the rules predict it for a bot.

use laberinto_rules::board::Direction::Right;
use laberinto_rules::bomberman::{Bomb, Motion};

use super::Match;

/// The columns that the first bomb will touch, with `true` for a bounce.
fn course(play: &Match, motion: fn(Bomb) -> Motion) -> Vec<(i32, bool)> {
    let (field, bombers) = (play.field(), play.round().bombers());
    let bomb = field.bombs()[0];
    let course = field.course(motion(bomb), bombers, bomb.fuse.left());
    course.iter().map(|point| (point.cell.x, point.is_bounce)).collect()
}

#[test]
fn a_kick_goes_where_it_was_predicted() {
    let mut play = Match::corridor("kick = 1", "# P @#@  P#");
    play.keys("space left:15");
    let course = course(&play, |bomb| Motion::Kicked(bomb, Right));
    assert_eq!(course, [2, 3, 6, 7, 8].map(|column| (column, false)));
    play.keys("right:2 wait:110");
    assert_eq!(play.blasts(), [(8, 1)]);
}

#[test]
fn a_punch_bounces_where_it_was_predicted() {
    let mut play = Match::corridor("punch = 1", "# P ##P  #");
    play.keys("space left:15 right");
    let course = course(&play, |bomb| Motion::Punched(bomb, Right));
    assert_eq!(course, [(5, true), (6, true), (7, false)]);
    play.keys("d wait:110");
    assert_eq!(play.blasts(), [(7, 1)]);
}

#[test]
fn a_carried_bomb_is_followed_until_its_fuse_ends() {
    let mut play = Match::corridor("", "#P>>>>>>>>#P#");
    play.keys("right:12 space left:30");
    let (end, _) = course(&play, Motion::Lying).pop().unwrap();
    play.keys("wait:100");
    assert_eq!(play.blasts(), [(end, 1)]);
    assert_eq!(end, 6);
}
