//! Whether to press a button, and which moves are safe afterwards.

use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::battle::Bomber;
use laberinto_rules::bomberman::{Bomb, FUSE, Motion};
use laberinto_rules::{Button, Input, Timer};

use super::escape::Escape;
use super::forecast::Forecast;
use super::patch::Patch;
use super::scene::Scene;
use super::threat::{self, Threat, with_fuse};
use super::tricks;

/// Rivals farther off than this are neither feared nor trapped.
const CLOSE: i32 = 6;
/// With this little time left, caution could only lead to a draw.
const SHOWDOWN: Timer = Timer::seconds(20);
/// The ticks that a team-mate is given to notice a danger.
const MATES_REACTION: u32 = 20;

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

/// What the bot does before its next move.
#[derive(Clone, Copy, Default)]
pub(super) struct Action {
    /// The buttons that it presses now.
    pub(super) input: Input,
    /// The direction that it faces first, for a kick, a punch or a line.
    pub(super) turn: Option<Direction>,
    /// The button that it presses in the next tick, once it has turned.
    pub(super) follow_up: Option<Button>,
}

impl Action {
    /// One press of `button`.
    pub(super) fn press(button: Button) -> Self {
        Self { input: Input::NONE.pressing(button), ..Self::default() }
    }
}

/// One action, and what comes of it.
pub(super) struct Plan {
    /// What the bot does.
    pub(super) action: Action,
    /// What then burns.
    pub(super) forecast: Forecast,
    /// Where the safest moves lead.
    pub(super) moves: Patch,
    /// How safe those are.
    pub(super) safety: Safety,
}

impl Plan {
    /// To press nothing, among the `known` threats.
    pub(super) fn idle(scene: &Scene, known: &[Threat]) -> Self {
        Self::new(scene, Action::default(), known.to_vec(), None)
    }

    /// To lay `bombs` by `action`, if that leaves a plain way out. Their fuses
    /// start to burn in the next tick.
    pub(super) fn laying(
        scene: &Scene,
        known: &[Threat],
        action: Action,
        bombs: &[Bomb],
    ) -> Option<Self> {
        let mut threats = known.to_vec();
        for &bomb in bombs {
            let bomb = with_fuse(bomb, Timer::ticks(FUSE.left() + 1));
            threat::add(scene, &mut threats, Motion::Lying(bomb));
        }
        let plan = Self::new(scene, action, threats, None);
        Escape::new(scene, scene.me, &plan.forecast)
            .needs_no_timing()
            .then_some(plan)
    }

    /// To set off the oldest of its remote bombs, if it has one and the button
    /// would not punch instead.
    pub(super) fn detonating(scene: &Scene, known: &[Threat]) -> Option<Self> {
        let obeys =
            |bomb: &Bomb| bomb.owner == scene.seat && bomb.charge.remote;
        let oldest = scene.field().bombs().iter().find(|bomb| obeys(bomb))?;
        if tricks::would_punch(scene) {
            return None;
        }
        let mut threats = known.to_vec();
        for threat in threats.iter_mut().filter(|it| it.origin == oldest.cell) {
            *threat = Threat::resting(with_fuse(*oldest, Timer::DONE));
        }
        Some(Self::new(scene, Action::press(Button::Detonate), threats, None))
    }

    /// To do `action`, which leaves `threats` on the field and may take a bomb
    /// off the `vacated` cell.
    pub(super) fn new(
        scene: &Scene,
        action: Action,
        threats: Vec<Threat>,
        vacated: Option<Cell>,
    ) -> Self {
        let is_wary =
            scene.style.is_wary && scene.round.clock().left() > SHOWDOWN.left();
        let feared = is_wary.then(|| fears(scene, &threats)).flatten();
        let foresee = |threats| {
            let mut forecast = Forecast::new(scene, threats);
            forecast.bombs = forecast.bombs - scene.window.patch(vacated);
            forecast
        };
        let pushes = is_wary.then(|| tricks::feared_pushes(scene, &threats));
        let forecast = foresee(threats);
        let escape = Escape::new(scene, scene.me, &forecast);
        let moves = escape.moves();
        let (mut moves, safety) = match feared.map(foresee) {
            _ if moves.is_empty() => (escape.last_resort(), Safety::Doomed),
            Some(feared) => wary_moves(scene, &feared, moves),
            None => (moves, Safety::Safe),
        };
        for threats in pushes.into_iter().flatten() {
            let safe = Escape::new(scene, scene.me, &foresee(threats)).moves();
            moves = moves.avoiding(moves - safe);
        }
        Self { action, forecast, moves, safety }
    }

    /// Whether it takes the last way out from a rival who has one if the bot
    /// stays `idle`.
    pub(super) fn is_trap(&self, scene: &Scene, idle: &Self) -> bool {
        scene.rivals_within(CLOSE).any(|(_, rival)| {
            dooms(scene, rival, 0, [&idle.forecast, &self.forecast])
        })
    }

    /// Whether it does no team-mate a harm that staying `idle` would not.
    pub(super) fn spares_team(&self, scene: &Scene, idle: &Self) -> bool {
        spares_team(scene, [&idle.forecast, &self.forecast])
    }
}

/// Whether `bomber`, who needs `reaction` ticks to start moving, has a way out
/// of the forecast `before` an action, and none of the one `after` it.
pub(super) fn dooms(
    scene: &Scene,
    bomber: &Bomber,
    reaction: u32,
    [before, after]: [&Forecast; 2],
) -> bool {
    let is_lost = |forecast| {
        Escape::after(reaction, scene, bomber, forecast).moves().is_empty()
    };
    is_lost(after) && !is_lost(before)
}

/// Whether no team-mate is doomed or stunned by an action, given the forecasts
/// before and after it.
pub(super) fn spares_team(scene: &Scene, forecasts: [&Forecast; 2]) -> bool {
    let [before, after] = forecasts;
    !scene.mates().any(|mate| {
        // One who is lost if he is slow may still get away if he is quick.
        [0, MATES_REACTION]
            .into_iter()
            .any(|reaction| dooms(scene, mate, reaction, forecasts))
            || after.stuns(mate) && !before.stuns(mate)
    })
}

/// `threats`, and the next bomb of each rival who is close. None if there is no
/// such rival.
fn fears(scene: &Scene, threats: &[Threat]) -> Option<Vec<Threat>> {
    let mut rivals = scene.rivals_within(CLOSE).peekable();
    rivals.peek()?;
    let theirs = rivals.filter_map(|(seat, _)| scene.round.next_bomb(seat));
    Some(threats.iter().cloned().chain(theirs.map(Threat::resting)).collect())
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
