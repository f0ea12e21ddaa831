//! Which actions would have an effect now.
//!
//! An action that is not legal is no error: it does what its key would do,
//! which is little or nothing. The legal ones are what a search branches on,
//! and what an action mask shows. At least one action is always legal.

use laberinto_rules::board::{Body, Cell, Direction, Size};
use laberinto_rules::bomberman::battle::{self, Rider};
use laberinto_rules::bomberman::{
    Bomb, Bomber, Capsule, CurseKind, Field, Floor, Story, Terrain,
};
use laberinto_rules::pacman::Maze;

use super::{Action, ActionSet, AnyGame};

impl AnyGame<'_> {
    /// The actions of the player in `seat` that would have an effect.
    pub fn legal_actions(self, seat: usize) -> ActionSet {
        let body = self.body(seat);
        match self {
            Self::PacMan(game) => of_pacman(&body, game.maze()),
            Self::Arcade(game) => of_pacman(&body, game.course().maze()),
            Self::Story(game) => of_story(game),
            Self::Adventure(game) => {
                let round = game.round();
                let spare = round.spare_bombs(seat);
                of_bomber(&round.bombers()[seat], seat, spare, round.field())
            }
            Self::Battle(game) => battle_actions(game.round(), seat),
            Self::Chase(game) => {
                let house = game.house();
                walks(body.cell, house.size(), |cell| house.admits_jerry(cell))
                    .with_if(Action::Wait, true)
            }
        }
    }
}

/// The legal actions of the player in `seat`, in one `round` of a battle.
pub(crate) fn battle_actions(round: &battle::Round, seat: usize) -> ActionSet {
    if let Some(rider) = round.rider(seat) {
        return of_rider(rider, seat, round);
    }
    let spare = round.spare_bombs(seat);
    of_bomber(&round.bombers()[seat], seat, spare, round.field())
}

/// The steps from `here` to a cell that `is_open`.
fn walks(here: Cell, size: Size, is_open: impl Fn(Cell) -> bool) -> ActionSet {
    Direction::ALL.into_iter().fold(ActionSet::default(), |set, way| {
        let next = size.step(here, way);
        set.with_if(Action::walking(way), next != here && is_open(next))
    })
}

/// Pac-Man cannot stop, so he can wait only where he already stands still.
fn of_pacman(body: &Body, maze: &Maze) -> ActionSet {
    let walks = walks(body.cell, maze.size(), |cell| maze.is_floor(cell));
    let is_moving =
        body.heading.is_some_and(|way| walks.contains(Action::walking(way)));
    walks.with_if(Action::Wait, !is_moving)
}

/// The story's bomber has a button for each capsule.
fn of_story(game: &Story) -> ActionSet {
    let (round, kit) = (game.round(), game.kit());
    let (field, here) = (round.field(), round.bomber().cell);
    let is_open = |cell| field.terrain()[cell].admits_player(kit.wallpass);
    let can_lay = round.spare_bombs(kit) > 0 && field.is_bare(here);
    let has = |capsule| kit.held(capsule) > 0;
    walks(here, field.size(), is_open)
        .with_if(Action::Wait, true)
        .with_if(Action::Bomb, can_lay)
        .with_if(Action::Detonate, has_remote_bomb(0, field))
        .with_if(Action::Freeze, has(Capsule::Freeze))
        .with_if(Action::Shield, has(Capsule::Shield))
        .with_if(Action::Detonator, has(Capsule::Detonator))
        .with_if(Action::Mega, has(Capsule::Mega))
}

/// The actions of bomber number `seat` in a battle or in the adventure, who may
/// lay `spare` more bombs.
fn of_bomber(
    bomber: &Bomber,
    seat: usize,
    spare: usize,
    field: &Field,
) -> ActionSet {
    let mut actions = ActionSet::from(Action::Wait);
    if !bomber.is_alive || bomber.stun.is_running() {
        return actions;
    }
    let (here, kit) = (bomber.body.cell, bomber.kit);
    let next = |way| field.size().step(here, way);
    let has_bomb = |cell| field.terrain()[cell] == Terrain::Bomb;
    for key in Direction::ALL {
        let is_reversed = bomber.has_curse(CurseKind::Reversed);
        let cell = next(if is_reversed { key.opposite() } else { key });
        // He walks into a bomb to kick it, or to face it for a punch.
        let can_push = kit.kick || kit.punch || field.floor(cell) == Floor::Ice;
        let is_open = field.terrain()[cell].admits_player(kit.wallpass);
        actions = actions.with_if(
            Action::walking(key),
            is_open || can_push && has_bomb(cell),
        );
    }
    let ahead = next(bomber.facing());
    let is_under_him = |bomb: &Bomb| (bomb.cell, bomb.owner) == (here, seat);
    let can_lay_line = kit.line
        && field.bombs().iter().any(is_under_him)
        && field.is_bare(ahead);
    let can_punch = kit.punch && has_bomb(ahead);
    actions
        .with_if(
            Action::Bomb,
            spare > 0 && (field.is_bare(here) || can_lay_line),
        )
        .with_if(Action::Detonate, can_punch || has_remote_bomb(seat, field))
}

/// A rider moves along the edge, and has a short throw and a long one.
fn of_rider(rider: &Rider, seat: usize, round: &battle::Round) -> ActionSet {
    let (here, size) = (rider.body.cell, round.field().size());
    let is_open = |cell: Cell| {
        let is_on_edge = size.edges(cell).next().is_some();
        is_on_edge && cell.distance(here) == 1 && !rider.delay.is_running()
    };
    let can_throw = round.next_throw(seat).is_some();
    walks(here, size, is_open)
        .with_if(Action::Wait, true)
        .with_if(Action::Bomb, can_throw)
        .with_if(Action::Detonate, can_throw)
}

/// Whether a remote bomb of the bomber in `seat` lies on `field`.
fn has_remote_bomb(seat: usize, field: &Field) -> bool {
    field.bombs().iter().any(|bomb| bomb.owner == seat && bomb.charge.remote)
}
