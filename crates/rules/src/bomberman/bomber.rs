//! What the player does: uses capsules, lays bombs, walks and takes tiles.

use super::{Bomb, Capsule, Event, FUSE, Kit, Round};
use crate::board::Speed;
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
        for capsule in Capsule::ALL {
            if input.presses(capsule.button()) {
                events.push(self.use_capsule(capsule, kit));
            }
        }
        if input.presses(Button::Detonate) {
            self.detonate(events);
        }
        if input.presses(Button::Bomb) {
            self.lay_bomb(kit, events);
        }
        self.move_bomber(input, kit, events);
        if let Some(tile) = self.field.lift(self.bomber.cell) {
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

    /// Cuts the fuse of the oldest remote bomb.
    fn detonate(&mut self, events: &mut Vec<Event>) {
        if let Some(bomb) =
            self.field.bombs.iter_mut().find(|bomb| bomb.charge.remote)
        {
            bomb.fuse = Timer::DONE;
            events.push(Event::Detonated);
        }
    }

    /// Lays a bomb under the player, if there is room and he has one to spare.
    /// The bombs on the field are the count, so none can be lost.
    fn lay_bomb(&mut self, kit: &mut Kit, events: &mut Vec<Event>) {
        let cell = self.bomber.cell;
        if !self.field.is_bare(cell)
            || self.field.bombs.len() >= kit.bombs as usize
        {
            return;
        }
        let charge = std::mem::take(&mut self.armed);
        if charge.remote {
            kit.spend(Capsule::Detonator);
        }
        if charge.mega {
            kit.spend(Capsule::Mega);
        }
        self.field.lay(Bomb {
            cell,
            owner: 0,
            range: kit.range,
            charge,
            fuse: FUSE,
        });
        events.push(Event::BombLaid(cell));
    }

    /// Walks. Only the next cell is ever tested, so the bomb under him never
    /// holds him, and is solid once he has left it.
    fn move_bomber(
        &mut self,
        input: Input,
        kit: &Kit,
        events: &mut Vec<Event>,
    ) {
        let (terrain, from) = (self.field.terrain(), self.bomber.cell);
        let is_open = |cell| terrain[cell].admits_player(kit.wallpass);
        self.bomber.walk(
            input,
            Speed::tenths(kit.speed),
            terrain.size(),
            is_open,
        );
        if from.distance(self.bomber.cell) > 1 {
            events.push(Event::Tunnelled);
        }
    }
}
