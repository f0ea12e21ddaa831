//! Where the furniture of each kind of room stands.
//!
//! A level holds only walls. The view tells a kitchen from a bedroom by the
//! sizes of their blocks, so the blocks here have the sizes of its sprites.

/// A picture of some blocks, in rows: `#` is furniture, and `.` is floor.
pub(super) type Picture = &'static [&'static str];

/// The furniture of one kind of room.
pub(super) struct Recipe {
    /// The most cells that such a room has.
    pub(super) max_cells: i32,
    /// The group that gives the room its kind, and stands at its back wall. The
    /// first that fits is used. Each digit is the depth of one column.
    pub(super) main: &'static [&'static str],
    /// More groups for the back wall. Each is used if it fits.
    pub(super) back: &'static [&'static str],
    /// The group in the middle of the room. The first that fits is used, but
    /// any except the last two may be passed over, for variety.
    pub(super) middle: &'static [Picture],
    /// The widths and heights of more free-standing pieces.
    pub(super) extras: &'static [(i32, i32)],
}

/// The most cells of a kind of room that is never large.
const SMALL: i32 = 100;
/// The most cells of a kind of room that may have any size.
const ANY_SIZE: i32 = i32::MAX;
/// A block of 4 by 2 cells: a sofa, or a kitchen's island.
const LONG_BLOCK: Picture = &["####", "####"];
/// A block of 2 by 2 cells, such as an armchair.
const SQUARE_BLOCK: Picture = &["##", "##"];

/// The kinds of room. A small house has mostly the first ones.
pub(super) const RECIPES: [Recipe; 9] = [
    // A living room: a fireplace, and a sofa with a table and armchairs.
    Recipe {
        max_cells: ANY_SIZE,
        main: &["1111"],
        back: &["111", "11", "111", "2", "1"],
        middle: &[
            &["...####...", "...####...", "##......##", "##.####.##"],
            &["##.####.##", "##.####.##", "..........", "...####..."],
            &["####...", "####.##", ".....##", "####..."],
            &["####", "####", "....", "####"],
            LONG_BLOCK,
        ],
        extras: &[(3, 2), (2, 2), (1, 3), (2, 1), (1, 2), (1, 1)],
    },
    // A kitchen: a fridge beside a worktop, an island and a table.
    Recipe {
        max_cells: ANY_SIZE,
        main: &["221111111111", "2211111111", "221111111", "2211111", "22111"],
        back: &["11", "1"],
        middle: &[&["####..##", "####..##"], LONG_BLOCK, SQUARE_BLOCK],
        extras: &[(2, 1), (2, 2), (1, 1), (2, 1), (1, 1)],
    },
    // A bedroom: a bed between two lamps, and a wardrobe.
    Recipe {
        max_cells: ANY_SIZE,
        main: &["13331", "1333"],
        back: &["222", "111", "11"],
        middle: &[&["###"]],
        extras: &[(2, 2), (3, 2), (2, 1), (1, 2), (1, 1), (2, 1)],
    },
    // A bathroom: a bath, a basin beside a toilet, and a shower.
    Recipe {
        max_cells: SMALL,
        main: &["2222"],
        back: &["112", "1", "1"],
        middle: &[&["##...", "##.##", "##..."], &["##", "##", "##"], &["##"]],
        extras: &[(2, 2), (3, 2), (2, 1), (1, 1), (1, 1)],
    },
    // A dining room: cupboards, and a large table.
    Recipe {
        max_cells: ANY_SIZE,
        main: &["111", "11", "1"],
        back: &["11", "11", "1", "1"],
        middle: &[&["###...###"; 3], &["#####"; 4], &["###"; 3]],
        extras: &[(1, 2), (1, 2), (2, 2), (1, 1), (1, 1)],
    },
    // A hall: stairs, a clock, a coat stand, a bench and luggage.
    Recipe {
        max_cells: ANY_SIZE,
        main: &["23332", "2333"],
        back: &["11", "111"],
        middle: &[&["###.###", "....###"], &["###"]],
        extras: &[(3, 2), (2, 1), (1, 2), (1, 1), (1, 1)],
    },
    // A library: rows of bookcases, and a desk.
    Recipe {
        max_cells: ANY_SIZE,
        main: &["111111111", "111111", "111", "11"],
        back: &["111", "2", "1"],
        middle: &[
            &["######.###", ".......###", "######...."],
            &["###.###", "....###", "###...."],
            &["######", "......", "###...", "###..."],
            &["###", "...", "###", "###"],
        ],
        extras: &[(2, 2), (3, 1), (3, 1), (1, 2), (1, 1)],
    },
    // A nursery: single beds, and toys.
    Recipe {
        max_cells: SMALL,
        main: &["33133", "331"],
        back: &["222", "11", "11"],
        middle: &[&["##..", "##.#"], SQUARE_BLOCK],
        extras: &[(3, 2), (3, 1), (2, 1), (1, 1), (1, 1)],
    },
    // A laundry: washing machines, an airer and an ironing board.
    Recipe {
        max_cells: SMALL,
        main: &["22122", "221"],
        back: &["11", "1"],
        middle: &[&["###.###", "###...."], &["###", "###", "...", "###"]],
        extras: &[(3, 2), (2, 1), (1, 1), (1, 1)],
    },
];

/// The groups for the back wall of a corridor.
pub(super) const CORRIDOR: [&str; 4] = ["1", "11", "111", "1"];
