//! Tests of what the page shows of a board the size of Pac-Man's.

use BoardView::{Automatic, Close, Whole};

use super::*;

const BOARD: Rect = Rect::new(10, 20, 620, 340);
const UPRIGHT: Room = Room { size: (360.0, 340.0), density: 1.0 };
const SIDEWAYS: Room = Room { size: (520.0, 280.0), density: 1.0 };
const TABLET: Room = Room { size: (1640.0, 1700.0), density: 2.0 };

fn field(x: i32) -> Playfield {
    Playfield {
        area: BOARD,
        hero: Some((x, 190)),
        is_best_whole: false,
        dangers: Vec::new(),
    }
}

fn crop(field: &Playfield, view: BoardView, room: Room) -> Rect {
    Framing::default().crop(field, view, room).area()
}

#[test]
fn the_automatic_view_is_close_only_on_an_upright_phone() {
    let middle = field(320);
    assert_eq!(crop(&middle, Automatic, UPRIGHT), Rect::new(140, 20, 360, 340));
    assert_eq!(crop(&middle, Automatic, SIDEWAYS), BOARD);
    assert_eq!(crop(&middle, Automatic, TABLET), BOARD);
    let wide = Room { size: (700.0, 288.0), density: 1.0 };
    assert_eq!(crop(&middle, Automatic, wide), BOARD);
}

#[test]
fn the_option_overrules_the_automatic_view() {
    assert_eq!(crop(&field(320), Whole, UPRIGHT), BOARD);
    assert_eq!(
        crop(&field(320), Close, SIDEWAYS),
        Rect::new(125, 85, 390, 210)
    );
}

#[test]
fn a_battle_is_whole_unless_the_player_asks_for_a_close_view() {
    let battle = Playfield { is_best_whole: true, ..field(320) };
    assert_eq!(crop(&battle, Automatic, UPRIGHT), BOARD);
    assert_ne!(crop(&battle, Close, UPRIGHT), BOARD);
}

#[test]
fn several_players_get_the_whole_board() {
    assert_eq!(
        crop(&Playfield { hero: None, ..field(0) }, Close, UPRIGHT),
        BOARD
    );
}

#[test]
fn a_close_view_stays_on_the_board() {
    assert_eq!(crop(&field(15), Close, UPRIGHT).x, BOARD.x);
    assert_eq!(crop(&field(625), Close, UPRIGHT).right(), BOARD.right());
}

#[test]
fn the_view_keeps_up_with_a_walk_and_glides_after_a_tunnel() {
    let mut framing = Framing::default();
    let mut left = |x| framing.crop(&field(x), Automatic, UPRIGHT).x;
    assert_eq!([left(320), left(323), left(326)], [140, 143, 146]);
    let glide: Vec<i32> = (0..12).map(|_| left(15)).collect();
    assert!(glide[0] > BOARD.x + 50 && glide[11] == BOARD.x, "{glide:?}");
}

#[test]
fn a_room_with_no_size_shows_the_whole_board() {
    let hidden = Room { size: (0.0, 0.0), density: 1.0 };
    assert_eq!(crop(&field(320), Close, hidden), BOARD);
}

#[test]
fn only_a_danger_that_is_near_and_out_of_sight_gets_an_arrow() {
    let arrow_at = |danger: i32, view| {
        let dangers = vec![((danger, 100), palette::RED)];
        let field = Playfield { dangers, ..field(150) };
        let cropped = Framing::default().crop(&field, view, UPRIGHT);
        let mut bytes = vec![0; 4 * 640 * 360];
        draw_warnings(&field, &cropped, &mut bytes);
        let red = palette::RED.channels();
        let mut pixels = bytes.chunks(4);
        pixels.position(|pixel| pixel[..3] == red).map(|index| index % 640)
    };
    assert!(matches!(arrow_at(400, Automatic), Some(360..370)));
    assert!(matches!(arrow_at(-20, Automatic), Some(10..20)));
    assert_eq!(arrow_at(300, Automatic), None);
    assert_eq!(arrow_at(450, Automatic), None);
    assert_eq!(arrow_at(-20, Whole), None);
}
