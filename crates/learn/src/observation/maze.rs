//! What a player sees of the three modes in which he eats and is chased.

use laberinto_rules::Timer;
use laberinto_rules::board::{Body, Cell, Grid, Size};
use laberinto_rules::pacman::arcade::Arcade;
use laberinto_rules::pacman::{Food, Kind, Phase, Standard, Terrain};
use laberinto_rules::tomjerry::{self, Chase, Mood, TIERS};

/// The blue time that an observation shows as its highest value.
pub(super) const MAX_BLUE_TICKS: u32 = Timer::seconds(6).left();
/// The number of lives that an observation shows as its highest value.
pub(super) const MAX_LIVES: u32 = 10;
/// The arcade level after which the ghosts no longer change.
pub(super) const MAX_ARCADE_LEVEL: u32 = 21;
/// With this little blue time left, a ghost is a threat again.
const LAST_BLUE_TICKS: u32 = 45;
/// With this few cheeses to go until Jerry is visible, a Tom is a threat again.
const LAST_INVISIBLE_CHEESES: u32 = 5;

/// A game in which the player eats his way through a maze.
pub(super) trait MazeGame {
    /// The width and height of the board.
    fn size(&self) -> Size;

    /// Where the player is.
    fn player(&self) -> &Body;

    /// Whether the player may enter `cell`.
    fn admits_player(&self, cell: Cell) -> bool;

    /// Whether an enemy may enter `cell`.
    fn admits_enemy(&self, cell: Cell) -> bool;

    /// What there is to eat on `cell`. A cheese is a small dot.
    fn food_on(&self, cell: Cell) -> Option<Food>;

    /// The enemies that can kill the player now, or very soon.
    fn threats(&self) -> impl Iterator<Item = Body>;

    /// The enemies that he still has time to eat.
    fn prey(&self) -> impl Iterator<Item = Body>;
}

/// A ghost of either mode of Pac-Man.
#[derive(Clone, Copy)]
pub(super) struct Ghost {
    pub(super) kind: Kind,
    pub(super) body: Body,
    pub(super) phase: Phase,
    /// For how many more ticks it is blue.
    pub(super) blue_ticks: u32,
}

impl Ghost {
    /// Whether it has a body, and is not waiting in the house.
    fn is_out(&self) -> bool {
        matches!(self.phase, Phase::Leaving | Phase::Roaming)
    }
}

/// A game of either mode of Pac-Man.
pub(super) trait PacManGame {
    /// The walls and the house.
    fn terrain(&self) -> &Grid<Terrain>;

    /// What is left to eat.
    fn dots(&self) -> &Grid<Option<Food>>;

    /// Where Pac-Man is.
    fn hero(&self) -> &Body;

    /// All the ghosts, eaten ones too.
    fn ghosts(&self) -> impl Iterator<Item = Ghost>;
}

impl PacManGame for Standard {
    fn terrain(&self) -> &Grid<Terrain> {
        self.maze().terrain()
    }

    fn dots(&self) -> &Grid<Option<Food>> {
        self.food()
    }

    fn hero(&self) -> &Body {
        self.round().hero()
    }

    fn ghosts(&self) -> impl Iterator<Item = Ghost> {
        self.round().ghosts().iter().map(|ghost| Ghost {
            kind: ghost.kind,
            body: ghost.body,
            phase: ghost.phase,
            blue_ticks: self.round().blue().left(),
        })
    }
}

impl PacManGame for Arcade {
    fn terrain(&self) -> &Grid<Terrain> {
        self.course().maze().terrain()
    }

    fn dots(&self) -> &Grid<Option<Food>> {
        self.food()
    }

    fn hero(&self) -> &Body {
        self.round().hero()
    }

    fn ghosts(&self) -> impl Iterator<Item = Ghost> {
        self.round().ghosts().iter().map(|ghost| Ghost {
            kind: ghost.kind,
            body: ghost.body,
            phase: ghost.phase,
            blue_ticks: u32::from(ghost.is_blue) * self.round().blue().left(),
        })
    }
}

impl<G: PacManGame> MazeGame for G {
    fn size(&self) -> Size {
        self.dots().size()
    }

    fn player(&self) -> &Body {
        self.hero()
    }

    fn admits_player(&self, cell: Cell) -> bool {
        self.terrain()[cell] == Terrain::Floor
    }

    fn admits_enemy(&self, cell: Cell) -> bool {
        self.terrain()[cell] != Terrain::Wall
    }

    fn food_on(&self, cell: Cell) -> Option<Food> {
        self.dots()[cell]
    }

    fn threats(&self) -> impl Iterator<Item = Body> {
        let is_threat =
            |it: &Ghost| it.is_out() && it.blue_ticks <= LAST_BLUE_TICKS;
        self.ghosts().filter(is_threat).map(|ghost| ghost.body)
    }

    fn prey(&self) -> impl Iterator<Item = Body> {
        let is_prey =
            |it: &Ghost| it.is_out() && it.blue_ticks > LAST_BLUE_TICKS;
        self.ghosts().filter(is_prey).map(|ghost| ghost.body)
    }
}

impl MazeGame for Chase {
    fn size(&self) -> Size {
        self.house().size()
    }

    fn player(&self) -> &Body {
        self.round().jerry()
    }

    fn admits_player(&self, cell: Cell) -> bool {
        self.house().admits_jerry(cell)
    }

    fn admits_enemy(&self, cell: Cell) -> bool {
        self.house().admits_tom(cell)
    }

    fn food_on(&self, cell: Cell) -> Option<Food> {
        self.round().cheese()[cell].then_some(Food::Dot)
    }

    fn threats(&self) -> impl Iterator<Item = Body> {
        let round = self.round();
        let is_safe = round.tier().hides_jerry()
            && cheeses_to_next_level(round) > LAST_INVISIBLE_CHEESES;
        round.toms().iter().filter(move |_| !is_safe).map(|tom| tom.body)
    }

    fn prey(&self) -> impl Iterator<Item = Body> {
        std::iter::empty()
    }
}

/// How many cheeses each level of Tom & Jerry lasts.
pub(super) const CHEESES_PER_LEVEL: u32 = TIERS[1].from;

/// How many more cheeses bring the next level. On the last level it is 0.
pub(super) fn cheeses_to_next_level(round: &tomjerry::Round) -> u32 {
    let next = TIERS.get(round.level() as usize);
    next.map_or(0, |tier| tier.from - round.eaten())
}

/// Whether a Tom in this `mood` is drawn as harmless in `round`.
pub(super) fn is_harmless(mood: Mood, round: &tomjerry::Round) -> bool {
    mood == Mood::Entering || round.tier().hides_jerry()
}
