//! How a Bomberman level looks while it is being drawn.

use laberinto_media::picture::{Canvas, Colour, Sprite, Style, palette};
use laberinto_rules::board::{Cell, Grid};
use laberinto_rules::bomberman::adventure::BossKind;
use laberinto_rules::bomberman::{Beat, Floor, Kind, Terrain, Tile, Wall};
use laberinto_rules::level::Draft;

use super::world::World;
use super::{ART, CAST, SIDE, adventure, floors, ground, scenery};
use crate::scene::{Audience, BoardCanvas, Character, DraftStyle, Role};

/// How the story draws its drafts. Every `P` is the same bomber.
pub(crate) static STORY_DRAFT: DraftStyle = DraftStyle {
    side: SIDE,
    paint: |board, draft, audience| paint(board, draft, audience, &CAST[..1]),
    icon,
    colour,
};
/// How a battle and the adventure draw theirs. Each `P` has its own character.
pub(crate) static TEAM_DRAFT: DraftStyle = DraftStyle {
    side: SIDE,
    paint: |board, draft, audience| paint(board, draft, audience, &CAST),
    icon,
    colour,
};

/// How much of a wall shows on each side of what it hides, in points.
const WALL_RIM: i32 = 3;
/// How far the middle of a standing figure is above that of its cell.
const FIGURE_RISE: i32 = 2;
/// The symbols of each family, with the colours of its first and its last. The
/// others lie evenly between those.
const FAMILIES: [(&str, Colour, Colour); 8] = [
    ("1234567890JU", palette::RED, palette::ROSE),
    ("SBRWFIDMKHNLC", palette::ORANGE, palette::GOLD),
    ("^<V>", palette::DEEP, palette::TEAL),
    ("A(Y)", palette::BLUE, palette::SKY),
    ("@&$?", palette::VIOLET, palette::LILAC),
    ("[]", palette::SLATE, palette::DUSK),
    ("{}", palette::RUST, palette::WINE),
    ("E!", palette::CREAM, palette::PINK),
];

/// Draws the level from the floor upwards. The `P`s take their characters from
/// `cast`, in turn.
fn paint(
    board: &mut BoardCanvas,
    draft: &Draft,
    audience: Audience,
    cast: &[Character],
) {
    let symbols = &draft.symbols;
    let world = World::numbered(world_number(draft));
    let terrain = symbols.map(|&symbol| Terrain::from_symbol(symbol));
    let hole_number = |cell| Floor::hole_number(symbols[cell]);
    let floor = |cell| match hole_number(cell) {
        Some(_) => Floor::Hole(cell),
        None => Floor::from_symbol(symbols[cell]).unwrap_or_default(),
    };
    let is_hedge = |cell| floor(cell) == Floor::Roots;
    ground::paint_with_hedges(board, &terrain, is_hedge, world, &[]);
    scenery::draw_border(board, &terrain, world);
    let look = |cell| hole_number(cell).unwrap_or(0);
    floors::draw_floors(board, &terrain, floor, look, 0);
    for cell in board.camera.cells() {
        draw_flat_thing(board, cell, symbols[cell], audience);
    }
    board.tunnels(&ART, 0, |cell| terrain[cell] == Terrain::Floor);
    for cell in board.camera.cells().filter(|&cell| symbols[cell] == 'Z') {
        let point = board.camera.middle(cell);
        adventure::draw_boss(board, boss_kind(draft), point);
    }
    draw_figures(board, symbols, cast);
}

/// The number of the world of `draft`, counted from 1.
fn world_number(draft: &Draft) -> u32 {
    draft.settings.get("world").map_or(1, |&number| number.max(1))
}

/// The boss of `draft`. Without the key `boss`, it is that of the world.
fn boss_kind(draft: &Draft) -> BossKind {
    let own = draft.settings.get("boss").copied().filter(|&number| number > 0);
    let number = own.unwrap_or_else(|| world_number(draft));
    BossKind::ALL[(number as usize - 1) % BossKind::ALL.len()]
}

