//! The picture of a draft: every symbol shows, and any draft can be drawn.

use laberinto_media::picture::{Canvas, Rect};
use laberinto_rules::board::{Cell, Grid, Size};
use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::level::Draft;
use laberinto_rules::pacman::{Standard, arcade};
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{Game, Random};
use laberinto_views::draft::DraftArt;

/// The art of a mode, and its symbols.
fn mode<G: Game>() -> (DraftArt, Vec<char>) {
    let art = DraftArt::of(G::NAME, G::MODE).unwrap();
    (art, G::LEGEND.symbols())
}

fn modes() -> [(DraftArt, Vec<char>); 6] {
    [
        mode::<Standard>(),
        mode::<arcade::Arcade>(),
        mode::<Story>(),
        mode::<Adventure>(),
        mode::<Battle>(),
        mode::<Chase>(),
    ]
}

fn draft(size: Size, symbol: impl FnMut(Cell) -> char) -> Draft {
    let symbols = Grid::from_fn(size, symbol);
    Draft { name: None, settings: Default::default(), symbols }
}

/// A floor with `symbols` along its middle row.
fn floor_with(symbols: &str) -> Draft {
    let row: Vec<char> = format!("  {symbols}  ").chars().collect();
    let size = Size { width: row.len() as i32, height: 5 };
    draft(size, |cell| if cell.y == 2 { row[cell.x as usize] } else { ' ' })
}

fn whole(art: DraftArt, draft: &Draft, is_high_contrast: bool) -> Canvas {
    let Size { width, height } = draft.symbols.size();
    art.draw(draft, Rect::new(0, 0, width, height), is_high_contrast)
}

/// Fails if two of `symbols` have the same `look`.
fn assert_all_differ<T: PartialEq>(symbols: &[char], look: impl Fn(char) -> T) {
    let looks: Vec<T> = symbols.iter().map(|&symbol| look(symbol)).collect();
    for (one, own) in looks.iter().enumerate() {
        let twin = looks[..one].iter().position(|other| other == own);
        assert_eq!(twin.map(|twin| symbols[twin]), None, "{}", symbols[one]);
    }
}

#[test]
fn every_symbol_has_its_own_picture_icon_and_colour() {
    for (art, symbols) in modes() {
        assert!(symbols.contains(&' ') && symbols.contains(&'#'));
        for is_high_contrast in [false, true] {
            assert_all_differ(&symbols, |symbol| {
                let draft = floor_with(&symbol.to_string());
                whole(art, &draft, is_high_contrast).pixels().to_vec()
            });
        }
        assert_all_differ(&symbols, |symbol| {
            let icon = art.icon(symbol, &floor_with(""));
            assert_eq!(icon.bounds(), Rect::new(0, 0, 24, 24));
            icon.pixels().to_vec()
        });
        assert_all_differ(&symbols, |symbol| art.colour(symbol));
    }
}

#[test]
fn a_part_of_any_draft_looks_as_it_does_in_the_whole() {
    let mut random = Random::new(1);
    let mut below = |limit: i32| random.below(limit as u32) as i32;
    for (author, symbols) in modes() {
        for turn in 0..16 {
            let size = Size { width: 1 + below(14), height: 1 + below(12) };
            let mut draft = draft(size, |_| match below(4) {
                0 => '#',
                1 => ' ',
                _ => symbols[below(symbols.len() as i32) as usize],
            });
            draft.settings.insert("world", below(7) as u32);
            draft.settings.insert("boss", below(7) as u32);
            let art = if turn % 4 < 3 { author } else { author.for_players() };
            let (x, y) = (below(size.width), below(size.height));
            let width = 1 + below(size.width - x);
            let cells = Rect::new(x, y, width, 1 + below(size.height - y));
            let (side, is_high_contrast) = (art.cell_size(), turn % 3 == 0);
            let mut expected = Canvas::new(width * side, cells.height * side);
            let all = whole(art, &draft, is_high_contrast);
            expected.paste(&all, -x * side, -y * side, 1);
            let part = art.draw(&draft, cells, is_high_contrast);
            assert_eq!(part.bounds(), expected.bounds());
            assert!(part.pixels() == expected.pixels(), "{cells:?}\n{draft}");
        }
    }
}

#[test]
fn a_corner_of_the_largest_board_is_drawn() {
    for (art, symbols) in modes() {
        let mut random = Random::new(2);
        let draft = draft(Size { width: 512, height: 512 }, |_| {
            symbols[random.below(symbols.len() as u32) as usize]
        });
        let picture = art.draw(&draft, Rect::new(502, 507, 10, 5), false);
        let side = art.cell_size();
        assert_eq!(picture.bounds(), Rect::new(0, 0, 10 * side, 5 * side));
    }
}

#[test]
fn a_player_is_not_shown_what_the_walls_hide() {
    let art = mode::<Story>().0.for_players();
    let [hiding, plain] =
        ["XB", "**"].map(|row| whole(art, &floor_with(row), false));
    assert!(hiding.pixels() == plain.pixels());
}

#[test]
fn the_settings_choose_the_world_and_the_boss() {
    let (art, _) = mode::<Adventure>();
    for (key, symbol) in [("world", '#'), ("boss", 'Z')] {
        assert_all_differ(&['1', '2', '3', '4', '5'], |number| {
            let mut draft = floor_with("");
            draft.settings.insert(key, number.to_digit(10).unwrap());
            art.icon(symbol, &draft).pixels().to_vec()
        });
    }
}

#[test]
fn each_start_of_a_battle_has_its_own_character() {
    let (art, _) = mode::<Battle>();
    let last_cell = Rect::new(6, 2, 1, 1);
    let [first, second] = ["    P", "P   P"]
        .map(|row| art.draw(&floor_with(row), last_cell, false));
    assert!(first.pixels() != second.pixels());
}
