//! The bombers as a team: who falls, and who frees him.

use super::{Event, Mark, Round};
use crate::Timer;
use crate::board::{Body, CELL, Cell};
use crate::bomberman::tick_kind::TickKind;
use crate::bomberman::{self, Bomber, ENEMY_OWNER, Kit};

/// How long a fallen bomber waits in his bubble for a friend.
pub const BUBBLE_TIME: Timer = Timer::seconds(8);
/// The shield of a bomber who has just been freed.
const FREED_SHIELD: Timer = Timer::seconds(2);
/// The shield of a bomber who returns at his start.
const RETURN_SHIELD: Timer = Timer::seconds(3);
/// How near a friend must come to free a bomber.
const FREEING_REACH: i32 = CELL;

impl Round {
    /// All the bombers, indexed by number. One who is not alive is in a bubble.
    pub fn bombers(&self) -> &[Bomber] {
        &self.bombers
    }

    /// The time until the bubble of bomber `number` bursts, if he is in one.
    /// On the team's last life it stays at zero, and he goes on waiting.
    pub fn bubble(&self, number: usize) -> Option<Timer> {
        let has_fallen = !self.bombers.get(number)?.is_alive;
        has_fallen.then(|| self.bubbles[number])
    }

    /// The bombers who have not fallen, with their numbers.
    pub(super) fn standing(
        &self,
    ) -> impl Iterator<Item = (usize, &Bomber)> + Clone {
        self.bombers.iter().enumerate().filter(|(_, bomber)| bomber.is_alive)
    }

    /// The cell of the standing bomber who is nearest to `cell`.
    pub(super) fn nearest_bomber(&self, cell: Cell) -> Cell {
        let cells = self.standing().map(|(_, bomber)| bomber.body.cell);
        cells.min_by_key(|other| other.distance(cell)).unwrap_or(cell)
    }

    /// Adds a bomber who looks like `character`, at his start. He has the best
    /// of the stage's kit and of the `kit` that he brings.
    pub(super) fn add_bomber(&mut self, character: usize, kit: Option<Kit>) {
        let start = self.stage.start(self.bombers.len());
        let kit = self.stage.kit.best_with(kit.unwrap_or(self.stage.kit));
        let mut bomber = Bomber::new(start, kit);
        bomber.character = character;
        bomber.use_capsules();
        self.bombers.push(bomber);
        if let Some(boss) = &mut self.boss {
            boss.scale(self.bombers.len(), self.difficulty);
        }
    }

    /// Whether anything but a flame would hit `body` now.
    pub(super) fn is_hit_by_world(&self, body: &Body) -> bool {
        let size = self.field.size();
        let strikes = |mark: &Mark| mark.cell == body.cell && mark.is_deadly();
        self.is_floor_deadly(body.cell)
            || self.enemies.iter().any(|enemy| enemy.body.catches(body, size))
            || self.boss.is_some_and(|boss| boss.catches(body))
            || self.marks.iter().any(strikes)
    }

    /// Makes each bomber fall who has been hit. A friend's flame only stuns.
    pub(super) fn hit_bombers(
        &mut self,
        tick_kind: TickKind,
        events: &mut Vec<Event>,
    ) {
        for number in 0..self.bombers.len() {
            let Bomber { body, is_alive, shield, .. } = self.bombers[number];
            if !is_alive || shield.is_running() {
                continue;
            }
            let owners = self.field.flame_owners(body.cell);
            let is_burnt = owners & (1 << number | 1 << ENEMY_OWNER) != 0;
            if is_burnt || self.is_hit_by_world(&body) {
                if tick_kind == TickKind::Predicted {
                    continue;
                }
                self.bombers[number].die();
                self.bubbles[number] = BUBBLE_TIME;
                self.field.light_remote_bombs(number);
                events.push(Event::Fell(number));
            } else if owners != 0 && self.bombers[number].stun() {
                events.push(Event::Field(bomberman::Event::Stunned(number)));
            }
        }
    }

    /// Frees each fallen bomber whom a friend touches, with all his kit, and
    /// lets a tick pass for the other bubbles.
    pub(super) fn free_friends(&mut self, events: &mut Vec<Event>) {
        let size = self.field.size();
        for number in 0..self.bombers.len() {
            let Bomber { body, kit, is_alive, .. } = self.bombers[number];
            let frees = |friend: &Bomber| {
                friend.can_act()
                    && friend.body.touches(&body, FREEING_REACH, size)
            };
            self.bubbles[number].count_down();
            if !is_alive && self.bombers.iter().any(frees) {
                self.bombers[number].revive(body.cell, kit, FREED_SHIELD);
                self.bubbles[number] = Timer::DONE;
                events.push(Event::Freed(number));
            }
        }
    }

    /// The first bomber whose time in his bubble is over.
    pub(super) fn overdue_bomber(&self) -> Option<usize> {
        (0..self.bombers.len())
            .find(|&number| self.bubble(number) == Some(Timer::DONE))
    }

    /// Brings bomber `number` back at his start, with only the stage's kit.
    pub(super) fn return_to_start(&mut self, number: usize) {
        let (start, kit) = (self.stage.start(number), self.stage.kit);
        self.bombers[number].revive(start, kit, RETURN_SHIELD);
        self.bubbles[number] = Timer::DONE;
    }
}
