//! The players and the enemies of a state, in one form for all the modes.

use laberinto_rules::Timer;
use laberinto_rules::board::{Body, Cell};
use laberinto_rules::bomberman::adventure::Boss;
use laberinto_rules::bomberman::{self, Bomber};
use laberinto_rules::pacman::{Kind, Phase};
use laberinto_rules::tomjerry::{Mood, Tom};

use super::State;
use crate::game::{AnyGame, battle_body, enemy_state};

/// A player, as anybody sees him.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    /// Where he is, and which way he faces.
    pub body: Body,
    /// Whether he stands. If not, he has lost, or rides, or is in a bubble.
    pub is_alive: bool,
    /// Whether he fights against the player whose state it is.
    pub is_rival: bool,
    /// How many more bombs he may lay now.
    pub spare_bombs: usize,
    /// How many cells the arms of his bombs reach, or 0 if he has no bombs.
    pub range: u32,
    /// How much longer his shield lasts.
    pub shield: Timer,
}

/// An enemy, as a player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Enemy {
    /// The name of its kind, such as `blinky`.
    pub kind: &'static str,
    /// Where it is, and which way it faces.
    pub body: Body,
    /// What it looks to be doing, such as `normal` or `blue`.
    pub state: &'static str,
    /// Whether touching it costs a life.
    pub is_dangerous: bool,
}

impl State {
    /// The cell of the player whose state it is.
    pub fn position(&self) -> Cell {
        self.body(self.seat).cell
    }

    /// The body that the player in `seat` steers.
    pub fn body(&self, seat: usize) -> Body {
        match self.game() {
            AnyGame::Battle(game) => battle_body(self.round_of(game), seat),
            game => game.body(seat),
        }
    }

    /// The lives of the player in `seat`. In a battle he has one while he
    /// stands.
    pub fn lives(&self, seat: usize) -> u32 {
        match self.game() {
            AnyGame::Battle(game) => {
                self.round_of(game).bombers()[seat].is_alive.into()
            }
            game => game.lives(seat),
        }
    }

    /// Every player, in the order of the seats.
    pub fn players(&self) -> impl Iterator<Item = Player> {
        let game = self.game();
        (0..self.player_count()).map(move |seat| Player {
            body: self.body(seat),
            is_alive: self.lives(seat) > 0
                && self.bomber(seat).is_none_or(|bomber| bomber.is_alive),
            is_rival: matches!(
                game,
                AnyGame::Battle(it) if it.round().are_rivals(self.seat, seat)
            ),
            spare_bombs: match game {
                AnyGame::Story(game) => game.round().spare_bombs(game.kit()),
                AnyGame::Adventure(game) => game.round().spare_bombs(seat),
                AnyGame::Battle(game) => self.round_of(game).spare_bombs(seat),
                _ => 0,
            },
            range: self.bomber(seat).map_or(0, |bomber| bomber.kit.range),
            shield: self.bomber(seat).map_or(Timer::DONE, |it| it.shield),
        })
    }

    /// The enemies. Ghosts keep their order for the whole game, and a boss
    /// comes last.
    pub fn enemies(&self) -> Vec<Enemy> {
        match self.game() {
            AnyGame::PacMan(game) => {
                let is_blue = game.round().blue().is_running();
                (game.round().ghosts().iter())
                    .map(|it| Enemy::ghost(it.kind, it.body, it.phase, is_blue))
                    .collect()
            }
            AnyGame::Arcade(game) => (game.round().ghosts().iter())
                .map(|it| Enemy::ghost(it.kind, it.body, it.phase, it.is_blue))
                .collect(),
            AnyGame::Story(game) => (game.round().enemies().iter())
                .map(|it| Enemy::monster(it, game.round().freeze()))
                .collect(),
            AnyGame::Adventure(game) => (game.round().enemies().iter())
                .map(|it| Enemy::monster(it, game.round().freeze()))
                .chain(game.round().boss().map(Enemy::boss))
                .collect(),
            AnyGame::Battle(_) => Vec::new(),
            AnyGame::Chase(game) => {
                game.round().toms().iter().map(Enemy::tom).collect()
            }
        }
    }

    /// The bomber in `seat`, in any mode of Bomberman.
    pub(super) fn bomber(&self, seat: usize) -> Option<&Bomber> {
        match self.game() {
            AnyGame::Story(game) => (seat == 0).then(|| game.round().player()),
            AnyGame::Adventure(game) => game.round().bombers().get(seat),
            AnyGame::Battle(game) => self.round_of(game).bombers().get(seat),
            _ => None,
        }
    }
}

impl Enemy {
    /// A ghost of either mode of Pac-Man.
    fn ghost(kind: Kind, body: Body, phase: Phase, is_blue: bool) -> Self {
        let state = enemy_state::of_ghost(phase, is_blue);
        let is_dangerous = !phase.is_eyes() && !is_blue;
        Self { kind: kind.name(), body, state, is_dangerous }
    }

    /// An `enemy` of Bomberman's, which stands still while `freeze` runs.
    fn monster(enemy: &bomberman::Enemy, freeze: Timer) -> Self {
        Self {
            kind: enemy.kind.name(),
            body: enemy.body,
            state: enemy_state::of_monster(freeze),
            is_dangerous: true,
        }
    }

    /// A `boss` of the adventure. Its body is the middle one of nine cells.
    fn boss(boss: &Boss) -> Self {
        let state = enemy_state::of_boss(boss.action);
        let is_dangerous = boss.is_deadly();
        Self { kind: boss.kind.name(), body: boss.body, state, is_dangerous }
    }

    /// One of Jerry's enemies.
    fn tom(tom: &Tom) -> Self {
        let state = enemy_state::of_tom(tom.mood);
        let is_dangerous = tom.mood != Mood::Entering;
        Self { kind: "tom", body: tom.body, state, is_dangerous }
    }
}
