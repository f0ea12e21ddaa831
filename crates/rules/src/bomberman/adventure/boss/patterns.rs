//! The five bosses, as data: the health, the weakness and the moves of each.
//!
//! A boss has two or three phases, which share its health equally. In each
//! phase it repeats a list of moves, from first to last. To change a boss,
//! change its lists. `moves.rs` says what each move does.

use serde::{Deserialize, Serialize};

use super::Weakness;
use crate::bomberman::Kind;
use crate::checksum::hash_variants;
use Move::{Burrow, Charge, Leap, Rest, Strike, Summon};
use Shape::{Columns, Cross, Rain, Rings, Rows};

/// Which boss it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum BossKind {
    /// The garden's boss, which charges.
    Boar,
    /// The desert's boss, which comes out of the warp holes.
    Worm,
    /// The glacier's boss, which slides on its belly.
    Walrus,
    /// The foundry's boss, which is made of iron.
    Crab,
    /// The volcano's boss, which is the last.
    Skull,
}

hash_variants! {
    BossKind: Boar = 0, Worm = 1, Walrus = 2, Crab = 3, Skull = 4
}

/// One thing that a boss does. Every attack marks its cells first.
#[derive(Clone, Copy)]
pub(super) enum Move {
    /// It stands still for this many ticks.
    Rest(u32),
    /// It runs at a player along a row or a column. If he is in neither, it
    /// runs until he is.
    Charge,
    /// It jumps onto a player.
    Leap,
    /// It goes underground, and comes out of another warp hole.
    Burrow,
    /// It strikes the cells of a shape.
    Strike(Shape),
    /// It calls an enemy of this kind.
    Summon(Kind),
}

/// The cells of a [`Move::Strike`].
#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// The cell of each player, and this many random cells near one of them.
    Rain(usize),
    /// The row and the column of a player.
    Cross,
    /// Two square rings round the boss, with a safe ring between them.
    Rings,
    /// Every second row, starting from that of a player.
    Rows,
    /// Every second column, in the same way.
    Columns,
}

/// All that defines one boss.
pub(super) struct Pattern {
    /// Its name in JSON.
    name: &'static str,
    /// How many hits beat it, with one player at the normal difficulty.
    pub(super) health: u32,
    weakness: Weakness,
    /// The moves of each phase.
    pub(super) phases: &'static [&'static [Move]],
}

/// The pattern of each [`BossKind`], in order.
#[rustfmt::skip]
static PATTERNS: [Pattern; 5] = [
    Pattern {
        name: "boar",
        health: 5,
        weakness: Weakness::Hedges,
        phases: &[
            &[Rest(70), Charge, Rest(50), Charge, Rest(70), Strike(Rain(4))],
            &[
                Rest(40), Charge, Rest(20), Charge, Rest(40), Strike(Rain(9)),
                Summon(Kind::Balloon),
            ],
        ],
    },
    Pattern {
        name: "worm",
        health: 9,
        weakness: Weakness::Tail,
        phases: &[
            &[Burrow, Rest(120), Strike(Rain(5)), Rest(240)],
            &[
                Burrow, Rest(60), Strike(Cross), Rest(60), Strike(Rain(8)),
                Summon(Kind::Onion), Rest(90),
            ],
            &[
                Burrow, Strike(Rings), Rest(40), Strike(Cross), Rest(40),
                Summon(Kind::Locust), Rest(110),
            ],
        ],
    },
    Pattern {
        name: "walrus",
        health: 10,
        weakness: Weakness::SlidingBomb,
        phases: &[
            &[
                Rest(110), Charge, Rest(90), Strike(Rain(6)), Rest(40), Charge,
                Summon(Kind::Snowball),
            ],
            &[
                Rest(70), Charge, Rest(20), Charge, Rest(70), Strike(Rain(10)),
                Summon(Kind::Flake), Leap,
            ],
        ],
    },
    Pattern {
        name: "crab",
        health: 5,
        weakness: Weakness::Press,
        phases: &[
            &[Rest(120), Strike(Cross), Summon(Kind::Tank), Leap],
            &[
                Rest(70), Summon(Kind::Coin), Strike(Rings), Rest(30),
                Strike(Cross), Rest(20), Leap,
            ],
        ],
    },
    Pattern {
        name: "skull",
        health: 9,
        weakness: Weakness::MegaBlast,
        phases: &[
            &[Rest(150), Strike(Cross), Rest(100), Strike(Rain(6)), Leap],
            &[
                Rest(100), Strike(Rings), Rest(60), Summon(Kind::Imp),
                Rest(60), Strike(Cross), Leap,
            ],
            &[
                Rest(80), Strike(Rows), Rest(40), Strike(Columns), Rest(80),
                Strike(Rain(10)), Summon(Kind::Coin), Leap, Rest(20), Leap,
            ],
        ],
    },
];

impl BossKind {
    /// All five, in the order of their worlds.
    pub const ALL: &[Self] =
        &[Self::Boar, Self::Worm, Self::Walrus, Self::Crab, Self::Skull];

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        self.pattern().name
    }

    /// The only thing that hurts it.
    pub fn weakness(self) -> Weakness {
        self.pattern().weakness
    }

    /// How many phases it has.
    pub fn phases(self) -> usize {
        self.pattern().phases.len()
    }

    /// The enemies that it calls, in any of its phases.
    pub(in crate::bomberman::adventure) fn minions(
        self,
    ) -> impl Iterator<Item = Kind> + Clone {
        let moves = self.pattern().phases.iter().copied().flatten();
        moves.filter_map(|&the_move| match the_move {
            Summon(kind) => Some(kind),
            _ => None,
        })
    }

    /// Its row of the table.
    pub(super) fn pattern(self) -> &'static Pattern {
        &PATTERNS[self as usize]
    }
}
