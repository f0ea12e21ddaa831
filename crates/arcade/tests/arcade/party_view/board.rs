//! Floors, moving bombs, curses, riders and labels on the board.

use std::collections::BTreeSet;

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::Input;
use laberinto_rules::board::Direction::{Down, Left, Right, Up};
use laberinto_rules::bomberman::CurseKind;
use laberinto_views::bomberman::CAST;

use super::{BOARD, BOMB, DETONATE, crop, held, on_field, square};
use crate::studio::Studio;

/// The first bomber takes the tile under the wall on his right. He must have
/// a shield. He stops as soon as he has it.
fn dig_up_tile(studio: &mut Studio) {
    studio.play(1, BOMB);
    studio.play(155, Input::NONE);
    take_tile(studio);
}

/// The first bomber walks right until he has the only tile.
fn take_tile(studio: &mut Studio) {
    assert_eq!(studio.round().field().pickups().len(), 1);
    let is_taken =
        |studio: &Studio| studio.round().field().pickups().is_empty();
    studio.until(held(Right), is_taken);
}

/// The first bomber lays a bomb, steps off it to the right, and turns back.
fn face_own_bomb(studio: &mut Studio) {
    studio.play(1, BOMB);
    studio.play(20, held(Right));
    studio.play(2, held(Left));
}

#[test]
fn each_floor_shows_which_way_it_goes() {
    let mut studio = on_field("", "P ^<V>A(Y)", "");
    let ways = ["up", "left", "down", "right"];
    for (x, way) in (3..).zip(ways) {
        assert!(
            studio.find(&format!("conveyor.{way}"), square(x, 3)).is_some()
        );
        assert!(
            studio.find(&format!("arrow.{way}"), square(x + 4, 3)).is_some()
        );
    }
}

#[test]
fn the_holes_of_a_pair_look_alike_and_unlike_the_other_pairs() {
    let mut studio = on_field("", "P @&$??$&@", "");
    for (pair, shape) in (0..).zip(["round", "diamond", "square", "cross"]) {
        for x in [3 + pair, 10 - pair] {
            assert!(
                studio.find(&format!("hole.{shape}"), square(x, 3)).is_some()
            );
        }
    }
}

#[test]
fn a_conveyor_moves_unless_the_player_wants_less_motion() {
    for is_calm in [false, true] {
        let mut studio = on_field("", "P >", "");
        studio.is_calm = is_calm;
        let before = crop(&studio.frame(false), square(3, 3));
        studio.play(5, Input::NONE);
        assert_eq!(crop(&studio.frame(false), square(3, 3)) == before, is_calm);
    }
}

#[test]
fn ice_is_bright_but_in_high_contrast_it_is_dark_and_still_shows() {
    let mut studio = on_field("", "P :", "");
    let mut blue = |is_high_contrast, x| {
        let pixels = crop(&studio.frame(is_high_contrast), square(x, 3));
        pixels.iter().map(|pixel| pixel & 255).sum::<u32>() / (24 * 24)
    };
    assert!(blue(false, 3) > 220);
    assert!((blue(true, 5) + 30..140).contains(&blue(true, 3)));
}

#[test]
fn a_conveyor_is_lighter_than_a_bomb_but_in_high_contrast_it_is_dark() {
    let mut studio = on_field("", "P >", "");
    let mut green = |is_high_contrast, x| {
        let pixels = crop(&studio.frame(is_high_contrast), square(x, 3));
        pixels.iter().map(|pixel| pixel >> 8 & 255).sum::<u32>() / (24 * 24)
    };
    assert!(green(false, 3) > 100);
    assert!((green(true, 5) + 5..50).contains(&green(true, 3)));
}

#[test]
fn a_kicked_bomb_is_drawn_between_cells_and_is_heard_to_stop() {
    let mut studio = on_field("kick = 1", "       P", "");
    face_own_bomb(&mut studio);
    studio.until(held(Left), |studio| studio.has_played("kick"));
    studio.play(18, Input::NONE);
    let mut column = || {
        studio.play(1, Input::NONE);
        studio.find("bomb", BOARD).unwrap().0
    };
    assert_eq!(column() - column(), 4);
    studio.until(Input::NONE, |studio| studio.has_played("bomb-stop"));
}

