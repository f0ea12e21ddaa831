//! Drawing with each device, and what the editor says of the level.

use std::rc::Rc;

use laberinto_arcade::{Key, MouseButton, PadButton, PadEvent, WHEEL_STEP};
use laberinto_media::picture::palette;
use laberinto_views::keys::Tap;

use super::{Author, ROOM, usual};

/// [`ROOM`] with this middle row.
fn with_middle(row: &str) -> String {
    ROOM.replace("#     #", row)
}

#[test]
fn the_mouse_draws_with_the_clicked_symbol_and_tool() {
    let mut author = Author::editing(ROOM);
    author.click_on("Dot (");
    author.click_on("Filled rectangle");
    author.drag((2, 1), (4, 2));
    assert_eq!(author.saved(), "#######\n#P... #\n# ... #\n#    .#\n#######\n");
}

#[test]
fn the_right_button_erases_and_keeps_the_symbol() {
    let mut author = Author::editing(&with_middle("#.....#"));
    let (x, y) = author.pixel(2, 2);
    author.press_mouse(MouseButton::Right, x, y);
    author.release_mouse();
    author.drag((4, 2), (4, 2));
    assert_eq!(author.saved(), with_middle("#. .#.#"));
}

#[test]
fn a_drag_that_leaves_the_board_stops_at_its_edge() {
    let mut author = Author::editing(ROOM);
    author.tap("e");
    author.drag((3, 2), (-500, 2));
    assert_eq!(author.saved(), with_middle("_     #"));
}

#[test]
fn a_press_that_becomes_a_pinch_draws_nothing() {
    let mut author = Author::editing(ROOM);
    let (x, y) = author.pixel(3, 2);
    author.press_pointer(x, y);
    author.cancel_pointer();
    author.tap("z");
    assert!(author.says("nothing to undo"));
}

#[test]
fn a_held_key_draws_one_stroke_that_one_undo_takes_back() {
    let mut author = Author::editing(ROOM);
    author.hold("space");
    author.tap("left left");
    author.release(Key::Space);
    author.tap("right right right");
    assert_eq!(author.saved(), with_middle("####  #"));
    author.shortcut('z', false);
    assert_eq!(author.saved(), ROOM);
    author.shortcut('Z', true);
    assert_eq!(author.saved(), with_middle("####  #"));
}

#[test]
fn a_shape_can_be_drawn_with_two_presses_and_cancelled_with_esc() {
    let mut author = Author::editing(ROOM);
    author.tap("2 space left left esc");
    assert_eq!(
        (author.place(), author.saved()),
        ("Editor".into(), ROOM.into())
    );
    author.tap("space right space right right");
    assert_eq!(author.saved(), with_middle("###   #"));
}

#[test]
fn a_pad_reaches_the_palette_the_toolbar_and_undo() {
    let mut author = Author::editing(ROOM);
    // The dot, and then the mirror, which is seven buttons after the pencil.
    author.click("y down down y right right right right right right right a");
    author.click("y left a");
    assert_eq!(author.saved(), with_middle("# . . #"));
    author.click("x");
    assert_eq!(author.saved(), ROOM);
    author.pad(0, PadEvent::Pressed(PadButton::L2));
    assert_eq!(author.saved(), with_middle("# . . #"));
}

#[test]
fn the_player_is_moved_and_not_copied() {
    let mut author = Author::editing(ROOM);
    author.tap("6");
    author.drag((1, 1), (1, 1));
    assert!(author.says("Pac-Man (written as P)"));
    author.drag((2, 2), (3, 2));
    assert_eq!(
        author.saved(),
        with_middle("#  Q  #").replace('P', " ").replace('Q', "P")
    );
}

#[test]
fn a_problem_is_marked_on_its_cell_while_the_stroke_lasts() {
    let mut author = Author::editing(ROOM);
    let (x, y) = author.pixel(5, 3);
    let is_marked = |author: &mut Author| {
        author.draw().pixel(x, y + 19) == Some(palette::RED)
    };
    assert!(!is_marked(&mut author));
    let (from, to) = (author.pixel(3, 1), author.pixel(3, 3));
    author.press_pointer(from.0, from.1);
    author.move_pointer(to.0, to.1);
    assert!(is_marked(&mut author) && author.says("cannot be reached"));
    author.release_pointer();
    author.tap("n");
    assert!(author.shows("Column 6, row 4"));
    author.tap("z left left");
    assert!(!is_marked(&mut author) && author.says("7 × 5, 1 dot"));
}

#[test]
fn the_wheel_zooms_and_scrolls_to_the_last_cell_of_the_largest_board() {
    let row = format!("{}\n", ".".repeat(512));
    let mut author = Author::editing(&row.repeat(512).replacen('.', "P", 1));
    let (x, y) = author.pixel(3, 2);
    author.move_pointer(x, y);
    (0..9).for_each(|_| author.zoom(WHEEL_STEP));
    author.scroll(-100_000, -100_000);
    let board = author.targets().into_iter().find(|own| own.1 == Tap::Board);
    let area = board.unwrap().0;
    author.move_pointer(area.right() - 50, area.bottom() - 50);
    assert!(author.shows("Column 512, row 512"));
}

#[test]
fn on_a_phone_the_board_takes_the_shape_of_its_room() {
    let mut author = Author::editing(ROOM);
    author.set_described(true);
    author.set_picture_size(300, 400);
    author.draw();
    let area = author.playfield().unwrap().area;
    assert_eq!((area.width, area.height), (270, 360));
    let nodes = author.document().unwrap().walk();
    let dot = nodes.iter().find(|node| node.name() == Some("Dot")).unwrap();
    let tap = dot.tap().unwrap();
    laberinto_arcade::App::choose(&mut author, tap, 0, 0);
    author.press_pointer(area.centre().0, area.centre().1);
    author.release_pointer();
    assert_eq!(author.saved(), with_middle("#  .  #"));
}

#[test]
fn a_board_that_was_opened_from_a_phones_menu_fills_its_room() {
    let first_frame = |room_in_menu: (i32, i32)| {
        let mut author = Author::launch(&Rc::default(), 0);
        author.set_described(true);
        author.set_picture_size(room_in_menu.0, room_in_menu.1);
        author.edit(&usual("bomberman", "standard"), true);
        author.set_picture_size(360, 300);
        // The mouse puts the cursor on the same cell in both.
        author.draw();
        author.move_pointer(180, 150);
        author.pixels()
    };
    // A menu leaves no room at all for the picture.
    assert!(first_frame((0, 0)) == first_frame((360, 300)));
}

#[test]
fn the_wheel_moves_the_cursor_of_a_menu_and_stops_at_its_end() {
    let mut author = Author::editing(ROOM);
    author.tap("esc");
    (0..50).for_each(|_| author.scroll(0, -WHEEL_STEP / 2));
    assert_eq!(author.lit().unwrap().text, "Leave the editor");
}
