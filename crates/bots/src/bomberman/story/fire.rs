//! What the bombs will do: where and when it burns, and which walls fall.
//!
//! Ticks are counted from now, and those gone by are negative.

use laberinto_rules::bomberman::{
    FLAME_TIME, FUSE, Field, Flame, Sight, Terrain, Wall,
};
use laberinto_rules::{Button, Imagine, Input};

use super::outlook::Situation;
use crate::bomberman::area::Node;
use crate::bomberman::roaming::Ground;
use crate::bomberman::ticks::{FLAME, span};

/// The tick that stands for something that never happens.
const NEVER: i32 = i32::MAX / 2;

/// The future of one node.
#[derive(Clone, Copy)]
struct Fate {
    /// What fills it now.
    terrain: Terrain,
    /// When the bomb on it was laid.
    laid: i32,
    /// When its first flame is lit.
    struck: i32,
    /// When it burns, in the bits of [`span`].
    flames: u128,
    /// Whether it is a wall that takes a hit.
    is_hit: bool,
}

/// The future of an area, if no more bombs are laid.
pub(super) struct Fire {
    /// The future of each node.
    fates: Vec<Fate>,
    /// How often a blast hits a door or a tile, or where one may have appeared.
    pub(super) mistakes: u32,
}

impl Fire {
    /// Presses `input`, and lets every bomb go off. Also returns the sight just
    /// after that press.
    pub(super) fn after(input: Input, now: &Situation) -> (Self, Sight) {
        let mut pressed = now.sight.clone();
        pressed.imagine(input);
        let mut fire = Self::of(pressed.round.field(), now);
        let mut future = pressed.clone();
        for tick in 2..=FUSE.left() + 2 {
            let bombs = future.round.field().bombs().len();
            if bombs == 0 {
                break;
            }
            let detonate = Input::NONE.pressing(Button::Detonate);
            let is_due = tick > now.remote_fuse.left();
            future.imagine(if is_due { detonate } else { Input::NONE });
            let field = future.round.field();
            if field.bombs().len() < bombs {
                let is_new = |flame: &&Flame| flame.life == FLAME_TIME;
                for flame in field.flames().iter().filter(is_new) {
                    fire.light(flame, tick as i32, now);
                }
            }
        }
        let before = now.sight.round.field().terrain();
        for (node, fate) in fire.fates.iter_mut().enumerate() {
            let cell = now.area.cell(node);
            fate.is_hit = matches!(before[cell], Terrain::Wall(_))
                && future.round.field().terrain()[cell] != before[cell];
        }
        (fire, pressed)
    }

    /// What lies and burns on `field`, a tick from now.
    fn of(field: &Field, now: &Situation) -> Self {
        let fate = |node| Fate {
            terrain: field.terrain()[now.area.cell(node)],
            laid: -NEVER,
            struck: NEVER,
            flames: 0,
            is_hit: false,
        };
        let fates = now.area.nodes().map(fate).collect();
        let mut fire = Self { fates, mistakes: 0 };
        let was = now.sight.round.field().terrain();
        for bomb in field.bombs() {
            let is_old = was[bomb.cell] == Terrain::Bomb;
            let fuse = if bomb.charge.remote && is_old {
                now.remote_fuse
            } else {
                bomb.fuse
            };
            if let Some(node) = now.area.node(bomb.cell) {
                fire.fates[node].laid = fuse.left() as i32 - FUSE.left() as i32;
            }
        }
        for flame in field.flames() {
            fire.light(flame, 1 + flame.life.left() as i32 - FLAME, now);
        }
        fire
    }

    /// Notes a `flame` that is lit at `tick`.
    fn light(&mut self, flame: &Flame, tick: i32, now: &Situation) {
        let Some(node) = now.area.node(flame.cell) else { return };
        let is_valuable = match self.fates[node].terrain {
            Terrain::Floor => {
                let field = now.sight.round.field();
                field.terrain()[flame.cell] == Terrain::Floor
                    && !field.is_bare(flame.cell)
            }
            Terrain::Wall(Wall::Soft) | Terrain::Burning(Wall::Soft) => {
                self.terrain(node, tick) == Terrain::Floor
            }
            _ => false,
        };
        self.mistakes += u32::from(is_valuable && tick > 0);
        let fate = &mut self.fates[node];
        fate.struck = fate.struck.min(tick);
        fate.flames |= span(tick, tick + FLAME - 1);
    }

    /// What fills `node` when all the fire is out.
    pub(super) fn terrain_at_last(&self, node: Node) -> Terrain {
        self.terrain(node, NEVER - 1)
    }

    /// Whether `node` is a wall that falls or cracks.
    pub(super) fn hits(&self, node: Node) -> bool {
        self.fates[node].is_hit
    }
}

impl Ground for Fire {
    fn terrain(&self, node: Node, tick: i32) -> Terrain {
        let Fate { terrain, laid, struck, .. } = self.fates[node];
        match terrain {
            Terrain::Bomb if (laid..struck).contains(&tick) => terrain,
            Terrain::Wall(wall) | Terrain::Burning(wall) if tick < struck => {
                Terrain::Wall(wall)
            }
            Terrain::Wall(wall) | Terrain::Burning(wall)
                if tick < struck + FLAME =>
            {
                Terrain::Burning(wall)
            }
            _ => Terrain::Floor,
        }
    }

    fn burns(&self, node: Node, first: i32, last: i32) -> bool {
        let flames = self.fates[node].flames;
        flames != 0 && flames & span(first, last) != 0
    }
}
