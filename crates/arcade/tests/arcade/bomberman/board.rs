//! What is drawn on the board. Its labels are found by their pixels.

use laberinto_arcade::{Language, SCREEN};
use laberinto_media::picture::{Canvas, Colour, Font, Rect, Style, palette};

use super::{BOMB_AND_HIDE, QUIET, TILE, play, playing, starting, story};
use crate::support::{SECOND, Visit};

/// The type of the labels.
const LARGE: &str = include_str!("../../../../views/assets/cabinet/large.font");
/// The screen under the panel and left of the store.
const BOARD: Rect = Rect::new(0, 48, 504, 312);

/// The pixels of the board, row by row.
fn board(visit: &mut Visit) -> Vec<u32> {
    let rows = visit.draw().pixels().chunks(SCREEN.width as usize);
    let left = |row: &[u32]| row[..BOARD.width as usize].to_vec();
    rows.skip(BOARD.y as usize).flat_map(left).collect()
}

/// Whether `text` is on the board, in large letters of `colour`.
fn is_labelled(visit: &mut Visit, text: &str, colour: Colour) -> bool {
    let font = Font::parse(LARGE).unwrap();
    let mut label = Canvas::new(font.width(text), font.height());
    label.write_styled(&font, text, 0, 0, Style::PLAIN.tinted(colour, 255));
    let frame = visit.draw();
    let is_at = |(left, top): (i32, i32)| {
        // Every stroke must be there, with a dark edge under its foot.
        points(label.bounds()).all(|(x, y)| {
            let is_stroke = |y| label.pixel(x, y) == Some(colour);
            let seen = frame.pixel(left + x, top + y);
            match (is_stroke(y), is_stroke(y - 1)) {
                (true, _) => seen == Some(colour),
                (false, true) => seen == Some(palette::INK),
                (false, false) => true,
            }
        })
    };
    points(BOARD).any(is_at)
}

fn points(area: Rect) -> impl Iterator<Item = (i32, i32)> {
    let row = move |y| (area.x..area.right()).map(move |x| (x, y));
    (area.y..area.bottom()).flat_map(row)
}

#[test]
fn a_tile_counts_down_its_five_seconds() {
    let mut visit = playing("", TILE);
    play(&mut visit, &format!("{BOMB_AND_HIDE} wait:60"));
    for left in (0..=5).rev() {
        let shown: Vec<u32> = (1..=5)
            .filter(|n| is_labelled(&mut visit, &n.to_string(), palette::WHITE))
            .collect();
        assert_eq!(shown, Vec::from_iter((left > 0).then_some(left)));
        visit.wait(SECOND);
    }
}

#[test]
fn the_popup_says_when_points_are_doubled() {
    for (row, score, doubled) in
        [("#P 12*X#", 600, true), ("#P 2 *X#", 200, false)]
    {
        let mut visit = playing("range=3 freeze=1 shield=1", row);
        play(&mut visit, "1 2 space wait:140");
        assert_eq!(visit.score(), score);
        let popup = format!("Double! {score}");
        assert_eq!(is_labelled(&mut visit, &popup, palette::YELLOW), doubled);
    }
}

#[test]
fn the_bomber_does_not_hide_the_bomb_that_he_stands_on() {
    let [plain, standing, beside] =
        ["wait:30", "space wait:29", "space right:29"].map(|script| {
            let mut visit = playing("", QUIET);
            play(&mut visit, script);
            board(&mut visit)
        });
    let is_bomb = |at: &usize| standing[*at] != plain[*at];
    let bomb = (0..plain.len()).filter(is_bomb);
    let seen = bomb.filter(|&at| standing[at] == beside[at]).count();
    // A third of a cell, on a board enlarged twice.
    assert!(seen > 48 * 48 / 3, "only {seen} pixels of it show");
}

#[test]
fn each_world_has_its_own_card_and_ground_for_ten_stages() {
    let look = |stage| {
        let mut visit = starting(story(stage), Language::English);
        visit.wait(SECOND);
        let name = visit.lines()[1].clone();
        visit.wait_for_control();
        // The foot of the border's left corner, which no chance touches.
        let pixels = board(&mut visit);
        let rows = pixels.chunks(BOARD.width as usize).rev().take(20);
        (name, rows.flat_map(|row| row[..20].to_vec()).collect::<Vec<_>>())
    };
    let worlds = [1, 11, 21, 31, 41].map(look);
    assert!(worlds == [10, 20, 30, 40, 50].map(look));
    for (place, (name, corner)) in worlds.iter().enumerate() {
        let is_alike = |other: &(_, _)| other.0 == *name || other.1 == *corner;
        assert!(!worlds[..place].iter().any(is_alike), "{name}");
    }
}
