//! The fifty stages of the story, as a table.
//!
//! Each is harder than the last by one measure: the summed speed of its
//! enemies, doubled for one that pursues or crosses walls, plus its count of
//! steel walls. The first ten show every enemy and every tile. A later
//! world opens with no pursuer and many tiles, since a game may start there
//! with one bomb.

use super::Kind;

/// How many stages make a world.
pub const STAGES_PER_WORLD: u32 = 10;
/// How many stages lead to a bonus stage. None follows the last stage.
const STAGES_PER_BONUS: u32 = 5;

/// What goes into one stage. Where it all lies is random.
pub(super) struct Recipe {
    /// A level symbol for each enemy, from `1` (balloon) to `7` (bear).
    pub(super) enemies: &'static str,
    /// How many steel walls it has.
    pub(super) steel: usize,
    /// A level symbol for each tile under a soft wall.
    pub(super) tiles: &'static str,
}

/// One row of [`STAGES`].
const fn stage(
    enemies: &'static str,
    steel: usize,
    tiles: &'static str,
) -> Recipe {
    Recipe { enemies, steel, tiles }
}

/// The recipe of each stage, from the first to the last.
pub(super) const STAGES: [Recipe; 50] = [
    // The garden.
    stage("1111", 0, "BRS"),
    stage("11122", 0, "RFM"),
    stage("112233", 2, "RDI"),
    stage("122334", 3, "BRM"),
    stage("1223344", 3, "RWD"),
    stage("2233447", 5, "SDM"),
    stage("22334457", 6, "BWF"),
    stage("223344467", 6, "RDM"),
    stage("2233444567", 7, "RWI"),
    stage("1233444567", 9, "BSF"),
    // The desert.
    stage("222233333666", 13, "BBRRSFI"),
    stage("1123334447", 10, "BRWDM"),
    stage("1333444666", 10, "BRIFD"),
    stage("2333344777", 10, "BRSMI"),
    stage("1122344477", 11, "BRFWI"),
    stage("22222334477", 11, "BRSFI"),
    stage("22223333344", 13, "BRWDM"),
    stage("12333344456", 11, "BRIFD"),
    stage("12233344456", 12, "BRSMI"),
    stage("12222244777", 13, "BRFWID"),
    // The glacier.
    stage("2222223333356", 17, "BBRRSFI"),
    stage("23334445566", 13, "BRWDM"),
    stage("34455666677", 14, "BRIFD"),
    stage("24455666677", 15, "BRSMI"),
    stage("33444555567", 15, "BRFWI"),
    stage("233334555777", 16, "BRSFI"),
    stage("333334556777", 15, "BRWDM"),
    stage("222445555677", 17, "BRIFD"),
    stage("345556667777", 16, "BRSMI"),
    stage("233445566667", 16, "BRFWID"),
    // The foundry.
    stage("22333333336666", 16, "BBRRSFI"),
    stage("222333333447", 16, "BRWDM"),
    stage("223333346777", 17, "BRIFDM"),
    stage("233334666777", 17, "BRSMI"),
    stage("333333346777", 17, "BRFWIM"),
    stage("2333333333367", 20, "BRSFI"),
    stage("3333333336777", 18, "BRWDMM"),
    stage("2333333333677", 20, "BRIFD"),
    stage("3333336666777", 19, "BRSMIM"),
    stage("2333333334667", 19, "BRFWID"),
    // The volcano.
    stage("355555555677777", 20, "BBRRSFI"),
    stage("3455556667777", 21, "BRWDM"),
    stage("3556666777777", 21, "BRIFDM"),
    stage("3334556666777", 22, "BRSMI"),
    stage("3334556677777", 21, "BRFWIM"),
    stage("33345555667777", 22, "BRSFI"),
    stage("33334555667777", 22, "BRWDMM"),
    stage("33556666777777", 23, "BRIFD"),
    stage("33555666777777", 25, "BRSMIM"),
    stage("33455666677777", 23, "BRFWID"),
];

/// The kind of enemy in each bonus stage, in order.
const BONUS_ENEMIES: [Kind; 9] = [
    Kind::Balloon,
    Kind::Onion,
    Kind::Barrel,
    Kind::Coin,
    Kind::Amoeba,
    Kind::Ghost,
    Kind::Bear,
    Kind::Hunter,
    Kind::Hunter,
];

/// How many soft walls `stage` has, those over the door and the tiles included.
pub(super) const fn soft_walls(stage: u32) -> usize {
    44 + stage as usize / 3
}

/// How many tunnels `stage` has on each axis.
pub(super) const fn tunnels(stage: u32) -> usize {
    if stage <= STAGES_PER_WORLD { 1 } else { 2 }
}

/// The enemy of the bonus stage that follows `stage`, if one does.
pub(super) fn bonus_after(stage: u32) -> Option<Kind> {
    let index = stage
        .is_multiple_of(STAGES_PER_BONUS)
        .then(|| stage / STAGES_PER_BONUS - 1)?;
    BONUS_ENEMIES.get(index as usize).copied()
}
