//! The outlines of players, dangers and prizes in high contrast.

use laberinto_media::picture::{Canvas, Colour, Rect};
use laberinto_rules::board::Direction;
use laberinto_rules::{Button, Input};
use laberinto_views::keys::Device;
use laberinto_views::scene::Player;

use self::Look::{Plain, Solid, Striped};
use super::{
    FLOOR, Studio, contrast, luminance, on_rows, pixels, room, room_rows,
};

/// The size of a room that no game enlarges or scrolls.
const ROOM: (usize, usize) = (21, 9);

/// How the rim of a shape looks to somebody who sees no hue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Look {
    /// Nearly white all round, as the player is.
    Solid,
    /// Partly light and partly much darker, as a danger is.
    Striped,
    /// Neither of those.
    Plain,
}

/// Judges a `rim`, all of which must stand out from the floor.
#[track_caller]
fn look(rim: &[Colour]) -> Look {
    assert!(rim.iter().all(|&pixel| contrast(pixel) >= 4.5), "{rim:x?}");
    let count = |from: f64, to: f64| {
        let values = rim.iter().map(|&pixel| luminance(pixel));
        values.filter(|value| (from..to).contains(value)).count()
    };
    let (dark, light) = (count(0.0, 0.25), count(0.75, 0.9));
    if count(0.9, 1.1) == rim.len() {
        Solid
    } else if dark.min(light) * 4 > rim.len() {
        Striped
    } else {
        Plain
    }
}

/// The first and the last pixel that is not floor, on each row of `area`.
fn rim(frame: &Canvas, area: Rect) -> Vec<Colour> {
    let mut rim = Vec::new();
    for row in pixels(frame, area).chunks(area.width as usize) {
        let mut shape = row.iter().filter(|&&pixel| pixel != FLOOR);
        rim.extend(shape.next());
        rim.extend(shape.next_back());
    }
    rim
}

/// The look of each shape on the middle row of a [`ROOM`], from left to right.
#[track_caller]
fn looks(mode: &str, studio: &mut Studio) -> Vec<Look> {
    let band = match mode.split_once(' ').unwrap().0 {
        "pacman" => Rect::new(132, 176, 376, 28),
        "bomberman" => Rect::new(26, 180, 452, 42),
        _ => Rect::new(170, 178, 300, 24),
    };
    let frame = studio.frame(true);
    let is_empty = |&x: &i32| {
        let column = pixels(&frame, Rect { x, width: 1, ..band });
        column.iter().all(|&pixel| pixel == FLOOR)
    };
    let gaps: Vec<i32> = (band.x..band.right()).filter(is_empty).collect();
    let mut looks = Vec::new();
    for pair in gaps.windows(2).filter(|pair| pair[1] - pair[0] > 1) {
        let shape = Rect { x: pair[0], width: pair[1] - pair[0], ..band };
        looks.push(look(&rim(&frame, shape)));
    }
    looks
}

/// The number of white pixels on a Bomberman board. A flame's core is white.
fn count_white(frame: &Canvas) -> usize {
    let board = pixels(frame, Rect::new(0, 48, 504, 312));
    board.into_iter().filter(|&pixel| luminance(pixel) > 0.9).count()
}

/// Starts `mode` in a [`ROOM`] with these cells on its `middle` row.
fn start(mode: &str, middle: &str) -> Studio {
    Studio::new(mode, &room(mode, ROOM, middle))
}

/// Starts Tom & Jerry on `level`, in a room with enough cheese to get there.
fn house(middle: &str, level: u32) -> Studio {
    let (mode, mut rows) = ("tomjerry standard", room_rows((39, 21), middle));
    for row in (1..7).chain(14..20) {
        rows[row] = rows[row].replace(' ', ".");
    }
    Studio::new(mode, &on_rows(mode, &rows).at_stage(level))
}

#[test]
fn pac_man_is_solid_the_ghosts_are_striped_and_the_dots_are_bright() {
    for mode in ["pacman standard", "pacman arcade"] {
        let found = looks(mode, &mut start(mode, "P . o 1 2 3 4"));
        assert_eq!(found[..3], [Solid, Plain, Plain], "{mode}");
        assert_eq!(found[3..], [Striped; 4], "{mode}");
    }
}

