//! What the buttons do in the story, where each capsule has one of its own.

use super::{Bomber, CAPSULE_TIME, Capsule, Event, Kit, Round};
use crate::{Button, Input, Timer};

impl Round {
    /// Does all that `input` asks. Capsules come first, so that one pressed
    /// together with a bomb goes into that bomb.
    pub(super) fn obey(&mut self, input: Input, events: &mut Vec<Event>) {
        for &capsule in Capsule::ALL {
            if input.presses(capsule.button()) {
                events.push(self.use_capsule(capsule));
            }
        }
        let Self { bomber, field, .. } = self;
        if input.presses(Button::Detonate) {
            field.detonate(0, events);
        }
        if input.presses(Button::Bomb)
            && let Some(bomb) = bomber.next_bomb(0, field)
        {
            bomber.lay(bomb, field, events);
        }
        bomber.walk(input, field, events);
        if let Some(tile) = field.remove_tile(bomber.body.cell) {
            bomber.kit.take(tile);
            events.push(Event::TileTaken(bomber.body.cell, tile));
        }
    }

    /// Starts or lengthens an effect, or arms or disarms the next bomb.
    fn use_capsule(&mut self, capsule: Capsule) -> Event {
        let run = |effect: &mut Timer, kit: &mut Kit| {
            kit.spend(capsule);
            effect.extend(CAPSULE_TIME);
            Event::Used(capsule)
        };
        let toggle = |armed: &mut bool| {
            *armed = !*armed;
            if *armed { Event::Used(capsule) } else { Event::Disarmed(capsule) }
        };
        let Bomber { kit, shield, armed, .. } = &mut self.bomber;
        match capsule {
            _ if kit.held(capsule) == 0 => Event::Lacked(capsule),
            Capsule::Freeze => run(&mut self.freeze, kit),
            Capsule::Shield => run(shield, kit),
            Capsule::Detonator => toggle(&mut armed.remote),
            Capsule::Mega => toggle(&mut armed.mega),
        }
    }
}
