//! What the player does: uses capsules, lays bombs, walks and takes tiles.

use super::{Bomb, Capsule, Event, FUSE, Kit, Round};
use crate::{Button, Input, Timer};

/// How long a freeze or a shield lasts, and what another adds.
pub const CAPSULE_TIME: Timer = Timer::seconds(10);

impl Round {
    /// Does all that `input` asks. Capsules come first, so that one pressed
    /// together with a bomb goes into that bomb.
    pub(super) fn obey(
        &mut self,
        input: Input,
        kit: &mut Kit,
        events: &mut Vec<Event>,
    ) {
        for &capsule in Capsule::ALL {
            if input.presses(capsule.button()) {
                events.push(self.use_capsule(capsule, kit));
            }
        }
        if input.presses(Button::Detonate) {
            self.field.detonate(0, events);
        }
        if input.presses(Button::Bomb) {
            self.lay_bomb(kit, events);
        }
        self.field.walk(&mut self.bomber, input, kit, events);
        if let Some(tile) = self.field.remove_tile(self.bomber.cell) {
            kit.take(tile);
            events.push(Event::TileTaken(self.bomber.cell, tile));
        }
    }

    /// Starts or lengthens an effect, or arms or disarms the next bomb.
    fn use_capsule(&mut self, capsule: Capsule, kit: &mut Kit) -> Event {
        let run = |effect: &mut Timer, kit: &mut Kit| {
            kit.spend(capsule);
            effect.extend(CAPSULE_TIME);
            Event::Used(capsule)
        };
        let toggle = |armed: &mut bool| {
            *armed = !*armed;
            if *armed { Event::Used(capsule) } else { Event::Disarmed(capsule) }
        };
        match capsule {
            _ if kit.held(capsule) == 0 => Event::Lacked(capsule),
            Capsule::Freeze => run(&mut self.freeze, kit),
            Capsule::Shield => run(&mut self.shield, kit),
            Capsule::Detonator => toggle(&mut self.armed.remote),
            Capsule::Mega => toggle(&mut self.armed.mega),
        }
    }

    /// Lays a bomb under the player, if there is room and he has one to spare.
    fn lay_bomb(&mut self, kit: &mut Kit, events: &mut Vec<Event>) {
        let cell = self.bomber.cell;
        if !self.field.is_bare(cell) || self.spare_bombs(kit) == 0 {
            return;
        }
        let charge = std::mem::take(&mut self.armed);
        kit.pay_for(charge);
        self.field.lay(Bomb {
            cell,
            owner: 0,
            range: kit.range,
            charge,
            fuse: FUSE,
        });
        events.push(Event::BombLaid(cell));
    }
}
