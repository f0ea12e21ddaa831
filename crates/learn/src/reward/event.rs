//! The events that a reward can weigh, and which of them each mode has.

use crate::game::GameKind;
use crate::names::named_enum;

named_enum! {
    /// Something that a [`Tally`](super::Tally) counts for one player.
    pub enum Event {
        /// The score rose by a point. A fall counts as a negative number.
        Score = "score",
        /// The agent made a decision.
        Step = "step",
        /// A tick passed.
        Tick = "tick",
        /// He died, or in the adventure he fell.
        Death = "death",
        /// He won the game, or his side won the round of a battle.
        Win = "win",
        /// He lost the game, or his side can no longer win the round.
        Loss = "loss",
        /// He cleared a stage, or reached the next level.
        Stage = "stage",
        /// He ate a small dot.
        Dot = "dot",
        /// He ate a big dot.
        BigDot = "big_dot",
        /// He ate a blue ghost.
        Ghost = "ghost",
        /// He ate a fruit.
        Fruit = "fruit",
        /// He ate a cheese.
        Cheese = "cheese",
        /// He laid a bomb, or threw one as a rider.
        Bomb = "bomb",
        /// His blast broke a wall.
        Wall = "wall",
        /// He took a tile that is not a skull.
        Tile = "tile",
        /// His blast destroyed a tile.
        TileBurnt = "tile_burnt",
        /// His blast killed an enemy or a rival.
        Kill = "kill",
        /// He died in his own blast. That is a death too.
        OwnGoal = "own_goal",
        /// His blast uncovered a door.
        Door = "door",
        /// His blast hit an open door, which lets enemies out.
        DoorBurnt = "door_burnt",
        /// The clock of a stage ran out too soon.
        TimeUp = "time_up",
        /// A skull or another bomber cursed him.
        Curse = "curse",
        /// His blast killed a team-mate.
        TeamKill = "team_kill",
        /// He came back into the round as a rider who had killed a rival.
        Revenge = "revenge",
        /// The round ended with nobody alive. That is a loss too.
        Draw = "draw",
        /// The team met one of the stage's goals.
        Goal = "goal",
        /// The team hurt the boss.
        BossHit = "boss_hit",
        /// The team led a chick to a door.
        Chick = "chick",
        /// A team-mate of his was freed from a bubble.
        Rescue = "rescue",
    }
}

impl Event {
    /// The events that a game of this `kind` has.
    pub const fn all_of(kind: GameKind) -> &'static [Self] {
        use Event::*;
        match kind {
            GameKind::PacMan => {
                &[Score, Step, Tick, Death, Win, Loss, Dot, BigDot, Ghost]
            }
            GameKind::Arcade => &[
                Score, Step, Tick, Death, Loss, Stage, Dot, BigDot, Ghost,
                Fruit,
            ],
            GameKind::Chase => {
                &[Score, Step, Tick, Death, Win, Loss, Stage, Cheese]
            }
            GameKind::Story => &[
                Score, Step, Tick, Death, Win, Loss, Stage, Bomb, Wall, Tile,
                TileBurnt, Kill, OwnGoal, Door, DoorBurnt, TimeUp,
            ],
            GameKind::Adventure => &[
                Score, Step, Tick, Death, Win, Loss, Stage, Bomb, Wall, Tile,
                TileBurnt, Kill, OwnGoal, Door, TimeUp, Curse, Goal, BossHit,
                Chick, Rescue,
            ],
            GameKind::Battle => &[
                Score, Step, Tick, Death, Win, Loss, Bomb, Wall, Tile,
                TileBurnt, Kill, OwnGoal, Curse, TeamKill, Revenge, Draw,
            ],
        }
    }
}
