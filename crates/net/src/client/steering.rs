//! A member's own inputs, and the tick that they are meant for.

use laberinto_rules::Input;

use crate::protocol::PackedInput;
use crate::queue::InputQueue;

/// How many ticks too early the inputs may be before the client slows down.
const MAX_EARLINESS: u32 = 3;
/// While it slows down in play, it waits in one update out of this many.
const WAIT_INTERVAL: u32 = 6;

/// One of the member's own seats.
#[derive(Clone)]
struct OwnSeat {
    /// Its number.
    seat: usize,
    /// Its inputs for the ticks that are not confirmed yet.
    queue: InputQueue,
    /// The directions that the server takes it to hold, if that is known.
    sent: Option<PackedInput>,
}

/// The inputs of a member's seats that the server has not confirmed yet.
#[derive(Clone)]
pub(super) struct Steering {
    /// The tick that the latest inputs were meant for.
    pub(super) tick: u32,
    seats: Vec<OwnSeat>,
    /// The updates since it last waited for the server's clock.
    updates_since_wait: u32,
}

impl Steering {
    /// The steering of these `seats`, before the first tick.
    pub(super) fn new(seats: impl Iterator<Item = usize>) -> Self {
        let own =
            |seat| OwnSeat { seat, queue: Default::default(), sent: None };
        Self { tick: 0, seats: seats.map(own).collect(), updates_since_wait: 0 }
    }

    /// Whether the member has any seat.
    pub(super) fn has_seats(&self) -> bool {
        !self.seats.is_empty()
    }

    /// Makes the next inputs be sent even if they have not changed, since the
    /// last ones may have been lost with a connection.
    pub(super) fn forget_sent(&mut self) {
        self.seats.iter_mut().for_each(|own| own.sent = None);
    }

    /// Moves its tick on, so that it stays at the `target` or just after it. It
    /// never goes back before the ticks that have been `shown`.
    pub(super) fn follow(&mut self, target: u32, shown: u32, is_paused: bool) {
        self.updates_since_wait = self.updates_since_wait.saturating_add(1);
        // Nobody notices a wait during a pause.
        let (slack, interval) =
            if is_paused { (1, 2) } else { (MAX_EARLINESS, WAIT_INTERVAL) };
        let is_early = shown.saturating_sub(target) >= slack;
        let waits = is_early && self.updates_since_wait >= interval;
        if waits {
            self.updates_since_wait = 0;
        }
        self.tick = target.max(shown + u32::from(!waits));
    }

    /// Queues the `inputs` of the own seats for its tick. Returns those that
    /// the server must be told.
    pub(super) fn press(&mut self, inputs: &[Input]) -> Vec<(u8, PackedInput)> {
        let mut changes = Vec::new();
        for own in &mut self.seats {
            let input = PackedInput::new(Input::of(inputs, own.seat));
            if own.sent != Some(input) {
                own.sent = Some(input.held());
                own.queue.push(self.tick, input);
                changes.push((own.seat as u8, input));
            }
        }
        changes
    }

    /// Takes the input of each own seat for `tick`, with that seat's number.
    pub(super) fn take(
        &mut self,
        tick: u32,
        mut receive: impl FnMut(usize, Input),
    ) {
        for own in &mut self.seats {
            receive(own.seat, own.queue.take(tick).unpack());
        }
    }
}
