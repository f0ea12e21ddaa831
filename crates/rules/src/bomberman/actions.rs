//! What several bombers do on one field in a tick.
//!
//! Each phase first collects what everybody asks for, and only then changes the
//! field. If two requests conflict, both are refused. So a bomber's number
//! never decides anything.

use super::{
    Bomb, Bomber, Curse, CurseKind, Event, Field, Floor, Terrain, Tile,
};
use crate::board::{Cell, Direction};
use crate::{Button, Input, MAX_PLAYERS};

/// The bombers on a field, during one tick.
pub(super) struct Actions<'a> {
    pub(super) field: &'a mut Field,
    /// All the bombers, alive or dead, indexed by number.
    pub(super) bombers: &'a mut [Bomber],
    /// Their players' inputs, in the same order.
    pub(super) inputs: &'a [Input],
    pub(super) events: &'a mut Vec<Event>,
}

/// The cell of a bomb, and the direction of a kick or a punch.
type Push = (Cell, Direction);

/// Bombs that one bomber asks to lay, side by side.
#[derive(Clone, Copy)]
struct Row {
    first: Cell,
    way: Direction,
    length: usize,
}

impl Actions<'_> {
    /// Plays one tick: time passes, the living bombers act, and bombs move and
    /// go off. A skull brings the curse that `curse_at` chooses for its cell.
    ///
    /// The conditions change no rule. They only skip a phase that has nothing
    /// to do, which is usual.
    pub(super) fn play(mut self, curse_at: impl Fn(Cell) -> Curse) {
        self.field.burn(self.events);
        self.bombers.iter_mut().for_each(Bomber::age);
        if self.is_pressed(Button::Bomb) || self.is_anybody_cursed() {
            self.lay_bombs();
        }
        if self.is_pressed(Button::Detonate) {
            self.punch_or_detonate();
        }
        self.walk();
        if self.bombers.iter().any(|bomber| self.may_kick(bomber)) {
            self.kick();
        }
        self.take_tiles(curse_at);
        if self.is_anybody_cursed() {
            self.spread_curses();
        }
        if self.field.may_slide_bombs() {
            self.field.slide_bombs(self.bombers, self.events);
        }
        self.field.fly_bombs(self.bombers, self.events);
        self.field.explode_together(self.events);
    }

    /// Lays the bombs that are asked for. A cell holds only one, so if two
    /// bombers ask for the same cell, neither gets it.
    fn lay_bombs(&mut self) {
        let rows = self.requests(|number, bomber, input| {
            self.row_of(number, bomber, input)
        });
        let size = self.field.size();
        let cells = |row: &Row| size.ray(row.first, row.way).take(row.length);
        let claims = |cell| {
            let claimed = rows.iter().flatten().flat_map(cells);
            claimed.filter(|&claimed| claimed == cell).count()
        };
        for (owner, bomber) in self.bombers.iter_mut().enumerate() {
            let Some(row) = &rows[owner] else { continue };
            if row.first != bomber.body.cell {
                self.events.push(Event::LineLaid(bomber.body.cell));
            }
            for cell in cells(row).filter(|&cell| claims(cell) == 1) {
                let bomb =
                    Bomb::new(cell, owner, bomber.kit.range, bomber.armed());
                bomber.lay(bomb, self.field, self.events);
                bomber.use_capsules();
            }
        }
    }

    /// What `bomber` asks to lay: one bomb under him or, if he stands on his
    /// own bomb and has the line tile, all the rest in front of him.
    fn row_of(
        &self,
        owner: usize,
        bomber: &Bomber,
        input: Input,
    ) -> Option<Row> {
        let (here, way) = (bomber.body.cell, bomber.facing());
        let presses = input.presses(Button::Bomb);
        if !presses && !bomber.has_curse(CurseKind::AutoBombs) {
            return None;
        }
        if bomber.next_bomb(owner, self.field).is_some() {
            return Some(Row { first: here, way, length: 1 });
        }
        let is_his = |bomb: &Bomb| (bomb.cell, bomb.owner) == (here, owner);
        if !presses || !bomber.kit.line || !self.field.bombs.iter().any(is_his)
        {
            return None;
        }
        let first = self.field.size().step(here, way);
        let length = (self.field.free_cells_from(here, way, self.bombers))
            .take(bomber.spare_bombs(owner, self.field))
            .count();
        (length > 0).then_some(Row { first, way, length })
    }

    /// Obeys the detonate button. It punches the bomb that a bomber faces if he
    /// can, and otherwise sets off his oldest remote bomb.
    fn punch_or_detonate(&mut self) {
        let punches = self.requests(|_, bomber, input| {
            let punches = bomber.kit.punch && input.presses(Button::Detonate);
            punches.then(|| self.bomb_ahead(bomber, bomber.facing()))?
        });
        for (number, bomber) in self.bombers.iter().enumerate() {
            if bomber.can_act()
                && Input::of(self.inputs, number).presses(Button::Detonate)
                && punches[number].is_none()
            {
                self.field.detonate(number, self.events);
            }
        }
        for punch in unopposed(&punches) {
            self.field.punch(punch, self.events);
        }
    }

    /// Moves every living bomber.
    fn walk(&mut self) {
        for (number, bomber) in self.bombers.iter_mut().enumerate() {
            if bomber.is_alive {
                let input = Input::of(self.inputs, number);
                bomber.walk(input, self.field, self.events);
            }
        }
    }

    /// Kicks each bomb that a bomber has walked into.
    fn kick(&mut self) {
        let kicks =
            self.requests(|_, bomber, input| self.kick_of(bomber, input));
        for kick in unopposed(&kicks) {
            self.field.kick(kick, self.bombers, self.events);
        }
    }

    /// Whether `bomber` has the kick tile, or the field may have ice.
    fn may_kick(&self, bomber: &Bomber) -> bool {
        bomber.kit.kick || !self.field.has_plain_floors()
    }

    /// The kick that `bomber` gives, if he is pushing against a bomb and has
    /// the kick tile, or the bomb lies on ice.
    fn kick_of(&self, bomber: &Bomber, input: Input) -> Option<Push> {
        if !self.may_kick(bomber) {
            return None;
        }
        let (size, terrain) = (self.field.size(), self.field.terrain());
        let way = bomber.obeyed(input).directions().find(|&way| {
            let next = size.step(bomber.body.cell, way);
            matches!(terrain[next], Terrain::Floor | Terrain::Bomb)
        })?;
        let (cell, way) = self.bomb_ahead(bomber, way)?;
        let can_kick = bomber.kit.kick || self.field.floor(cell) == Floor::Ice;
        (can_kick && bomber.body.along(way) >= 0).then_some((cell, way))
    }

    /// Gives each tile to all the bombers who stand on it.
    fn take_tiles(&mut self, curse_at: impl Fn(Cell) -> Curse) {
        self.field.pickups.retain(|pickup| {
            let (cell, tile) = (pickup.cell, pickup.tile);
            if !self.bombers.iter().any(|bomber| bomber.is_on(cell)) {
                return true;
            }
            self.events.push(Event::TileTaken(cell, tile));
            for (number, bomber) in self.bombers.iter_mut().enumerate() {
                if bomber.is_on(cell) && tile == Tile::Skull {
                    let curse = bomber.curse.insert(curse_at(cell));
                    self.events.push(Event::Cursed(number, curse.kind));
                } else if bomber.is_on(cell) {
                    bomber.kit.take(tile);
                    bomber.use_capsules();
                }
            }
            false
        });
    }

    /// Gives each healthy bomber the longest curse of those whom he touches.
    /// Both copies end in the same tick, so a curse cannot go back and forth.
    fn spread_curses(&mut self) {
        let size = self.field.size();
        let caught: [Option<Curse>; MAX_PLAYERS] =
            std::array::from_fn(|number| {
                let bomber = self.bombers.get(number)?;
                let is_healthy = bomber.is_alive && bomber.curse.is_none();
                self.bombers
                    .iter()
                    .filter(|other| other.body.catches(&bomber.body, size))
                    .filter_map(|other| other.curse.filter(|_| is_healthy))
                    .max_by_key(|curse| (curse.time.left(), curse.kind))
            });
        for (number, bomber) in self.bombers.iter_mut().enumerate() {
            if let Some(curse) = caught[number] {
                bomber.curse = Some(curse);
                self.events.push(Event::Cursed(number, curse.kind));
            }
        }
    }

    /// Whether any player has just pressed `button`.
    fn is_pressed(&self, button: Button) -> bool {
        self.inputs.iter().any(|input| input.presses(button))
    }

    /// Whether a curse is on any bomber.
    fn is_anybody_cursed(&self) -> bool {
        self.bombers.iter().any(|bomber| bomber.curse.is_some())
    }

    /// What each bomber who can act asks for, indexed by his number.
    fn requests<T: Copy>(
        &self,
        ask: impl Fn(usize, &Bomber, Input) -> Option<T>,
    ) -> [Option<T>; MAX_PLAYERS] {
        let mut requests = [None; MAX_PLAYERS];
        for (number, bomber) in self.bombers.iter().enumerate() {
            if bomber.can_act() {
                let input = Input::of(self.inputs, number);
                requests[number] = ask(number, bomber, input);
            }
        }
        requests
    }

    /// The push on the bomb that is next to `bomber` in that direction, if any.
    fn bomb_ahead(&self, bomber: &Bomber, way: Direction) -> Option<Push> {
        let cell = self.field.size().step(bomber.body.cell, way);
        let is_bomb = self.field.terrain()[cell] == Terrain::Bomb;
        (is_bomb && cell != bomber.body.cell).then_some((cell, way))
    }
}

/// Those of `pushes` whose bomb nobody else pushes in another direction.
fn unopposed(pushes: &[Option<Push>]) -> impl Iterator<Item = Push> {
    pushes.iter().flatten().copied().filter(|&(cell, way)| {
        let agrees = |other: &Push| other.0 != cell || other.1 == way;
        pushes.iter().flatten().all(agrees)
    })
}
