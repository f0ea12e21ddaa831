//! Whether to press a button, and which moves are safe afterwards.

use laberinto_rules::bomberman::battle::Bomber;
use laberinto_rules::bomberman::{Bomb, FUSE};
use laberinto_rules::{Button, Input, Timer};

use super::escape::Escape;
use super::forecast::{Forecast, known_bombs, with_fuse};
use super::patch::Patch;
use super::scene::Scene;

/// Rivals farther off than this are neither feared nor trapped.
const CLOSE: i32 = 6;
/// With this little time left, caution could only lead to a draw.
const SHOWDOWN: Timer = Timer::seconds(20);

/// How sure the bot is to live, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Safety {
    /// It sees no way out.
    Doomed,
    /// It has one, unless a rival lays a bomb where he is.
    Exposed,
    /// It has one, unless a rival runs to bar it.
    Contested,
    /// It sees nothing that can go wrong.
    Safe,
}

/// One press of the buttons, and what comes of it.
pub(super) struct Plan {
    /// The buttons.
    pub(super) input: Input,
    /// What then burns.
    pub(super) forecast: Forecast,
    /// Where the safest moves lead.
    pub(super) moves: Patch,
    /// How safe those are.
    pub(super) safety: Safety,
}

impl Plan {
    /// To press nothing.
    pub(super) fn idle(scene: &Scene) -> Self {
        Self::new(scene, Input::NONE, known_bombs(scene))
    }

    /// To lay `bomb`, if that leaves a plain way out. Its fuse starts to burn
    /// in the next tick.
    pub(super) fn laying(scene: &Scene, bomb: Bomb) -> Option<Self> {
        let mut bombs = known_bombs(scene);
        bombs.push(with_fuse(bomb, Timer::ticks(FUSE.left() + 1)));
        let plan = Self::new(scene, Input::NONE.pressing(Button::Bomb), bombs);
        Escape::new(scene, scene.me, &plan.forecast)
            .needs_no_timing()
            .then_some(plan)
    }

    /// To set off the oldest of its remote bombs, if it has one.
    pub(super) fn detonating(scene: &Scene) -> Option<Self> {
        let obeys =
            |bomb: &Bomb| bomb.owner == scene.seat && bomb.charge.remote;
        scene.field().bombs().iter().find(|bomb| obeys(bomb))?;
        let mut bombs = known_bombs(scene);
        bombs.iter_mut().find(|bomb| obeys(bomb))?.fuse = Timer::DONE;
        Some(Self::new(scene, Input::NONE.pressing(Button::Detonate), bombs))
    }

    /// To press `input`, which leaves `bombs` on the field.
    fn new(scene: &Scene, input: Input, bombs: Vec<Bomb>) -> Self {
        let is_wary =
            scene.style.is_wary && scene.round.clock().left() > SHOWDOWN.left();
        let feared = is_wary.then(|| fears(scene, &bombs)).flatten();
        let forecast = Forecast::new(scene, bombs);
        let escape = Escape::new(scene, scene.me, &forecast);
        let moves = escape.moves();
        let (moves, safety) = match feared {
            _ if moves.is_empty() => (escape.last_resort(), Safety::Doomed),
            Some(feared) => wary_moves(scene, &feared, moves),
            None => (moves, Safety::Safe),
        };
        Self { input, forecast, moves, safety }
    }

    /// Whether it takes the last way out from a rival who has one if the bot
    /// stays `idle`.
    pub(super) fn is_trap(&self, scene: &Scene, idle: &Self) -> bool {
        let is_lost = |rival: &Bomber, plan: &Self| {
            Escape::new(scene, rival, &plan.forecast).moves().is_empty()
        };
        scene
            .rivals_within(CLOSE)
            .any(|(_, rival)| is_lost(rival, self) && !is_lost(rival, idle))
    }
}

/// What burns if each rival who is close adds his next bomb to `bombs`. None if
/// there is no such rival.
fn fears(scene: &Scene, bombs: &[Bomb]) -> Option<Forecast> {
    let mut rivals = scene.rivals_within(CLOSE).peekable();
    rivals.peek()?;
    let theirs = rivals.filter_map(|(seat, _)| scene.round.next_bomb(seat));
    Some(Forecast::new(scene, bombs.iter().copied().chain(theirs).collect()))
}

/// Those of `moves` that best stand up to what is `feared`, and how well.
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