#[test]
fn a_punched_bomb_flies_round_the_edge_above_the_mark_of_its_landing() {
    let mut studio = on_field("punch = 1", "P", "");
    face_own_bomb(&mut studio);
    studio.play(8, held(Left));
    let floor = crop(&studio.frame(false), square(19, 3));
    studio.play(1, DETONATE);
    assert!(studio.has_played("punch"));
    let marked = crop(&studio.frame(false), square(19, 3));
    assert!(
        marked.contains(&palette::RED.0) && !floor.contains(&palette::RED.0)
    );
    studio.play(14, Input::NONE);
    let (x, y) = studio.find("bomb", BOARD).unwrap();
    assert!(x > 480 && y < square(19, 3).y, "{x}, {y}");
    studio.until(Input::NONE, |studio| studio.has_played("land"));
}

#[test]
fn kicked_and_punched_bombs_are_half_way_between_two_ticks() {
    for (power, press) in [("kick = 1", Input::NONE), ("punch = 1", DETONATE)] {
        let mut studio = on_field(power, "         P", "");
        face_own_bomb(&mut studio);
        studio.play(8, held(Left));
        studio.play(1, press);
        studio.play(8, Input::NONE);
        let [before, between, now] =
            [(0, 1.0), (1, 0.5), (0, 1.0)].map(|(steps, phase)| {
                studio.play(steps, Input::NONE);
                studio.phase = Some(phase);
                studio.find("bomb", BOARD).unwrap().0
            });
        assert!(before > between && between > now, "{power}");
    }
}

#[test]
fn a_bomber_whom_a_bomb_hits_sees_stars() {
    let mut studio = on_field("punch = 1", "  P  P", "");
    studio.tick(&[Input::NONE, BOMB]);
    for (ticks, input) in [(20, held(Right)), (12, held(Left)), (1, DETONATE)] {
        (0..ticks).for_each(|_| studio.tick(&[Input::NONE, input]));
    }
    let head = square(3, 2);
    assert_eq!(studio.find("stars", head), None);
    studio.until(Input::NONE, |studio| studio.has_played("stun"));
    studio.play(20, Input::NONE);
    assert!(studio.find("stars", head).is_some());
}

#[test]
fn only_a_piercing_bomb_has_spikes() {
    let mut studio = on_field("shield = 1", "PN", "");
    studio.play(1, BOMB);
    assert_eq!(studio.find("spikes", BOARD), None);
    dig_up_tile(&mut studio);
    studio.play(1, BOMB);
    assert!(studio.find("spikes", BOARD).is_some());
    assert!(studio.has_played("tile.pierce"));
}

#[test]
fn each_curse_has_its_own_badge_on_the_bomber_and_its_name_on_his_card() {
    let mut seen = BTreeSet::new();
    for seed in 0..30 {
        let setup = on_field("shield = 1", "PC", "").session.setup().clone();
        let mut studio = Studio::new("bomberman battle", &setup.seeded(seed));
        dig_up_tile(&mut studio);
        let name = match studio.round().bombers()[0].curse.unwrap().kind {
            CurseKind::Slow => "slow",
            CurseKind::Fast => "fast",
            CurseKind::Reversed => "reversed",
            CurseKind::NoBombs => "no-bombs",
            _ => "auto-bombs",
        };
        if seen.insert(name) {
            let badge = format!("curse.{name}");
            assert!(studio.find(&badge, square(2, 2).inset(-12)).is_some());
            assert!(studio.shows(&studio.texts.get(&format!("battle-{name}"))));
        }
    }
    assert_eq!(seen.len(), CurseKind::ALL.len());
}

#[test]
fn the_bar_under_a_curse_shrinks_as_it_runs_out() {
    let mut studio = on_field("shield = 9", "PC", "");
    dig_up_tile(&mut studio);
    let mut bar_after = |ticks| {
        studio.play(ticks, Input::NONE);
        let pixels = crop(&studio.frame(false), square(2, 2).inset(-12));
        pixels.iter().filter(|&&pixel| pixel == palette::PINK.0).count()
    };
    assert!(bar_after(60) >= bar_after(480) + 18);
}

