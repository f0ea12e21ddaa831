//! What must hold after every tick, whatever the maze and the keys.

use laberinto_rules::Game;
use laberinto_rules::board::{Body, CELL, Cell, Direction};
use laberinto_rules::pacman::{Event, Ghost, Maze, Phase, Standard, Terrain};

use crate::support::{SECOND, gap};

/// The longest that a ghost with somewhere to go may stay in one cell.
const LONGEST_STAY: u32 = 5 * SECOND;
/// The longest that ghosts may be due out with none getting out.
const LONGEST_QUEUE: u32 = 20 * SECOND;

/// What went wrong, if anything did.
pub(super) type Verdict = Result<(), String>;

/// Fails the check with a message unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err(format!($($message)+));
        }
    };
}

/// Follows one game from its start.
pub(super) struct Referee {
    /// The ghosts a tick ago.
    ghosts: Vec<Ghost>,
    /// For each, the ticks in its cell for which it has had somewhere to go.
    stays: Vec<u32>,
    /// For each, the cells that its eyes have flown.
    flights: Vec<i32>,
    /// The ticks for which ghosts have been due out, since one last got out.
    queue: u32,
    /// What all the dots and the ghosts eaten so far are worth.
    worth: u32,
}

impl Referee {
    pub(super) fn new(game: &Standard) -> Self {
        let ghosts = game.round().ghosts().to_vec();
        Self {
            stays: vec![0; ghosts.len()],
            flights: vec![0; ghosts.len()],
            ghosts,
            queue: 0,
            worth: game.status().score + worth_of_food(game),
        }
    }

    /// Judges the tick that `game` has just played.
    pub(super) fn check(&mut self, game: &Standard) -> Verdict {
        self.check_score(game)?;
        if game
            .events()
            .iter()
            .any(|&event| matches!(event, Event::Caught | Event::Won))
        {
            *self = Self::new(game);
            return Ok(());
        }
        check_walls(game)?;
        check_bodies(game)?;
        self.check_progress(game)?;
        self.check_queue(game)?;
        self.ghosts.clone_from_slice(game.round().ghosts());
        Ok(())
    }

    /// The score and the food left always add up to the same.
    fn check_score(&mut self, game: &Standard) -> Verdict {
        let is_ghost = |event: &&_| matches!(event, Event::GhostEaten { .. });
        self.worth +=
            100 * game.events().iter().filter(is_ghost).count() as u32;
        let (score, left) = (game.status().score, worth_of_food(game));
        require!(score + left == self.worth, "the score is wrong: {score}");
        let has_won = game.events().contains(&Event::Won);
        require!(has_won == (left == 0), "{left} points of food are left");
        Ok(())
    }

    /// No ghost jumps or jams, and no eyes go round in circles.
    fn check_progress(&mut self, game: &Standard) -> Verdict {
        let size = game.maze().size();
        for (number, ghost) in game.round().ghosts().iter().enumerate() {
            let before = &self.ghosts[number];
            let stride = gap(&before.body, &ghost.body, size);
            require!(stride < CELL / 4, "{ghost:?} jumped");
            let (stay, flight) =
                (&mut self.stays[number], &mut self.flights[number]);
            if ghost.body.cell != before.body.cell {
                *stay = 0;
                *flight = if ghost.is_eyes() { *flight + 1 } else { 0 };
            }
            *stay += u32::from(has_somewhere_to_go(ghost, game));
            require!(*stay <= LONGEST_STAY, "{ghost:?} is jammed");
            require!(*flight < size.width * size.height, "{ghost:?} is lost");
            let is_resting = matches!(ghost.phase, Phase::Resting(_));
            let is_home = ghost.body.cell == ghost.home;
            require!(is_home || !is_resting, "{ghost:?} rests away from home");
        }
        Ok(())
    }

    /// While any ghost is due out, they keep getting out.
    fn check_queue(&mut self, game: &Standard) -> Verdict {
        let ghosts = game.round().ghosts();
        let got_out = ghosts.iter().zip(&self.ghosts).any(|(now, before)| {
            now.phase == Phase::Roaming && before.phase != Phase::Roaming
        });
        let is_due = ghosts.iter().any(|ghost| is_due_out(ghost, game));
        self.queue = if is_due && !got_out { self.queue + 1 } else { 0 };
        require!(self.queue <= LONGEST_QUEUE, "no ghost gets out: {ghosts:?}");
        Ok(())
    }
}

/// Nobody is in a wall or leans into one, and the house is shut to those at
/// large.
fn check_walls(game: &Standard) -> Verdict {
    let maze = game.maze();
    let hero = game.round().hero();
    require!(
        covered(hero, maze).all(|cell| maze.is_floor(cell)),
        "Pac-Man is off the floor: {hero:?}"
    );
    for ghost in game.round().ghosts() {
        let may_enter = |cell| match maze.terrain()[cell] {
            Terrain::Floor => true,
            Terrain::Wall => false,
            _ => ghost.phase != Phase::Roaming,
        };
        require!(covered(&ghost.body, maze).all(may_enter), "{ghost:?} strays");
    }
    Ok(())
}

/// Bodies keep further apart than two can close in a tick, so none can have
/// passed through another.
fn check_bodies(game: &Standard) -> Verdict {
    let are_apart = |one: &Body, other: &Body, least| {
        one.cell != other.cell && gap(one, other, game.maze().size()) >= least
    };
    let mut ghosts = bodies(game);
    while let Some(ghost) = ghosts.next() {
        let is_clear = are_apart(ghost, game.round().hero(), CELL / 2);
        require!(is_clear, "{ghost:?} touches Pac-Man, and neither is harmed");
        for other in ghosts.clone() {
            require!(are_apart(ghost, other, CELL), "{ghost:?} in {other:?}");
        }
    }
    Ok(())
}

/// Whether it is on the move, and a cell next to it is free.
fn has_somewhere_to_go(ghost: &Ghost, game: &Standard) -> bool {
    let maze = game.maze();
    let is_free = |way| {
        let next = maze.size().step(ghost.body.cell, way);
        let mut others = bodies(game).filter(|&body| *body != ghost.body);
        maze.is_floor(next)
            && !others.any(|body| covered(body, maze).any(|cell| cell == next))
    };
    match ghost.phase {
        Phase::Roaming => Direction::ALL.into_iter().any(is_free),
        phase => phase == Phase::Returning,
    }
}

/// Whether it is at home with no reason to stay there.
fn is_due_out(ghost: &Ghost, game: &Standard) -> bool {
    let (round, size) = (game.round(), game.maze().size());
    match ghost.phase {
        Phase::Resting(_) => {
            !round.blue().is_running()
                && gap(&ghost.body, round.hero(), size) >= CELL
        }
        phase => matches!(phase, Phase::Waiting | Phase::Leaving),
    }
}

/// The ghosts that are more than eyes.
fn bodies(game: &Standard) -> impl Iterator<Item = &Body> + Clone {
    let ghosts = game.round().ghosts().iter();
    ghosts.filter(|ghost| !ghost.is_eyes()).map(|ghost| &ghost.body)
}

/// The cell of `body`, and those that it leans into.
fn covered(body: &Body, maze: &Maze) -> impl Iterator<Item = Cell> {
    let leans = Direction::ALL.into_iter().filter(|&way| body.along(way) > 0);
    leans.map(|way| maze.size().step(body.cell, way)).chain([body.cell])
}

fn worth_of_food(game: &Standard) -> u32 {
    let food = game.maze().size().cells().filter_map(|cell| game.food()[cell]);
    food.map(|food| food.points()).sum()
}
