//! How the walls, the ghosts and the fruit look at a given moment.

use laberinto_media::picture::Sprite;
use laberinto_rules::pacman::Kind;
use laberinto_rules::pacman::arcade::{Fruit, Ghost, Round, Tier};
use laberinto_rules::{PauseKind, Timer};

use crate::pacman::ART;
use crate::pacman::actors::{GhostLook, Mood};
use crate::pacman::theme::{HEDGE, NEON, ORGAN, TOWN, Theme};
use crate::pacman::walls::WallLook;
use crate::scene::{Camera, Show};

/// The themes of the four built-in mazes, which the levels use in turn.
const MAZE_THEMES: [Theme; 4] = [TOWN, NEON, HEDGE, ORGAN];
/// The ticks of a flash, and of the gap after it: about two flashes a second.
const FLASH_TICKS: u32 = 14;

/// How the walls look on `level`. A level file starts from its `own` theme. At
/// the end of a level the walls flash, or light up once for a player who wants
/// less flashing.
pub(super) fn wall_look(
    own: Option<Theme>,
    level: u32,
    show: &Show,
) -> WallLook {
    let levels_before = level.saturating_sub(1);
    let theme = match own {
        Some(own) => own.after(levels_before),
        None => MAZE_THEMES[levels_before as usize % MAZE_THEMES.len()],
    };
    let is_flash_on =
        show.effects.is_calm || (show.age() / FLASH_TICKS).is_multiple_of(2);
    let is_lit = show.pause_kind() == Some(PauseKind::Flash) && is_flash_on;
    WallLook { theme, is_lit }
}

/// For how many ticks the ghosts flash at the end of the blue time.
pub(super) fn warning_ticks(tier: &Tier) -> u32 {
    ((2 * tier.flashes).saturating_sub(1) * FLASH_TICKS).min(tier.blue.left())
}

/// The ghosts of `round`, with the dangerous ones in front of any that they
/// overlap. If the view `is_calm`, they turn pale once and do not flash.
pub(super) fn ghost_looks(
    round: &Round,
    tier: &Tier,
    is_calm: bool,
) -> Vec<GhostLook> {
    let left = round.blue().left();
    let is_lit = (left.saturating_sub(1) / FLASH_TICKS).is_multiple_of(2);
    let is_pale = left <= warning_ticks(tier) && (is_calm || is_lit);
    let ghost_look = |ghost: &Ghost| GhostLook {
        kind: ghost.kind,
        body: ghost.body,
        phase: ghost.phase,
        mood: match round.elroy() {
            _ if ghost.is_blue && is_pale => Mood::Pale,
            _ if ghost.is_blue => Mood::Blue,
            rage @ 1.. if is_blinky(ghost) => Mood::Furious(rage),
            _ => Mood::Plain,
        },
    };
    let mut ghosts: Vec<&Ghost> = round.ghosts().iter().collect();
    ghosts.sort_by_key(|ghost| (!ghost.phase.is_eyes(), !ghost.is_blue));
    ghosts.into_iter().map(ghost_look).collect()
}

/// Whether `ghost` is the one that becomes Cruise Elroy.
pub(super) fn is_blinky(ghost: &Ghost) -> bool {
    ghost.kind == Kind::Blinky
}

/// The sprite of a `fruit` with this much time `left`, if it is visible now.
pub(super) fn fruit_sprite(
    fruit: Fruit,
    left: Timer,
    camera: Camera,
    clock: u32,
) -> Option<&'static Sprite> {
    let is_visible = left.left() > Round::FRUIT_BLINK_TICKS
        || left.is_running() && camera.blink(left.left());
    is_visible
        .then(|| ART.looped(&format!("fruit.{}", fruit.name()), clock / 20))
}

/// Whether any ghost of `round` can be eaten.
pub(super) fn is_any_blue(round: &Round) -> bool {
    round.ghosts().iter().any(|ghost| ghost.is_blue)
}
