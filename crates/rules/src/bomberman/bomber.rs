//! One bomber, and what he can do on a field. Every mode uses him.

use serde::{Deserialize, Serialize};

use super::{Bomb, Capsule, Charge, Curse, CurseKind, Event, Field, Kit};
use crate::board::{Body, Cell, Direction, Speed};
use crate::checksum::hash_fields;
use crate::{Input, Timer};

/// How long a freeze or a shield lasts, and what another adds.
pub const CAPSULE_TIME: Timer = Timer::seconds(10);
/// How long a flying bomb stuns a bomber.
const STUN_TIME: Timer = Timer::seconds(1);

/// A bomber, for the length of one round.
///
/// He does not know his own number. The round gives it to the methods that
/// need it, as the `owner` of his bombs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bomber {
    /// Where he is, or where he died.
    pub body: Body,
    /// His powers, and the capsules that he has left.
    pub kit: Kit,
    /// While it runs, no flame kills him. A closing wall still does.
    pub shield: Timer,
    /// Whether he is still in the round.
    pub is_alive: bool,
    /// His team, counted from 1. With none, he fights everybody.
    pub team: Option<u8>,
    /// The character that he looks like, counted from 0. It changes no rule.
    #[doc(hidden)]
    pub character: usize,
    /// While it runs, he does nothing that his player asks.
    pub stun: Timer,
    /// The curse that is on him.
    pub curse: Option<Curse>,
    /// Whether he is moving on ice, and so cannot stop.
    pub is_skidding: bool,
    /// The capsules that his next bomb will use.
    pub(super) armed: Charge,
}

// In a battle, `armed` follows from the kit. The story adds it by itself.
hash_fields! {
    Bomber: body, kit, shield, is_alive;
    when_used: "team" => team, "stun" => stun, "curse" => curse,
        "skid" => is_skidding;
    ignored: character, armed;
}

impl Bomber {
    /// A bomber as he is at the start of a round.
    pub(super) fn new(start: Cell, kit: Kit) -> Self {
        Self {
            body: Body::at(start),
            kit,
            shield: Timer::DONE,
            is_alive: true,
            team: None,
            character: 0,
            stun: Timer::DONE,
            curse: None,
            is_skidding: false,
            armed: Charge::default(),
        }
    }

    /// What his next bomb will be.
    pub const fn armed(&self) -> Charge {
        Charge { pierce: self.kit.pierce, ..self.armed }
    }

    /// How far he walks in a tick with his kit and his curse, where a cell is
    /// [`CELL`](crate::board::CELL).
    pub fn stride(&self) -> i32 {
        self.speed().stride()
    }

    /// The direction that he faces. It is down until he first moves.
    pub fn facing(&self) -> Direction {
        self.body.heading.unwrap_or(Direction::Down)
    }

    /// Whether the curse on him is of this `kind`.
    pub fn has_curse(&self, kind: CurseKind) -> bool {
        self.curse.is_some_and(|curse| curse.kind == kind)
    }

    /// Whether he is alive, and stands on `cell`.
    pub(super) fn is_on(&self, cell: Cell) -> bool {
        self.is_alive && self.body.cell == cell
    }

    /// Whether he is alive, and not stunned.
    pub(super) fn can_act(&self) -> bool {
        self.is_alive && !self.stun.is_running()
    }

    /// His speed, with his kit and his curse.
    pub(super) fn speed(&self) -> Speed {
        let forced = self.curse.and_then(|curse| curse.kind.speed());
        Speed::tenths(forced.unwrap_or(self.kit.speed))
    }

    /// His player's `input`, as a stun or a curse changes it.
    pub(super) fn obeyed(&self, input: Input) -> Input {
        if !self.can_act() {
            Input::NONE
        } else if self.has_curse(CurseKind::Reversed) {
            input.reversed()
        } else {
            input
        }
    }

    /// Lets a tick pass for his timers.
    pub(super) fn age(&mut self) {
        self.shield.count_down();
        self.stun.count_down();
        self.curse.take_if(|curse| curse.time.count_down());
    }

    /// Stuns him, unless he already is stunned. Returns whether it did.
    pub(super) fn stun(&mut self) -> bool {
        let can_act = self.can_act();
        if can_act {
            self.stun = STUN_TIME;
        }
        can_act
    }

    /// Takes him out of the round. He keeps his place and his kit.
    pub(super) fn die(&mut self) {
        self.is_alive = false;
        self.stun = Timer::DONE;
        self.curse = None;
        self.is_skidding = false;
    }

    /// Brings him back into the round on `cell`, with `kit` and a `shield`.
    pub(super) fn revive(&mut self, cell: Cell, kit: Kit, shield: Timer) {
        let Self { team, character, .. } = *self;
        *self = Self { team, character, shield, ..Self::new(cell, kit) };
        self.use_capsules();
    }

    /// Uses every capsule as soon as possible: shields start now, and the
    /// others go into his next bomb. A battle works this way, because two
    /// people on one keyboard have no keys to spare.
    pub(super) fn use_capsules(&mut self) {
        while self.kit.held(Capsule::Shield) > 0 {
            self.kit.spend(Capsule::Shield);
            self.shield.extend(CAPSULE_TIME);
        }
        self.armed.remote = self.kit.held(Capsule::Detonator) > 0;
        self.armed.mega = self.kit.held(Capsule::Mega) > 0;
    }

    /// How many more bombs he may lay now.
    pub(super) fn spare_bombs(&self, owner: usize, field: &Field) -> usize {
        if self.can_act() && !self.has_curse(CurseKind::NoBombs) {
            field.spare_bombs(owner, &self.kit)
        } else {
            0
        }
    }

    /// The bomb that he would lay now, if he has one to spare and room for it.
    pub(super) fn next_bomb(
        &self,
        owner: usize,
        field: &Field,
    ) -> Option<Bomb> {
        let cell = self.body.cell;
        let can_lay = self.spare_bombs(owner, field) > 0 && field.is_bare(cell);
        can_lay.then(|| Bomb::new(cell, owner, self.kit.range, self.armed()))
    }

    /// Lays `bomb`, and pays for it with his armed capsules.
    pub(super) fn lay(
        &mut self,
        bomb: Bomb,
        field: &mut Field,
        events: &mut Vec<Event>,
    ) {
        self.kit.pay_for(std::mem::take(&mut self.armed));
        field.lay(bomb);
        events.push(Event::BombLaid(bomb.cell));
    }
}
