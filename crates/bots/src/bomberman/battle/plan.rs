//! Whether to press a button, and which moves are safe afterwards.

use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::{Bomb, CurseKind, FUSE, Motion};
use laberinto_rules::{Button, Input, Timer};

use super::escape::Escape;
use super::fear::{CLOSE, Fears, Safety};
use super::forecast::Forecast;
use super::harm::Harm;
use super::patch::Patch;
use super::scene::Scene;
use super::threat::{self, Threat, with_fuse};
use super::tricks;

/// The ticks that a kick, a punch or a line takes, before the bot can move.
const TRICK_TICKS: u32 = 2;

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
    /// The bombs that the forecast was made from.
    threats: Vec<Threat>,
    /// The cell of the bomb that the action pushes away.
    vacated: Option<Cell>,
}

impl Plan {
    /// The plan to press nothing, among the `known` threats.
    pub(super) fn idle(scene: &Scene, known: &[Threat]) -> Self {
        Self::new(scene, Action::default(), known.to_vec(), None).wary(scene)
    }

    /// The plan to lay `bombs` by `action`, if that leaves a simple way out.
    /// Their fuses start to burn in the next tick. It is not yet
    /// [wary](Self::wary).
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

    /// The plan to set off the oldest of its remote bombs, if it has one and
    /// the button would not punch instead.
    pub(super) fn detonating(scene: &Scene, known: &[Threat]) -> Option<Self> {
        let is_own_remote =
            |bomb: &Bomb| bomb.owner == scene.seat && bomb.charge.remote;
        let oldest =
            scene.field().bombs().iter().find(|bomb| is_own_remote(bomb))?;
        if tricks::would_punch(scene) {
            return None;
        }
        let mut threats = known.to_vec();
        for threat in threats.iter_mut().filter(|it| it.origin == oldest.cell) {
            *threat = Threat::resting(with_fuse(*oldest, Timer::DONE));
        }
        let action = Action::press(Button::Detonate);
        Some(Self::new(scene, action, threats, None).wary(scene))
    }

    /// The plan to do `action`, which leaves `threats` on the field and may
    /// take a bomb off the `vacated` cell. It is not yet [wary](Self::wary).
    pub(super) fn new(
        scene: &Scene,
        action: Action,
        threats: Vec<Threat>,
        vacated: Option<Cell>,
    ) -> Self {
        let forecast =
            Forecast::new(scene, threats.clone()).without_bomb(scene, vacated);
        let is_trick = action.turn.is_some() || vacated.is_some();
        let wait = if is_trick { TRICK_TICKS } else { 0 };
        let escape = Escape::after(wait, scene, scene.me, &forecast);
        let moves = if scene.me.has_curse(CurseKind::AutoBombs) {
            escape.moves_trailing_bombs()
        } else {
            escape.moves()
        };
        let (moves, safety) = if moves.is_empty() {
            (escape.last_resort(), Safety::Doomed)
        } else {
            (moves, Safety::Safe)
        };
        Self { action, forecast, moves, safety, threats, vacated }
    }

    /// The same plan, allowing for what the rivals might do next. That takes
    /// several more forecasts, so it waits until a plan proves useful.
    pub(super) fn wary(mut self, scene: &Scene) -> Self {
        if self.safety != Safety::Doomed {
            let fears = Fears::new(scene, &self.threats, self.vacated);
            (self.moves, self.safety) = fears.narrow(scene, self.moves);
        }
        self
    }

    /// What it does to the others, compared with staying `idle`.
    pub(super) fn harm<'a>(
        &'a self,
        scene: &'a Scene,
        idle: &'a Self,
    ) -> Harm<'a> {
        Harm { scene, before: &idle.forecast, after: &self.forecast }
    }

    /// Whether the plan is safe enough to trap a rival with. In a party the
    /// chains are long, so the bot must also survive that rival's last bomb.
    pub(super) fn may_trap(&self, scene: &Scene) -> bool {
        let is_party = scene.round.has_party_items();
        scene.style.sets_traps && (!is_party || self.safety > Safety::Exposed)
    }

    /// Whether it takes the last way out from a rival who is close, and has one
    /// if the bot stays `idle`.
    pub(super) fn is_trap(&self, scene: &Scene, idle: &Self) -> bool {
        let harm = self.harm(scene, idle);
        scene.rivals_within(CLOSE).any(|(_, rival)| harm.dooms(rival, 0))
    }
}
