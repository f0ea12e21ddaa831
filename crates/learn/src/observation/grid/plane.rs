//! The planes, and which of them each mode has. The manual gives their values,
//! in `docs/observations.md`.

use crate::game::GameKind;
use crate::names::named_enum;
use Plane::*;

named_enum! {
    /// One plane of a grid.
    pub(super) enum Plane {
        Wall = "wall",
        Player = "player",
        PlayerFacing = "player_facing",
        Lives = "lives",
        Level = "level",

        House = "house",
        Dot = "dot",
        BigDot = "big_dot",
        Ghost = "ghost",
        BlueGhost = "blue_ghost",
        Eyes = "eyes",
        GhostFacing = "ghost_facing",
        GhostKind = "ghost_kind",
        Fruit = "fruit",

        Flap = "flap",
        Basket = "basket",
        Cheese = "cheese",
        Tom = "tom",
        HarmlessTom = "harmless_tom",
        TomFacing = "tom_facing",
        TomMood = "tom_mood",
        NextLevel = "next_level",

        SoftWall = "soft_wall",
        SteelWall = "steel_wall",
        Bomb = "bomb",
        Fuse = "fuse",
        BombRange = "bomb_range",
        RemoteBomb = "remote_bomb",
        MegaBomb = "mega_bomb",
        Flame = "flame",
        Danger = "danger",
        Tile = "tile",
        TileKind = "tile_kind",
        Clock = "clock",

        SpareBombs = "spare_bombs",
        Range = "range",
        Speed = "speed",
        Shield = "shield",
        Wallpass = "wallpass",
        Detonators = "detonators",
        Megas = "megas",

        Enemy = "enemy",
        EnemyFacing = "enemy_facing",
        EnemyKind = "enemy_kind",
        Freeze = "freeze",
        Door = "door",
        Glint = "glint",

        Freezes = "freezes",
        Shields = "shields",
        DetonatorArmed = "detonator_armed",
        MegaArmed = "mega_armed",

        TeamMate = "team_mate",
        BomberFacing = "bomber_facing",
        OwnBomb = "own_bomb",
        TeamBomb = "team_bomb",
        PierceBomb = "pierce_bomb",
        FlyingBomb = "flying_bomb",
        BombFacing = "bomb_facing",
        Skull = "skull",
        Kick = "kick",
        Punch = "punch",
        Pierce = "pierce",
        Line = "line",
        Stun = "stun",
        Curse = "curse",
        CurseKind = "curse_kind",
        Ice = "ice",
        Conveyor = "conveyor",
        Arrow = "arrow",
        Hole = "hole",

        Rival = "rival",
        Rider = "rider",
        FallingWall = "falling_wall",

        Goal = "goal",
        Bubble = "bubble",
        EnemyActivity = "enemy_activity",
        Roots = "roots",
        Regrowth = "regrowth",
        Quicksand = "quicksand",
        Press = "press",
        Lava = "lava",
        Beacon = "beacon",
        Chick = "chick",
        Boss = "boss",
        BossTail = "boss_tail",
        BossKind = "boss_kind",
        BossHealth = "boss_health",
        BossAction = "boss_action",
        BossTime = "boss_time",
        BossFury = "boss_fury",
        BossDestination = "boss_destination",
        PathMark = "path_mark",
        StrikeMark = "strike_mark",
        SpawnMark = "spawn_mark",
    }
}

/// The planes that every mode begins with.
const COMMON: &[Plane] = &[Wall, Player, PlayerFacing];
/// The planes of both modes of Pac-Man.
#[rustfmt::skip]
const PACMAN: &[Plane] = &[
    House, Dot, BigDot, Ghost, BlueGhost, Eyes, GhostFacing, GhostKind, Lives,
];
/// The planes of Tom & Jerry.
#[rustfmt::skip]
const CHASE: &[Plane] = &[
    Flap, Basket, Cheese, Tom, HarmlessTom, TomFacing, TomMood, Lives, Level,
    NextLevel,
];
/// The planes of every mode of Bomberman.
#[rustfmt::skip]
const BOMBERMAN: &[Plane] = &[
    SoftWall, SteelWall, Bomb, Fuse, BombRange, RemoteBomb, MegaBomb, Flame,
    Danger, Tile, TileKind, Clock, SpareBombs, Range, Speed, Shield, Wallpass,
    Detonators, Megas,
];
/// The planes of the modes of Bomberman that have enemies and doors.
const STAGES: &[Plane] =
    &[Enemy, EnemyFacing, EnemyKind, Freeze, Door, Glint, Lives];
/// The planes of the modes of Bomberman that have several bombers.
#[rustfmt::skip]
const MULTIPLAYER: &[Plane] = &[
    TeamMate, BomberFacing, OwnBomb, TeamBomb, PierceBomb, FlyingBomb,
    BombFacing, Skull, Kick, Punch, Pierce, Line, Stun, Curse, CurseKind, Ice,
    Conveyor, Arrow, Hole,
];
/// The planes that only the story has.
const STORY: &[Plane] = &[Freezes, Shields, DetonatorArmed, MegaArmed];
/// The planes that only a battle has.
const BATTLE: &[Plane] = &[Rival, Rider, FallingWall];
/// The planes that only the adventure has.
#[rustfmt::skip]
const ADVENTURE: &[Plane] = &[
    Goal, Bubble, EnemyActivity, Roots, Regrowth, Quicksand, Press, Lava,
    Beacon, Chick, Boss, BossTail, BossKind, BossHealth, BossAction, BossTime,
    BossFury, BossDestination, PathMark, StrikeMark, SpawnMark,
];

impl Plane {
    /// The planes of a game of this `kind`, in order.
    pub(super) fn all_of(kind: GameKind) -> impl Iterator<Item = Self> {
        let groups: &[&[Self]] = match kind {
            GameKind::PacMan => &[COMMON, PACMAN],
            GameKind::Arcade => &[COMMON, PACMAN, &[Level, Fruit]],
            GameKind::Chase => &[COMMON, CHASE],
            GameKind::Story => &[COMMON, BOMBERMAN, STAGES, STORY],
            GameKind::Battle => &[COMMON, BOMBERMAN, MULTIPLAYER, BATTLE],
            GameKind::Adventure => {
                &[COMMON, BOMBERMAN, STAGES, MULTIPLAYER, ADVENTURE]
            }
        };
        groups.iter().copied().flatten().copied()
    }
}
