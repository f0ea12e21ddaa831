//! The fifty stages of the story, as a table.
//!
//! Each is harder than the last by one measure: the summed speed of its
//! enemies, doubled for one that pursues or crosses walls, plus its count of
//! steel walls. The first ten show every enemy and every tile.

use super::Kind;

/// How many stages make a world.
pub const STAGES_PER_WORLD: u32 = 10;
/// A bonus stage follows each this many, but for the last.
const STAGES_PER_BONUS: u32 = 5;

/// What goes into one stage. Where it all lies is left to chance.
pub(super) struct Recipe {
    /// A level symbol for each enemy, from `1` (balloon) to `7` (bear).
    pub(super) enemies: &'static str,
    /// How many steel walls.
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

/// From the first to the last.
pub(super) const STAGES: [Recipe; 50] = [
    // The garden.
    stage("1111", 0, "BRS"),
    stage("11122", 0, "BRFI"),
    stage("11223", 2, "BRDS"),
    stage("12233", 3, "BRMF"),
    stage("11234", 3, "BWID"),
    stage("122355", 6, "RSFM"),
    stage("22345", 6, "BRID"),
    stage("123356", 8, "BWFM"),
    stage("123567", 8, "RSID"),
    stage("1234567", 4, "BFIDM"),
    // The desert.
    stage("12223333", 6, "BRSFI"),
    stage("2333456", 6, "BRWDM"),
    stage("12333357", 7, "BRIFD"),
    stage("22233456", 6, "BRSMI"),
    stage("12233357", 9, "BRFWI"),
    stage("122223335", 9, "BRSFI"),
    stage("3334577", 8, "BRWDM"),
    stage("22345667", 8, "BRIFD"),
    stage("12233467", 9, "BRSMI"),
    stage("11333347", 10, "BRFWID"),
    // The glacier.
    stage("2233355567", 10, "BRSFI"),
    stage("33456667", 11, "BRWDM"),
    stage("333456666", 10, "BRIFD"),
    stage("2233333567", 11, "BRSMI"),
    stage("22445666", 13, "BRFWI"),
    stage("233445566", 11, "BRSFI"),
    stage("2333355677", 13, "BRWDM"),
    stage("233334577", 13, "BRIFD"),
    stage("2333455677", 12, "BRSMI"),
    stage("233445567", 14, "BRFWID"),
    // The foundry.
    stage("233334467", 13, "BRSFIM"),
    stage("2333334666", 15, "BRWDM"),
    stage("233467777", 15, "BRIFDM"),
    stage("233446677", 15, "BRSMI"),
    stage("2333346677", 16, "BRFWIM"),
    stage("3346666677", 16, "BRSFI"),
    stage("3334466666", 16, "BRWDMM"),
    stage("22333466667", 17, "BRIFD"),
    stage("2233334467", 18, "BRSMIM"),
    stage("3333446677", 17, "BRFWID"),
    // The volcano.
    stage("45566667777", 18, "BRSFIM"),
    stage("33455667777", 19, "BRWDM"),
    stage("33456667777", 19, "BRIFDM"),
    stage("3346677777", 21, "BRSMI"),
    stage("33456777777", 19, "BRFWIM"),
    stage("33446666777", 19, "BRSFI"),
    stage("455566677777", 21, "BRWDMM"),
    stage("3344777777", 21, "BRIFD"),
    stage("44566667777", 22, "BRSMIM"),
    stage("33334445677", 22, "BRFWID"),
];

/// Who fills each bonus stage, in order.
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
    let place = stage
        .is_multiple_of(STAGES_PER_BONUS)
        .then(|| stage / STAGES_PER_BONUS - 1)?;
    BONUS_ENEMIES.get(place as usize).copied()
}
