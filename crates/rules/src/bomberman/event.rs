//! What can happen in a tick of Bomberman.

use super::{Capsule, Charge, CurseKind, Kind, Tile, Wall};
use crate::board::{Body, Cell};

/// Something that happened in a tick of Bomberman.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A bomb was laid here.
    BombLaid(Cell),
    /// The player set off a remote bomb.
    Detonated,
    /// A bomb went off here. Each bomb of a chain has an event of its own.
    Exploded(Cell, Charge),
    /// A steel wall took a hit, and did not break.
    SteelCracked(Cell),
    /// A wall fell.
    WallBroken(Cell, Wall),
    /// The wall over the door fell.
    DoorUncovered(Cell),
    /// The flame went out on a wall that hid a tile.
    TileAppeared(Cell),
    /// The player took a tile.
    TileTaken(Cell, Tile),
    /// A tile's time ran out.
    TileVanished(Cell),
    /// A blast destroyed a tile.
    TileBurnt(Cell),
    /// A blast hit the open door.
    DoorBurnt(Cell),
    /// An enemy appeared: out of a door or a tile, as a hunter, or to refill a
    /// bonus stage.
    EnemyCame(Cell, Kind),
    /// A flame killed an enemy.
    Killed(Body, Kind),
    /// An explosion has killed several enemies, the last of them here, and is
    /// worth this many points in all.
    Doubled(Cell, u32),
    /// No enemy is left.
    LastEnemyKilled,
    /// A freeze or a shield began, or a bomb's capsule was armed.
    Used(Capsule),
    /// An armed capsule was put back.
    Disarmed(Capsule),
    /// The player asked for a capsule that is not in the store.
    Lacked(Capsule),
    /// The player came out of the far end of a tunnel.
    Tunnelled,
    /// The clock ran out, and hunters replaced the enemies. If the board had no
    /// room for them away from the player, none came.
    HuntersCame,
    /// The player lost a life. Like [`Event::Cleared`] and
    /// [`Event::BonusEnded`], this ends a round, which
    /// [`Story::ended_round`](super::Story::ended_round) then shows.
    Died,
    /// The player went through the door.
    Cleared,
    /// A bonus stage's time ran out.
    BonusEnded,
    /// The bomb on this cell was kicked.
    Kicked(Cell),
    /// The bomb on this cell was punched into the air.
    Punched(Cell),
    /// Something stopped a kicked bomb on this cell.
    BombStopped(Cell),
    /// The arrow on this cell turned a kicked bomb.
    BombTurned(Cell),
    /// A flying bomb came down on this cell, and bounced on.
    BombBounced(Cell),
    /// A flying bomb came down on this cell, and stayed.
    BombLanded(Cell),
    /// A flying bomb found no free cell in a whole lap, and went out here.
    BombFizzled(Cell),
    /// The bomber on this cell laid a line of bombs.
    LineLaid(Cell),
    /// A bomber or a bomb went through a pair of warp holes.
    Warped {
        /// The hole that it entered.
        from: Cell,
        /// The hole that it came out of.
        to: Cell,
    },
    /// A flying bomb stunned the bomber with this number.
    Stunned(usize),
    /// The bomber with this number got a curse, from a skull or by touch.
    Cursed(usize, CurseKind),
    /// An enemy ate the bomb on this cell.
    BombEaten(Cell),
    /// The enemy on this cell hopped at a wall.
    Hopped(Cell),
    /// A dead bomber's tile was thrown onto the board.
    TileScattered {
        /// Where he died.
        from: Cell,
        /// Where the tile now lies.
        to: Cell,
    },
}
