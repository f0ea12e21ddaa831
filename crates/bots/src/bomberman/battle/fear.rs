//! What the rivals might do next, and which moves would survive it.
//!
//! A wary bot imagines that every rival who is close lays a bomb at once, and
//! then the kicks and punches that rivals could give. Of its safe moves, it
//! keeps those that are still safe in those cases.

use laberinto_rules::Timer;
use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::Motion;

use super::escape::Escape;
use super::forecast::Forecast;
use super::patch::Patch;
use super::scene::Scene;
use super::threat::{self, Threat};
use super::tricks;

/// Rivals farther off than this are neither feared nor trapped with a new bomb.
pub(super) const CLOSE: i32 = 6;
/// The kicks and punches of rivals farther off than this are not feared.
const PUSH_RANGE: i32 = 10;
/// How many of those it keeps in mind at once. Each costs a forecast.
const MAX_PUSHES: usize = 2;
/// With this little time left, caution could only lead to a draw.
const RECKLESS_TIME: Timer = Timer::seconds(20);

/// How sure the bot is to live, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Safety {
    /// It sees no way out.
    Doomed,
    /// It has one, unless a rival lays a bomb where he is.
    Exposed,
    /// It has one, unless a rival runs to block it, or pushes a bomb.
    Contested,
    /// It sees nothing that can go wrong.
    Safe,
}

/// What would burn after the things that the rivals might do.
#[derive(Default)]
pub(super) struct Fears {
    /// The forecast if they all lay a bomb. It is `None` if nobody is close.
    bombs: Option<Forecast>,
    /// The forecast after each kick or punch.
    pushes: Vec<Forecast>,
}

impl Fears {
    /// What the bot fears besides `threats`, once it has pushed any bomb off
    /// the `vacated` cell.
    pub(super) fn new(
        scene: &Scene,
        threats: &[Threat],
        vacated: Option<Cell>,
    ) -> Self {
        if !scene.style.is_wary
            || scene.round.clock().left() <= RECKLESS_TIME.left()
        {
            return Self::default();
        }
        let foresee = |threats| {
            Forecast::new(scene, threats).without_bomb(scene, vacated)
        };
        let pushes = nearest_pushes(scene)
            .map(|motion| tricks::after_push(scene, threats, motion));
        Self {
            bombs: with_next_bombs(scene, threats).map(foresee),
            pushes: pushes.map(foresee).collect(),
        }
    }

    /// Those of the safe `moves` that best survive the fears, and how well.
    pub(super) fn narrow(
        &self,
        scene: &Scene,
        moves: Patch,
    ) -> (Patch, Safety) {
        let (mut moves, mut safety) = match &self.bombs {
            Some(feared) => wary_moves(scene, feared, moves),
            None => (moves, Safety::Safe),
        };
        for feared in &self.pushes {
            let safe = moves & Escape::new(scene, scene.me, feared).moves();
            if safe.is_empty() {
                safety = safety.min(Safety::Contested);
            } else {
                moves = safe;
            }
        }
        (moves, safety)
    }
}

/// The kicks and punches that rivals can give now, and that would bring a bomb
/// nearest to the bot.
fn nearest_pushes(scene: &Scene) -> impl Iterator<Item = Motion> {
    let with_gap = |motion| {
        let threat = Threat::moving(scene, motion, scene.round.bombers())?;
        Some((scene.distance(threat.bomb.cell), motion))
    };
    let mut pushes: Vec<(i32, Motion)> = scene
        .rivals_within(PUSH_RANGE)
        .flat_map(|(_, rival)| tricks::pushes(scene, rival))
        .filter_map(|(_, motion)| with_gap(motion))
        .collect();
    pushes.sort_by_key(|&(gap, _)| gap);
    pushes.into_iter().take(MAX_PUSHES).map(|(_, motion)| motion)
}

/// `threats`, and the next bomb of each rival who is close. It is `None` if
/// there is no such rival.
fn with_next_bombs(scene: &Scene, threats: &[Threat]) -> Option<Vec<Threat>> {
    let mut rivals = scene.rivals_within(CLOSE).peekable();
    rivals.peek()?;
    let next = rivals.filter_map(|(seat, _)| scene.round.next_bomb(seat));
    // In a party it goes on fearing a bomb from when it is laid until it is
    // noticed. In a Classic battle it plays as it did in release 0.1.0.
    let just_laid = scene.field().bombs().iter().copied().filter(|bomb| {
        scene.round.has_party_items() && threat::notice(scene, bomb).is_none()
    });
    let feared = next.chain(just_laid).map(Threat::resting);
    Some(threats.iter().cloned().chain(feared).collect())
}

/// Those of `moves` that best survive what is `feared`, and how well.
fn wary_moves(
    scene: &Scene,
    feared: &Forecast,
    moves: Patch,
) -> (Patch, Safety) {
    let escape = Escape::new(scene, scene.me, feared);
    let rivals = scene.rivals_within(CLOSE).map(|(_, rival)| rival.body.cell);
    let safe = moves & escape.moves_ahead_of(scene.window.patch(rivals));
    if !safe.is_empty() {
        return (safe, Safety::Safe);
    }
    let contested = moves & escape.moves();
    if contested.is_empty() {
        (moves, Safety::Exposed)
    } else {
        (contested, Safety::Contested)
    }
}