/// Draws what `symbol` puts on the floor of `cell`, or hides in its wall.
fn draw_flat_thing(
    board: &mut BoardCanvas,
    cell: Cell,
    symbol: char,
    audience: Audience,
) {
    let is_author = audience == Audience::Author;
    match (symbol, Floor::from_symbol(symbol), Tile::from_symbol(symbol)) {
        ('E', ..) => board.tile(ART.still("chick.nest"), cell),
        ('X', ..) if is_author => {
            draw_hidden(board, cell, ART.still("door.open"))
        }
        (.., Some(tile)) if is_author => {
            let sprite = ART.still(&format!("tile.{}", tile.name()));
            draw_hidden(board, cell, sprite);
        }
        (_, Some(Floor::Beacon), _) => adventure::draw_beacon(board, cell),
        (_, Some(Floor::Press(beat)), _) => {
            board.tile(ART.still("press.plate"), cell);
            draw_group(board, cell, beat, audience);
        }
        (_, Some(Floor::Lava(beat)), _) => {
            board.tile(ART.still("lava.vent"), cell);
            board.tile(ART.still("lava.warning"), cell);
            draw_group(board, cell, beat, audience);
        }
        _ => {}
    }
}

/// Draws `sprite` through a window in the wall on `cell`, which hides it.
fn draw_hidden(board: &mut BoardCanvas, cell: Cell, sprite: &Sprite) {
    let window = board.camera.square(cell).inset(WALL_RIM);
    board.shade(window.inset(-1), palette::INK, u8::MAX);
    let area = board.camera.pixels(window).intersection(board.camera.window());
    let clip = board.canvas.set_clip(area);
    board.tile(sprite, cell);
    board.canvas.set_clip(clip);
}

/// Shows the author which group the press or the vent on `cell` is in.
fn draw_group(
    board: &mut BoardCanvas,
    cell: Cell,
    beat: Beat,
    audience: Audience,
) {
    match (audience, beat) {
        (Audience::Player, _) => {}
        (_, Beat::First) => board.badge(cell, '1', palette::YELLOW),
        (_, Beat::Second) => board.badge(cell, '2', palette::SKY),
    }
}

/// Draws the bombers, the enemies and the chicks, from back to front.
fn draw_figures(
    board: &mut BoardCanvas,
    symbols: &Grid<char>,
    cast: &[Character],
) {
    let mut starts = 0;
    for cell in symbols.size().cells() {
        let symbol = symbols[cell];
        starts += usize::from(symbol == 'P');
        if matches!(symbol, ' ' | '#' | '*') || !board.camera.may_show(cell) {
            continue;
        }
        let (name, role) = match (symbol, Kind::from_symbol(symbol)) {
            ('P', _) => (cast[(starts - 1) % cast.len()].sprite, Role::Player),
            ('E', _) => ("chick", Role::Prize),
            (_, Some(kind)) => (kind.name(), Role::Danger),
            _ => continue,
        };
        let sprite = ART.still(&format!("{name}.idle"));
        let point = board.camera.middle(cell);
        board.standing_actor_as(role, sprite, point, Style::PLAIN);
    }
}

/// The icon of `symbol`. A boss is too large, so it shows only its face.
fn icon(symbol: char, draft: &Draft) -> Canvas {
    if symbol == 'Z' {
        let mut icon = icon(' ', draft);
        let face = adventure::boss_face(boss_kind(draft));
        icon.draw_centred(face, icon.bounds().centre(), Style::PLAIN);
        return icon;
    }
    let stands = symbol == 'P' || Kind::from_symbol(symbol).is_some();
    let rise = if stands { FIGURE_RISE } else { 0 };
    STORY_DRAFT.sample([' ', symbol, ' '], rise, draft)
}

/// The flat colour of `symbol`. The symbols of a family have similar colours.
fn colour(symbol: char) -> Colour {
    let in_family = FAMILIES.iter().find_map(|&(symbols, first, last)| {
        let share = 255 * symbols.find(symbol)? / (symbols.len() - 1);
        Some(first.mix(last, share as u8))
    });
    in_family.unwrap_or(match (symbol, Terrain::from_symbol(symbol)) {
        ('P', _) => palette::WHITE,
        ('X', _) => palette::YELLOW,
        ('Z', _) => palette::PLUM,
        ('G', _) => palette::GREEN,
        ('Q', _) => palette::TAN,
        (':', _) => palette::ICE,
        (_, Terrain::Wall(Wall::Hard)) => palette::STEEL,
        (_, Terrain::Wall(Wall::Steel(_))) => palette::MIST,
        (_, Terrain::Wall(_)) => palette::BROWN,
        _ => palette::NIGHT,
    })
}
