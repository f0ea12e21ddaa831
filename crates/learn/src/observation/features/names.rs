//! The features, and which of them each mode has. The manual gives their
//! values, in `docs/observations.md`.

use laberinto_rules::board::Direction;

use crate::game::GameKind;
use crate::names::named_enum;

/// Defines [`WayFeature`], whose names begin with a direction.
macro_rules! way_features {
    ($($variant:ident = $name:literal,)*) => {
        /// A feature that has a value for each direction.
        #[derive(Clone, Copy, Debug)]
        pub(super) enum WayFeature {
            $($variant,)*
        }

        impl WayFeature {
            /// How many variants it has.
            pub(super) const COUNT: usize = [$($name),*].len();

            /// Its name for one direction, such as `up_open`.
            pub(super) const fn named(self, way: Direction) -> &'static str {
                match (self, way) {$(
                    (Self::$variant, Direction::Up) => concat!("up_", $name),
                    (Self::$variant, Direction::Left) => {
                        concat!("left_", $name)
                    }
                    (Self::$variant, Direction::Down) => {
                        concat!("down_", $name)
                    }
                    (Self::$variant, Direction::Right) => {
                        concat!("right_", $name)
                    }
                )*}
            }
        }
    };
}

way_features! {
    Open = "open",
    Facing = "facing",
    Enemy = "enemy",
    EnemyComing = "enemy_coming",
    Danger = "danger",
    Escape = "escape",

    Food = "food",
    NearestFood = "nearest_food",
    BigDot = "big_dot",
    BlueGhost = "blue_ghost",
    Fruit = "fruit",

    Shelter = "shelter",
    Goal = "goal",
    Wall = "wall",
    Bomb = "bomb",
    Tile = "tile",
    Skull = "skull",
    TeamMate = "team_mate",
    Conveyor = "conveyor",
}

impl From<WayFeature> for usize {
    fn from(feature: WayFeature) -> Self {
        feature as Self
    }
}

named_enum! {
    /// A feature that has one value.
    pub(super) enum Feature {
        Lives = "lives",
        FoodLeft = "food_left",
        BlueTime = "blue_time",
        Level = "level",
        NextLevel = "next_level",
        Invisible = "invisible",

        Danger = "danger",
        WaitEscape = "wait_escape",
        CanBomb = "can_bomb",
        BombEscape = "bomb_escape",
        BombWalls = "bomb_walls",
        BombEnemies = "bomb_enemies",
        BombHarm = "bomb_harm",
        Remote = "remote",
        RemoteEnemies = "remote_enemies",
        GoalDistance = "goal_distance",
        EnemiesLeft = "enemies_left",
        Clock = "clock",
        SpareBombs = "spare_bombs",
        Range = "range",
        Speed = "speed",
        Shield = "shield",
        Wallpass = "wallpass",
        DetonatorArmed = "detonator_armed",
        MegaArmed = "mega_armed",

        Freeze = "freeze",
        DoorOpen = "door_open",

        Freezes = "freezes",
        Shields = "shields",
        Detonators = "detonators",
        Megas = "megas",

        Alive = "alive",
        TeamMatesLeft = "team_mates_left",
        Kick = "kick",
        Punch = "punch",
        Stun = "stun",
        Curse = "curse",
        Ice = "ice",

        Riding = "riding",
        Closing = "closing",

        BossHealth = "boss_health",
        BossDazed = "boss_dazed",
        BossFury = "boss_fury",
    }
}

impl WayFeature {
    /// The features of each direction in a game of this `kind`, in order.
    pub(super) fn all_of(kind: GameKind) -> impl Iterator<Item = Self> {
        use WayFeature::*;
        const COMMON: &[WayFeature] =
            &[Open, Facing, Enemy, EnemyComing, Danger, Escape];
        const EATING: &[WayFeature] = &[Food, NearestFood];
        const PACMAN: &[WayFeature] = &[BigDot, BlueGhost];
        const BOMBERMAN: &[WayFeature] = &[Shelter, Goal, Wall, Bomb, Tile];
        const MULTIPLAYER: &[WayFeature] = &[Skull, TeamMate, Conveyor];
        let groups: &[&[Self]] = match kind {
            GameKind::PacMan => &[COMMON, EATING, PACMAN],
            GameKind::Arcade => &[COMMON, EATING, PACMAN, &[Fruit]],
            GameKind::Chase => &[COMMON, EATING],
            GameKind::Story => &[COMMON, BOMBERMAN],
            GameKind::Adventure | GameKind::Battle => {
                &[COMMON, BOMBERMAN, MULTIPLAYER]
            }
        };
        groups.iter().copied().flatten().copied()
    }
}

impl Feature {
    /// The features of a game of this `kind`, in order.
    pub(super) fn all_of(kind: GameKind) -> impl Iterator<Item = Self> {
        use Feature::*;
        const EATING: &[Feature] = &[Lives, FoodLeft];
        #[rustfmt::skip]
        const BOMBERMAN: &[Feature] = &[
            Danger, WaitEscape, CanBomb, BombEscape, BombWalls, BombEnemies,
            BombHarm, Remote, RemoteEnemies, GoalDistance, EnemiesLeft, Clock,
            SpareBombs, Range, Speed, Shield, Wallpass, DetonatorArmed,
            MegaArmed,
        ];
        const STAGES: &[Feature] = &[Lives, Freeze, DoorOpen];
        const STORY: &[Feature] = &[Freezes, Shields, Detonators, Megas];
        const MULTIPLAYER: &[Feature] =
            &[Alive, TeamMatesLeft, Kick, Punch, Stun, Curse, Ice];
        const BOSS: &[Feature] = &[BossHealth, BossDazed, BossFury];
        let groups: &[&[Self]] = match kind {
            GameKind::PacMan => &[EATING, &[BlueTime]],
            GameKind::Arcade => &[EATING, &[BlueTime, Level]],
            GameKind::Chase => &[EATING, &[Level, NextLevel, Invisible]],
            GameKind::Story => &[BOMBERMAN, STAGES, STORY],
            GameKind::Adventure => &[BOMBERMAN, STAGES, MULTIPLAYER, BOSS],
            GameKind::Battle => &[BOMBERMAN, MULTIPLAYER, &[Riding, Closing]],
        };
        groups.iter().copied().flatten().copied()
    }
}
