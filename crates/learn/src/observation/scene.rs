//! What one bomber sees, in the same form for all three modes of Bomberman.

use laberinto_rules::board::{CELL, Cell, Direction};
use laberinto_rules::bomberman::adventure::{self, Adventure, Boss};
use laberinto_rules::bomberman::battle::{self, Battle, Rider};
use laberinto_rules::bomberman::{
    self, Bomb, Bomber, Enemy, Field, Kind, Story, Terrain, Wall,
};
use laberinto_rules::{Game, Timer};

/// The bombs, range or capsules that an observation shows as its highest value.
pub(super) const MAX_POWER: u32 = 10;
/// The stride that an observation shows as its highest value. It is twelve
/// cells a second.
pub(super) const MAX_STRIDE: u32 = CELL as u32 / 5;
/// The time of a shield, a freeze or a curse that an observation shows as its
/// highest value.
pub(super) const MAX_EFFECT_TICKS: u32 = Timer::seconds(10).left();
/// The time on the clock that an observation shows as its highest value.
pub(super) const MAX_CLOCK_TICKS: u32 = Timer::seconds(255).left();

/// A round of any mode.
#[derive(Clone, Copy)]
pub(super) enum Round<'a> {
    Story(&'a bomberman::Round),
    Adventure(&'a adventure::Round),
    Battle(&'a battle::Round),
}

/// A round, as the bomber in one seat sees it.
pub(super) struct Scene<'a> {
    pub(super) round: Round<'a>,
    pub(super) seat: usize,
    pub(super) field: &'a Field,
    /// All the bombers, alive or dead, indexed by seat.
    pub(super) bombers: &'a [Bomber],
    /// The living enemies, apart from a boss.
    pub(super) enemies: &'a [Enemy],
    /// The lives of the player, or of his team.
    pub(super) lives: u32,
    pub(super) clock: Timer,
    /// While it runs, the enemies stand still.
    pub(super) freeze: Timer,
}

impl<'a> Scene<'a> {
    /// What the player of the story sees.
    pub(super) fn of_story(game: &'a Story) -> Self {
        let round = game.round();
        Self {
            round: Round::Story(round),
            seat: 0,
            field: round.field(),
            bombers: std::slice::from_ref(round.player()),
            enemies: round.enemies(),
            lives: game.status().lives,
            clock: round.clock(),
            freeze: round.freeze(),
        }
    }

    /// What the bomber in `seat` sees of the adventure.
    pub(super) fn of_adventure(game: &'a Adventure, seat: usize) -> Self {
        let round = game.round();
        Self {
            round: Round::Adventure(round),
            seat,
            field: round.field(),
            bombers: round.bombers(),
            enemies: round.enemies(),
            lives: game.status().lives,
            clock: round.clock(),
            freeze: round.freeze(),
        }
    }

    /// What the bomber in `seat` sees of a battle.
    ///
    /// After a draw, the rules have already begun another round. If one win
    /// decides the match, as in an episode, this still shows the draw.
    pub(super) fn of_battle(game: &'a Battle, seat: usize) -> Self {
        let is_end = |it: &_| matches!(it, battle::Event::RoundEnded { .. });
        let has_ended =
            game.wins_needed() == 1 && game.events().iter().any(is_end);
        let round =
            game.ended_round().filter(|_| has_ended).unwrap_or(game.round());
        Self {
            round: Round::Battle(round),
            seat,
            field: round.field(),
            bombers: round.bombers(),
            enemies: &[],
            lives: round.bombers()[seat].is_alive.into(),
            clock: round.clock(),
            freeze: Timer::DONE,
        }
    }

    /// The bomber whose scene it is.
    pub(super) fn player(&self) -> &'a Bomber {
        &self.bombers[self.seat]
    }

    /// Whether bomber `number` fights the player.
    pub(super) fn is_rival(&self, number: usize) -> bool {
        matches!(self.round, Round::Battle(round)
            if round.are_rivals(self.seat, number))
    }

    /// Whether `number` is that of another bomber on the player's side.
    pub(super) fn is_team_mate(&self, number: usize) -> bool {
        number != self.seat
            && number < self.bombers.len()
            && !self.is_rival(number)
    }

    /// The living bombers whose numbers pass `test`.
    pub(super) fn living(
        &self,
        test: impl Fn(&Self, usize) -> bool,
    ) -> impl Iterator<Item = &'a Bomber> {
        let numbered = self.bombers.iter().enumerate();
        numbered.filter_map(move |(number, bomber)| {
            (bomber.is_alive && test(self, number)).then_some(bomber)
        })
    }

    /// Bomber `number` as a rider, if he is one.
    pub(super) fn rider(&self, number: usize) -> Option<&'a Rider> {
        let Round::Battle(round) = self.round else { return None };
        round.rider(number)
    }

    /// How far an enemy of this `kind` walks in a tick.
    pub(super) fn enemy_stride(&self, kind: Kind) -> i32 {
        match self.round {
            Round::Adventure(round) => round.enemy_stride(kind),
            Round::Story(_) | Round::Battle(_) => kind.stride(),
        }
    }

    /// The boss, if there is one and it has not been beaten.
    pub(super) fn boss(&self) -> Option<&'a Boss> {
        let Round::Adventure(round) = self.round else { return None };
        round.boss().filter(|boss| boss.health > 0)
    }

    /// The cells of the boss's body, while it is on the ground.
    pub(super) fn boss_cells(&self) -> impl Iterator<Item = Cell> {
        let boss = self.boss().filter(|boss| boss.is_on_the_ground());
        let size = self.field.size();
        let cells = boss.into_iter().flat_map(|boss| {
            let Cell { x, y } = boss.body.cell;
            (0..9).map(move |it| Cell::new(x - 1 + it % 3, y - 1 + it / 3))
        });
        cells.filter(move |&cell| size.contains(cell))
    }

    /// The walls that glint, because they hide a door that is open.
    pub(super) fn glints(&self) -> impl Iterator<Item = Cell> {
        let (story, adventure) = match self.round {
            Round::Story(round) => (Some(round.glints()), None),
            Round::Adventure(round) => (None, Some(round.glints())),
            Round::Battle(_) => (None, None),
        };
        story.into_iter().flatten().chain(adventure.into_iter().flatten())
    }

    /// Whether reaching a door would clear the stage.
    pub(super) fn is_door_open(&self) -> bool {
        match self.round {
            Round::Story(round) => {
                round.enemies().is_empty() && !round.is_bonus()
            }
            Round::Adventure(round) => round.is_door_open(),
            Round::Battle(_) => false,
        }
    }

    /// For how many more ticks flames cannot kill bomber `number`. A bonus
    /// stage protects him until its end.
    pub(super) fn shield_ticks(&self, number: usize) -> u32 {
        match self.round {
            Round::Story(round) if round.is_bonus() => self.clock.left(),
            _ => self.bombers[number].shield.left(),
        }
    }

    /// How many more bombs bomber `number` may lay, or throw as a rider.
    pub(super) fn spare_bombs(&self, number: usize) -> u32 {
        let count = match self.round {
            Round::Story(round) => round.spare_bombs(&round.player().kit),
            Round::Adventure(round) => round.spare_bombs(number),
            Round::Battle(round) if round.next_throw(number).is_some() => 1,
            Round::Battle(round) => round.spare_bombs(number),
        };
        count as u32
    }

    /// The bomb that the player would lay now, if he can lay one.
    pub(super) fn next_bomb(&self) -> Option<Bomb> {
        match self.round {
            Round::Story(round) => round.next_bomb(),
            Round::Adventure(round) => round.next_bomb(self.seat),
            Round::Battle(round) => round.next_bomb(self.seat),
        }
    }

    /// Whether the player may enter `cell`.
    pub(super) fn is_open(&self, cell: Cell) -> bool {
        self.field.terrain()[cell].admits_player(self.player().kit.wallpass)
    }

    /// Whether a wall that ordinary bombs can break stands on `cell`.
    pub(super) fn is_breakable(&self, cell: Cell) -> bool {
        let terrain = self.field.terrain()[cell];
        matches!(terrain, Terrain::Wall(Wall::Soft | Wall::Steel(_)))
    }

    /// The cell that a step from `cell` leads to, through any warp hole.
    pub(super) fn step(&self, cell: Cell, way: Direction) -> Cell {
        let next = self.field.size().step(cell, way);
        let exit = self.field.hole_exit(next).filter(|_| self.is_open(next));
        exit.unwrap_or(next)
    }
}
