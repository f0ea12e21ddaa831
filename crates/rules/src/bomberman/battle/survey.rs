//! A battle's state, in the fields that `laberinto sim` prints.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Battle, Standing};
use crate::Timer;
use crate::board::Cell;
use crate::bomberman::survey::{self, Extras};
use crate::bomberman::{Bomb, Curse, Kit};

/// The story's fields, with more about each player, and how the match stands.
#[derive(Serialize)]
pub(super) struct BattleSurvey {
    /// Every bomber, by his number.
    players: Vec<Player>,
    /// It is always empty, since a battle has no enemies.
    enemies: [(); 0],
    /// Rows of level symbols, with no actors.
    board: Vec<String>,
    /// The store in it is the first bomber's.
    #[serde(flatten)]
    extras: Extras<BombSurvey>,
    /// The number of the round, counted from 1.
    round: u32,
    /// The number of the bomber who has won the match.
    winner: Option<usize>,
}

/// One bomber.
#[derive(Serialize)]
struct Player {
    /// The cell under his centre.
    #[serde(flatten)]
    cell: Cell,
    /// Whether he is still in the round.
    alive: bool,
    /// His wins and kills.
    #[serde(flatten)]
    standing: Standing,
    /// His team, if there are teams.
    team: Option<u8>,
    kit: KitSurvey,
    /// The ticks for which his shield still runs.
    shield: Timer,
    /// The ticks for which he is still stunned.
    stun: Timer,
    curse: Option<Curse>,
    /// His cell on the edge, if he is dead and rides there.
    riding: Option<Cell>,
}

/// One bomber's powers.
#[derive(Serialize)]
struct KitSurvey {
    bombs: u32,
    range: u32,
    /// In tenths of a cell a second.
    speed: u32,
    wallpass: bool,
    kick: bool,
    punch: bool,
    pierce: bool,
    line: bool,
    store: BTreeMap<&'static str, u32>,
}

impl KitSurvey {
    /// Describes `kit`.
    fn new(kit: &Kit) -> Self {
        let Kit {
            bombs,
            range,
            speed,
            wallpass,
            kick,
            punch,
            pierce,
            line,
            ..
        } = *kit;
        let store = survey::store(kit);
        Self { bombs, range, speed, wallpass, kick, punch, pierce, line, store }
    }
}

/// One bomb.
#[derive(Serialize)]
struct BombSurvey {
    /// Where it lies or, in the air, where it comes down next.
    #[serde(flatten)]
    cell: Cell,
    owner: usize,
    range: u32,
    /// The ticks until it goes off.
    fuse: Timer,
    /// `resting`, `sliding` or `flying`.
    state: &'static str,
}

impl BombSurvey {
    /// Describes `bomb`.
    fn new(bomb: &Bomb, is_flying: bool) -> Self {
        let Bomb { cell, owner, range, fuse, slide, .. } = *bomb;
        let state = match slide {
            _ if is_flying => "flying",
            Some(_) => "sliding",
            None => "resting",
        };
        Self { cell, owner, range, fuse, state }
    }
}

impl BattleSurvey {
    /// Describes `battle` as it stands.
    pub(super) fn new(battle: &Battle) -> Self {
        let round = battle.round();
        let (field, bombers) = (round.field(), round.bombers());
        let player = |number: usize| {
            let bomber = &bombers[number];
            Player {
                cell: bomber.body.cell,
                alive: bomber.is_alive,
                standing: battle.standings()[number],
                team: bomber.team,
                kit: KitSurvey::new(&bomber.kit),
                shield: bomber.shield,
                stun: bomber.stun,
                curse: bomber.curse,
                riding: round.rider(number).map(|rider| rider.body.cell),
            }
        };
        let on_ground = field.bombs().iter().map(|bomb| (bomb, false));
        let flying = field.flights().iter().map(|flight| (&flight.bomb, true));
        let bombs = on_ground
            .chain(flying)
            .map(|(bomb, is_flying)| BombSurvey::new(bomb, is_flying))
            .collect();
        let (kit, clock) = (&bombers[0].kit, round.clock());
        Self {
            players: (0..bombers.len()).map(player).collect(),
            enemies: [],
            board: field.symbols().rows(),
            extras: Extras::new(field, bombs, kit, clock, false),
            round: round.number(),
            winner: battle.winner(),
        }
    }
}
