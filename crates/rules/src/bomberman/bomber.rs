//! One bomber, and what he can do on a field. Every mode uses him.

use serde::Serialize;

use super::{Bomb, Capsule, Charge, Event, FUSE, Field, Kit};
use crate::board::{Body, Cell, Speed};
use crate::checksum::hash_fields;
use crate::{Input, Timer};

/// How long a freeze or a shield lasts, and what another adds.
pub const CAPSULE_TIME: Timer = Timer::seconds(10);

/// A bomber, for the length of one round.
///
/// He does not know his own number. The round gives it to the methods that
/// need it, as the `owner` of his bombs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    /// The capsules that his next bomb will use.
    pub(super) armed: Charge,
}

// In a battle, `armed` follows from the kit. The story adds it by itself.
hash_fields! {
    Bomber: body, kit, shield, is_alive;
    ignored: armed;
}

impl Bomber {
    /// A bomber as he is at the start of a round.
    pub(super) fn new(start: Cell, kit: Kit) -> Self {
        Self {
            body: Body::at(start),
            kit,
            shield: Timer::DONE,
            is_alive: true,
            armed: Charge::default(),
        }
    }

    /// What his next bomb will be.
    pub const fn armed(&self) -> Charge {
        self.armed
    }

    /// Lets a tick pass for his timers.
    pub(super) fn age(&mut self) {
        self.shield.count_down();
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

    /// The bomb that he would lay now, or `None` if he is dead, has none to
    /// spare or has no room for it.
    pub(super) fn next_bomb(
        &self,
        owner: usize,
        field: &Field,
    ) -> Option<Bomb> {
        let (cell, range) = (self.body.cell, self.kit.range);
        let can_lay = self.is_alive
            && field.spare_bombs(owner, &self.kit) > 0
            && field.is_bare(cell);
        let charge = self.armed();
        can_lay.then_some(Bomb { cell, owner, range, charge, fuse: FUSE })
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

    /// Walks as `input` asks. Only the next cell is ever tested, so a bomb
    /// under him does not block him, and is solid once he has left it.
    pub(super) fn walk(
        &mut self,
        input: Input,
        field: &Field,
        events: &mut Vec<Event>,
    ) {
        let (from, wallpass) = (self.body.cell, self.kit.wallpass);
        let is_open = |cell| field.terrain()[cell].admits_player(wallpass);
        let speed = Speed::tenths(self.kit.speed);
        self.body.walk(input.directions(), speed, field.size(), is_open);
        if from.distance(self.body.cell) > 1 {
            events.push(Event::Tunnelled);
        }
    }
}
