//! The 32 colours of all the art, each with the letter that sprites spell it
//! by. Shadows lean cool and highlights warm.

use super::Colour;

/// Declares each colour as a constant, and all of them as one table.
macro_rules! palette {
    ($($letter:literal $name:ident $value:literal $use:literal)*) => {
        $(
            #[doc = concat!($use, " (`", $letter, "`).")]
            pub const $name: Colour = Colour($value);
        )*

        /// Every colour, with its letter.
        pub const ALL: &[(char, Colour)] = &[$(($letter, $name)),*];
    };
}

palette! {
    'k' INK    0x0d0b1e "Outlines and the deepest shadow"
    'n' NIGHT  0x1a1838 "The darkest blue-grey"
    'N' DUSK   0x2b2a55 "A dark blue-grey"
    's' SLATE  0x4a4f7c "A middle blue-grey"
    'S' STEEL  0x7b84a8 "A light blue-grey"
    'm' MIST   0xb4bcd4 "The lightest grey"
    'w' WHITE  0xfff8ec "A warm white"
    'b' NAVY   0x1f3a9e "The shadow of blue"
    'B' BLUE   0x2f6bea "A full blue"
    'c' SKY    0x4fb6ff "A light blue"
    'C' ICE    0xb0ecff "The highlight of blue"
    't' DEEP   0x0f5c66 "The shadow of teal"
    'T' TEAL   0x1fb5a3 "A blue-green"
    'f' FOREST 0x1c5a3a "The shadow of green"
    'g' GREEN  0x3a9e48 "A full green"
    'G' LIME   0x93dc4f "The highlight of green"
    'Y' YELLOW 0xffe45c "A bright yellow"
    'y' GOLD   0xffb627 "A warm yellow"
    'o' ORANGE 0xf57a1e "A full orange"
    'O' RUST   0xb8481c "The shadow of orange"
    'R' RED    0xee3b45 "A full red"
    'r' WINE   0x9e1f45 "The shadow of red"
    'P' PINK   0xff9ccb "A light pink"
    'p' ROSE   0xe0529c "The shadow of pink"
    'V' LILAC  0xa374f0 "A light purple"
    'v' VIOLET 0x5f35a8 "A full purple"
    'u' PLUM   0x3d1f4f "The shadow of purple"
    'e' COCOA  0x3f2328 "The darkest brown"
    'd' BARK   0x70402e "A dark brown"
    'D' BROWN  0xa86a3c "A middle brown"
    'a' TAN    0xd9a066 "A light brown"
    'A' CREAM  0xffdcae "Skin, and the highlight of brown"
}

/// The colour that each byte spells, if any.
static BY_LETTER: [Option<Colour>; 256] = {
    let (mut table, mut place) = ([None; 256], 0);
    while place < ALL.len() {
        table[ALL[place].0 as usize] = Some(ALL[place].1);
        place += 1;
    }
    table
};

/// The colour that sprites spell `letter`.
#[inline]
pub(super) fn lookup(letter: u8) -> Option<Colour> {
    BY_LETTER[usize::from(letter)]
}