#[test]
fn a_warp_is_seen_at_both_holes() {
    let mut studio = on_field("", "P@      @", "");
    studio.until(held(Right), |studio| studio.has_played("warp"));
    studio.play(9, held(Up));
    assert!(studio.find("warp", square(2, 3)).is_some());
    let far = crop(&studio.frame(false), square(9, 3));
    assert!(far.contains(&palette::LILAC.0));
}

#[test]
fn the_tiles_of_the_dead_fly_to_where_they_will_lie() {
    let mut studio = on_field("shield = 1", "PK", "items=party");
    dig_up_tile(&mut studio);
    studio.play(600, Input::NONE);
    studio.play(1, BOMB);
    studio.until(Input::NONE, |studio| !studio.round().bombers()[0].is_alive);
    let cell = studio.round().field().pickups()[0].cell;
    assert_eq!(studio.find("tile.kick", square(cell.x, cell.y)), None);
    studio.play(80, Input::NONE);
    assert!(studio.find("tile.kick", square(cell.x, cell.y)).is_some());
}

#[test]
fn each_bomber_wears_the_mark_of_his_team() {
    let mut studio = on_field("", "P    P", "teams=4,3,2,1");
    let places = [(1, 3), (6, 3), (12, 11), (19, 11)];
    for ((x, y), team) in
        places.into_iter().zip(["gold", "green", "blue", "red"])
    {
        assert!(
            studio.find(&format!("team.{team}"), square(x, y - 1)).is_some()
        );
    }
}

#[test]
fn a_bomber_looks_like_the_character_that_the_cast_gives_him() {
    let setup = on_field("", "P", "").session.setup().clone();
    let mut studio =
        Studio::new("bomberman battle", &setup.with_cast(vec![6, 0, 1]));
    let idle = format!("{}.idle", CAST[6].sprite);
    assert!(studio.find(&idle, square(1, 3)).is_some());
    assert!(studio.shows(&studio.texts.get(CAST[6].name)));
}

#[test]
fn a_rider_is_told_how_to_throw_and_shown_where_while_he_can() {
    let mut studio = on_field("", "P", "revenge=on");
    let shows_aim = |studio: &mut Studio| {
        let frame = studio.frame(false);
        let is_marked =
            |x| crop(&frame, square(x, 3)).contains(&CAST[0].colour.0);
        [3, 6].map(is_marked)
    };
    studio.play(1, BOMB);
    studio.until(Input::NONE, |studio| studio.round().next_throw(0).is_some());
    assert!(studio.find("icon.bomb", square(1, 3).inset(-2)).is_some());
    assert_eq!(shows_aim(&mut studio), [true; 2]);
    assert!(studio.shows("Throw near") && studio.shows("Throw far"));
    studio.play(1, DETONATE);
    assert!(studio.has_played("throw"));
    assert_eq!(shows_aim(&mut studio), [false; 2]);
}

#[test]
fn a_rider_who_comes_back_is_heard_and_leaves_his_cart() {
    let mut studio = on_field("", "P   P", "revenge=on");
    studio.play(1, BOMB);
    studio.until(Input::NONE, |studio| studio.round().next_throw(0).is_some());
    assert!(studio.shows("Hit a rival from the edge to come back"));
    studio.play(1, BOMB);
    studio.until(Input::NONE, |studio| studio.has_played("return"));
    assert!(!studio.shows("Hit a rival from the edge to come back"));
}

#[test]
fn a_label_never_covers_a_bomber_who_walks_through_it() {
    let mut studio = on_field("shield = 1", "PK", "");
    studio.play(1, BOMB);
    studio.play(600, Input::NONE);
    take_tile(&mut studio);
    let label = Rect::new(24, BOARD.y + 36, 72, 30);
    let yellow = |studio: &mut Studio| {
        let pixels = crop(&studio.frame(false), label);
        pixels.iter().filter(|&&pixel| pixel == palette::YELLOW.0).count()
    };
    studio.play(8, Input::NONE);
    assert!(yellow(&mut studio) > 25, "the label is over his head");
    for tick in 0..44 {
        let (way, name) = if tick < 24 { (Up, "up") } else { (Down, "down") };
        studio.play(1, held(way));
        let whole = studio.find(&format!("bomber.{name}"), label.inset(-24));
        assert!(whole.is_some(), "tick {tick}");
    }
}
