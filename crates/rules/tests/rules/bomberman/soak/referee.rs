//! What must hold after every tick, whatever is pressed.

use laberinto_rules::board::{Body, CELL, Grid, Paths};
use laberinto_rules::bomberman::{Event, Round, Story, Terrain, Wall};
use laberinto_rules::{Button, Game, Input};

use super::accounts::{Ledger, Store};
use crate::support::{Verdict, require};

/// One tick of a round.
pub(super) struct Tick<'a> {
    pub(super) number: u32,
    pub(super) input: Input,
    pub(super) before: &'a Round,
    /// As it ended, if it did.
    pub(super) after: &'a Round,
    pub(super) events: &'a [Event],
}

impl Tick<'_> {
    pub(super) fn count(&self, test: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| test(event)).count()
    }

    fn laid(&self) -> usize {
        self.count(|event| matches!(event, Event::BombLaid(_)))
    }

    fn exploded(&self) -> usize {
        self.count(|event| matches!(event, Event::Exploded(..)))
    }
}

/// Follows one game.
pub(super) struct Referee {
    before: Story,
    store: Store,
    ledger: Ledger,
    /// The tick in which a bomb last went off.
    last_blast: u32,
}

impl Referee {
    pub(super) fn new(game: &Story) -> Self {
        Self {
            before: game.clone(),
            store: Store::new(game.kit()),
            ledger: Ledger::default(),
            last_blast: 0,
        }
    }

    /// Judges the tick that `game` has just played with `input`.
    pub(super) fn check(&mut self, game: &Story, input: Input) -> Verdict {
        let before = std::mem::replace(&mut self.before, game.clone());
        let (was, now, events) =
            (before.status(), game.status(), game.events());
        let died = events.contains(&Event::Died);
        let cleared = events.contains(&Event::Cleared);
        let ended = died || cleared || events.contains(&Event::BonusEnded);
        let after =
            game.ended_round().filter(|_| ended).unwrap_or(game.round());
        let tick = Tick {
            number: now.tick,
            input,
            before: before.round(),
            after,
            events,
        };
        require(
            now.lives + u32::from(died) == was.lives + u32::from(cleared),
            "the lives are wrong",
        )?;
        check_bombs(&tick, before.kit().bombs as usize)?;
        self.check_flames(&tick)?;
        check_player(&tick, died, before.kit().wallpass)?;
        check_enemies(&tick)?;
        self.store.check(&tick, game.kit())?;
        self.ledger.check(&tick, now.score - was.score)?;
        if ended {
            self.store.disarm();
        }
        Ok(())
    }

    fn check_flames(&mut self, tick: &Tick) -> Verdict {
        let field = tick.after.field();
        if tick.exploded() > 0 {
            self.last_blast = tick.number;
        }
        let may_burn = tick.number < self.last_blast + 30;
        require(may_burn || field.flames().is_empty(), "an endless blast")?;
        let mut falling = field
            .terrain()
            .cells_where(|terrain| matches!(terrain, Terrain::Burning(_)));
        require(falling.all(|cell| field.is_burning(cell)), "a cold ruin")?;
        let mut tiles = field.pickups().iter();
        require(
            tiles.all(|tile| !field.is_burning(tile.cell)),
            "a tile in fire",
        )
    }
}

fn check_bombs(tick: &Tick, most: usize) -> Verdict {
    let (before, field) = (tick.before.field(), tick.after.field());
    let bombs = field.bombs();
    require(
        bombs.len() + tick.exploded() == before.bombs().len() + tick.laid(),
        "a bomb came or went unseen",
    )?;
    require(bombs.len() <= most, "too many bombs")?;
    let solid = field.terrain().cells_where(|&held| held == Terrain::Bomb);
    require(solid.count() == bombs.len(), "bombs and solid cells differ")?;
    require(
        bombs
            .iter()
            .all(|bomb| bomb.fuse.is_running() && !field.is_burning(bomb.cell)),
        "a bomb failed to go off",
    )?;
    let could_lay = tick.input.presses(Button::Bomb)
        && before.bombs().len() < most
        && before.is_bare(tick.before.bomber().cell);
    require(!could_lay || tick.laid() == 1, "a spare bomb was refused")
}

fn check_player(tick: &Tick, died: bool, wallpass: bool) -> Verdict {
    let (round, player) = (tick.after, tick.after.bomber());
    require(is_placed(round, player, wallpass), "the player is in a wall")?;
    let mut enemies = round.enemies().iter();
    let is_hit = round.field().is_burning(player.cell)
        || enemies.any(|enemy| enemy.body.cell == player.cell);
    let is_mortal = !round.shield().is_running() && !round.is_bonus();
    require(died || !is_hit || !is_mortal, "the player survived a hit")?;
    require(!died || is_mortal, "the player died behind a shield")
}

fn check_enemies(tick: &Tick) -> Verdict {
    let enemies = tick.after.enemies();
    require(enemies.len() <= 100, "too many enemies")?;
    require(
        enemies.iter().all(|enemy| {
            is_placed(tick.after, &enemy.body, enemy.kind.crosses_walls())
        }),
        "an enemy is in a wall",
    )?;
    let came = tick.count(|event| matches!(event, Event::EnemyCame(..)));
    let killed = tick.count(|event| matches!(event, Event::Killed(..)));
    let expected = if tick.events.contains(&Event::HuntersCame) {
        let far = is_far(tick.after);
        let are_far = enemies.iter().all(|enemy| far[enemy.body.cell]);
        require(are_far, "a hunter came on or beside the player")?;
        if far.cells_where(|&is_far| is_far).next().is_some() { 10 } else { 0 }
    } else {
        tick.before.enemies().len() + came - killed
    };
    require(enemies.len() == expected, "an enemy came or went unseen")
}

/// For each cell, whether the player could get there, in two steps or more.
fn is_far(round: &Round) -> Grid<bool> {
    let terrain = round.field().terrain();
    let is_open = |cell| terrain[cell] != Terrain::Wall(Wall::Hard);
    Paths::flood(terrain.size(), [round.bomber().cell], is_open)
        .map(|&steps| steps >= Some(2))
}

/// Whether `body` is within its cell, and in no wall that is closed to it.
fn is_placed(round: &Round, body: &Body, crosses_walls: bool) -> bool {
    let may_stand = match round.field().terrain()[body.cell] {
        Terrain::Wall(wall) => crosses_walls && wall != Wall::Hard,
        _ => true,
    };
    may_stand && body.offset.0.abs() + body.offset.1.abs() <= CELL / 2
}