#[test]
fn a_ghost_that_can_be_eaten_loses_its_stripes() {
    let mode = "pacman standard";
    let mut studio = start(mode, ". Po        1");
    studio.play(8, Input::NONE.holding(Direction::Right));
    assert_eq!(looks(mode, &mut studio).last(), Some(&Plain));
}

#[test]
fn every_enemy_of_the_story_is_striped() {
    let mode = "bomberman standard";
    let found = looks(mode, &mut start(mode, "P 1 2 3 4 5 6 7 X"));
    assert_eq!(found[0], Solid);
    assert_eq!(found[1..8], [Striped; 7]);
}

#[test]
fn a_frozen_enemy_is_still_striped() {
    let (mode, mut rows) =
        ("bomberman standard", room_rows(ROOM, "P  1  2  X"));
    rows.insert(0, "freeze = 1".into());
    let mut studio = Studio::new(mode, &on_rows(mode, &rows));
    studio.play(1, Input::NONE.pressing(Button::Freeze));
    studio.play(60, Input::NONE);
    assert_eq!(looks(mode, &mut studio)[..3], [Solid, Striped, Striped]);
}

#[test]
fn a_bomb_and_its_flames_are_striped() {
    // The door and the rival wait in a corner, out of the way.
    for (mode, corner) in
        [("bomberman standard", "X"), ("bomberman battle", "P")]
    {
        let mut rows = room_rows(ROOM, "P        ");
        rows[7].replace_range(19..20, corner);
        let mut studio = Studio::new(mode, &on_rows(mode, &rows));
        studio.play(1, Input::NONE.pressing(Button::Bomb));
        studio.play(90, Input::NONE.holding(Direction::Right));
        assert_eq!(looks(mode, &mut studio), [Striped, Solid], "{mode}");
        let with_bomb = studio.frame(true);
        studio.play(40, Input::NONE);
        assert!(
            count_white(&studio.frame(true)) > count_white(&with_bomb) + 99
        );
        assert_eq!(looks(mode, &mut studio), [Striped, Solid], "{mode}");
    }
}

#[test]
fn in_a_battle_only_the_people_at_this_screen_are_solid() {
    let mode = "bomberman battle";
    let mut studio = start(mode, "P  P  P");
    let (local, bot) = (Player::Local(Device::Any), Player::Bot("lobby.weak"));
    studio.players = vec![bot, local, Player::Remote];
    assert_eq!(looks(mode, &mut studio), [Striped, Solid, Striped]);
    studio.players = vec![local, local, bot];
    assert_eq!(looks(mode, &mut studio), [Solid, Solid, Striped]);
    // A replay has no players, and so no enemies.
    studio.players.clear();
    assert_eq!(looks(mode, &mut studio), [Solid; 3]);
}

#[test]
fn the_closing_walls_are_striped() {
    let mut studio = start("bomberman battle", "P P");
    studio.play(5900, Input::NONE);
    let frame = studio.frame(true);
    let row = |y| pixels(&frame, Rect::new(0, y, 150, 1));
    let first_from_inside =
        |y| row(y).into_iter().rfind(|&pixel| pixel != FLOOR).unwrap();
    let side: Vec<Colour> = (192..216).map(first_from_inside).collect();
    assert_eq!(look(&side), Striped);
}

#[test]
fn jerry_is_solid_on_every_level_and_a_tom_is_striped_while_he_can_hurt() {
    let mode = "tomjerry standard";
    for (level, tom) in [(1, Striped), (2, Striped), (3, Plain), (4, Striped)] {
        let found = looks(mode, &mut house("P      G", level));
        assert_eq!(found, [Solid, tom], "level {level}");
    }
}

#[test]
fn an_invisible_jerry_is_dark_inside_his_outline() {
    let body = |level| {
        let frame = house("P", level).frame(true);
        let middle = pixels(&frame, Rect::new(316, 184, 8, 8));
        middle.into_iter().map(luminance).sum::<f64>()
    };
    assert!(body(3) * 3.0 < body(2));
}
