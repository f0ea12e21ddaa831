//! The store and the score, worked out a second time from keys and events.

use std::collections::BTreeMap;

use laberinto_rules::bomberman::{Capsule, Event, Kind, Kit, Tile};

use super::referee::Tick;
use crate::support::{Verdict, require};

/// What the store should hold, in the order of its keys.
pub(super) struct Store {
    held: [u32; 4],
    armed: [bool; 4],
}

impl Store {
    pub(super) fn new(kit: &Kit) -> Self {
        let held = std::array::from_fn(|slot| kit.held(Capsule::ALL[slot]));
        Self { held, armed: [false; 4] }
    }

    pub(super) fn disarm(&mut self) {
        self.armed = [false; 4];
    }

    pub(super) fn check(&mut self, tick: &Tick, kit: &Kit) -> Verdict {
        let laid = tick.count(|event| matches!(event, Event::BombLaid(_))) > 0;
        for (slot, &capsule) in Capsule::ALL.iter().enumerate() {
            let (held, armed) = (&mut self.held[slot], &mut self.armed[slot]);
            let is_for_bombs = slot >= 2;
            *armed ^= *held > 0 && tick.input.presses(capsule.button());
            if *armed && (laid || !is_for_bombs) {
                (*held, *armed) = (*held - 1, false);
            }
            let is_pickup = |event: &Event| match *event {
                Event::TileTaken(_, tile) => tile == Tile::Capsule(capsule),
                _ => false,
            };
            let gain = if is_for_bombs { 5 } else { 1 };
            *held += gain * tick.count(is_pickup) as u32;
            require(*held == kit.held(capsule), "the store is wrong")?;
        }
        let armed = tick.after.armed();
        require(self.armed[2..] == [armed.remote, armed.mega], "wrongly armed")
    }
}

/// What the explosions have killed.
#[derive(Default)]
pub(super) struct Ledger {
    /// The points of each one's first kill, by the tick of the explosion. They
    /// are owed a second time if it kills again, and are then 0.
    owed: BTreeMap<u32, u32>,
    /// Until this tick the flames do not tell which explosion made a kill.
    unsure_until: u32,
}

impl Ledger {
    /// Checks the points `gained` in a tick: exactly, or where the killer is in
    /// doubt, that they lie between no doubling and the most there could be.
    pub(super) fn check(&mut self, tick: &Tick, gained: u32) -> Verdict {
        if has_separate_explosions(tick) {
            self.unsure_until = tick.number + 30;
        }
        let (mut plain, mut expected) = (0, 0);
        for event in tick.events {
            let Event::Killed(body, kind) = *event else { continue };
            let flames = tick.after.field().flames().iter();
            let mut over = flames.filter(|flame| flame.cell == body.cell);
            let oldest = over.next().ok_or("a kill with no flame")?;
            // One that has not yet moved may be the child of the oldest flame.
            let is_newborn = body.travelled == 0
                && matches!(kind, Kind::Swift | Kind::Ghost);
            if is_newborn && over.next().is_some() {
                self.unsure_until = tick.number + 30;
            }
            plain += kind.points();
            let explosion = tick.number + oldest.life.left() - 30;
            expected += self.book(explosion, kind.points());
        }
        let allowed = if tick.number < self.unsure_until && plain > 0 {
            // Each kill may also double one earlier kill, of any kind.
            let kills = tick.count(|event| matches!(event, Event::Killed(..)));
            plain..=2 * plain + kills as u32 * Kind::Hunter.points()
        } else {
            expected..=expected
        };
        require(allowed.contains(&gained), "the score is wrong")
    }

    /// What a kill worth `points` adds to the score.
    fn book(&mut self, explosion: u32, points: u32) -> u32 {
        match self.owed.get_mut(&explosion) {
            Some(owed) => std::mem::take(owed) + 2 * points,
            None => *self.owed.entry(explosion).or_insert(points),
        }
    }
}

/// Whether several bombs had their own cause to go off in this tick.
fn has_separate_explosions(tick: &Tick) -> bool {
    let field = tick.before.field();
    let fuses = field.bombs().iter().filter(|bomb| bomb.fuse.left() == 1);
    let others = tick.count(|event| match *event {
        Event::BombLaid(cell) => field.is_burning(cell),
        _ => *event == Event::Detonated,
    });
    fuses.count() + others > 1
}
