//! The people at this device, and what each plays with.

use laberinto_views::keys::Device;

use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Lineup, Plan};
use crate::input::{Control, Press};
use crate::screens::joining;

/// Those who share this device in an online room.
pub(super) struct People {
    /// A plan that is used only for its devices, since people join a room just
    /// as they join a lobby. There is none until somebody presses something.
    pub(super) plan: Option<Plan>,
    /// Whether they only watch.
    pub(super) is_spectator: bool,
}

impl People {
    /// The people of a lobby's `plan`, or else one whose device is not known.
    pub(super) const fn of(plan: Option<Plan>) -> Self {
        Self { plan, is_spectator: false }
    }

    /// How many of them want a place in the next match.
    pub(super) fn wanting_to_play(&self) -> u8 {
        if self.is_spectator { 0 } else { self.devices().len() as u8 }
    }

    /// The device of each. One who is alone may use any.
    pub(super) fn devices(&self) -> Vec<Device> {
        match &self.plan {
            Some(plan) if plan.people.len() > 1 => plan.people.clone(),
            _ => vec![Device::Any],
        }
    }

    /// Their plan for games of `choice`. If it is new, its one person has the
    /// device that was used last.
    fn plan_for(
        &mut self,
        choice: &Choice,
        cabinet: &Cabinet,
    ) -> Option<&mut Plan> {
        let party = choice.mode.any_party()?;
        let device = cabinet.controls.last_device();
        Some(self.plan.get_or_insert_with(|| Plan::alone(party, device)))
    }

    /// Adds a person or removes one, if `press` asks for that. Returns whether
    /// it did ask.
    pub(super) fn join_or_leave(
        &mut self,
        press: Press,
        choice: &Choice,
        cabinet: &Cabinet,
    ) -> bool {
        let is_free = !self.is_spectator;
        self.plan_for(choice, cabinet).filter(|_| is_free).is_some_and(|plan| {
            joining::join_or_leave(plan, choice.title, press, true, cabinet)
        })
    }

    /// Lets the device of `control` take over one of the member's `seats` in a
    /// match of `choice`: one whose pad was unplugged, or one that has had no
    /// device since the program was restarted.
    pub(super) fn claim_seat(
        &mut self,
        control: Control,
        seats: usize,
        choice: &Choice,
        cabinet: &Cabinet,
    ) {
        let Some(plan) = self.plan_for(choice, cabinet) else { return };
        let people = std::mem::take(&mut plan.people);
        let mut lineup = Lineup { people, ..Lineup::default() };
        lineup.adopt(control, &cabinet.controls);
        plan.people = lineup.people;
        let is_new = match control {
            Control::Key(joining::SHARE) => !plan.has(Device::SecondHalf),
            Control::Pointer(_) => false,
            _ => !plan.has(control.device()),
        };
        if is_new && plan.people.len() < seats {
            plan.join(control.device());
        }
    }
}
