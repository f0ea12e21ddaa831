//! How a bomber's state shows on him: his team, a curse and a stun.

use laberinto_media::picture::{Colour, Rect, Ring, Sprite, Style, palette};
use laberinto_rules::board::{Body, CELL};
use laberinto_rules::bomberman::{Bomber, CURSE_TIME, Curse, CurseKind};

use super::{ART, CAST, Team, actors};
use crate::scene::{BoardCanvas, Character, Lag, Player, Point, Pose, Role};

/// Bombers closer than this (horizontal plus vertical distance) are drawn
/// pushed apart.
const PUSH_DISTANCE: i32 = CELL * 2 / 3;
/// The rings of the glow round a cursed bomber, from the innermost outwards.
const CURSE_GLOW: &[Ring] = &[
    [palette::LILAC; 2],
    [palette::LILAC, palette::VIOLET],
    [palette::PLUM; 2],
];

/// The character that `bomber` plays.
pub(super) fn character(bomber: &Bomber) -> &'static Character {
    &CAST[bomber.character % CAST.len()]
}

/// The small picture of the face of `bomber`.
pub(super) fn face(bomber: &Bomber) -> &'static Sprite {
    ART.still(&format!("{}.face", character(bomber).sprite))
}

/// The team of `bomber`, if he is in one.
pub(super) fn team(bomber: &Bomber) -> Option<&'static Team> {
    bomber.team.map(Team::numbered)
}

/// The names of the sprite and of the message for a `kind` of curse.
pub(super) fn curse_names(kind: CurseKind) -> (&'static str, &'static str) {
    match kind {
        CurseKind::Slow => ("curse.slow", "battle-slow"),
        CurseKind::Fast => ("curse.fast", "battle-fast"),
        CurseKind::Reversed => ("curse.reversed", "battle-reversed"),
        CurseKind::NoBombs => ("curse.no-bombs", "battle-no-bombs"),
        _ => ("curse.auto-bombs", "battle-auto-bombs"),
    }
}

/// Draws `bomber` where `body` is. He stands in the ring of his team, and
/// glows purple while he is cursed.
pub(super) fn draw(
    board: &mut BoardCanvas,
    bomber: &Bomber,
    (role, body): (Role, &Body),
    pose: Pose,
    clock: u32,
) {
    let (x, y) = board.camera.point(body);
    if let Some(team) = team(bomber) {
        let style = Style::PLAIN.tinted(team.colour, 255);
        board.actor(ART.still("team.ring"), (x, y + 8), style);
    }
    let pose = match pose {
        Pose::Playing(_) if bomber.stun.is_running() => Pose::Playing(u32::MAX),
        other => other,
    };
    let is_shielded = actors::is_effect_visible(board, bomber.shield);
    let look = (character(bomber).sprite, role, body);
    let sprite = actors::draw_bomber(board, look, pose, is_shielded, clock);
    // In high contrast, the outline of his role is in the glow's place.
    if let Some(curse) = bomber.curse
        && actors::is_effect_visible(board, curse.time)
        && !board.camera.is_high_contrast()
    {
        let centre = board.camera.standing((x, y), sprite);
        board.actor(&sprite.outline(CURSE_GLOW), centre, Style::PLAIN);
    }
}

/// Draws the marks round the head of `bomber`, who stands at `point`. Draw them
/// after all the bombers, so that they show in a crowd.
pub(super) fn draw_marks(
    board: &mut BoardCanvas,
    bomber: &Bomber,
    (x, y): Point,
    clock: u32,
) {
    // Under the top edge, a mark would be cut off or show at the bottom.
    let above = |height: i32| (y - height).max(12);
    if let Some(team) = team(bomber) {
        board.actor(ART.still(team.mark), (x - 11, above(17)), Style::PLAIN);
    }
    if bomber.stun.is_running() {
        let stars =
            ART.looped("stars", board.camera.decoration_clock(clock) / 4);
        board.actor(stars, (x, above(17)), Style::PLAIN);
    }
    if let Some(curse) = bomber.curse {
        draw_curse(board, curse, (x + 13, above(21)));
    }
}

/// Draws the badge of a `curse` at `point`, over a bar of its time left.
fn draw_curse(board: &mut BoardCanvas, curse: Curse, (x, y): Point) {
    let badge = ART.still(curse_names(curse.kind).0);
    board.actor(badge, (x, y), Style::PLAIN);
    let bar = Rect::new(x - 7, y + 7, badge.width(), 4);
    let time = (curse.time.left(), CURSE_TIME.left());
    draw_time_bar(board, bar, time, palette::PINK);
}

/// Draws a `bar` on the board, filled to the fraction `left` / `whole`.
pub(super) fn draw_time_bar(
    board: &mut BoardCanvas,
    bar: Rect,
    (left, whole): (u32, u32),
    colour: Colour,
) {
    let full = bar.inset(1);
    let width = (left.min(whole) * full.width as u32).div_ceil(whole.max(1));
    board.shade(bar, palette::INK, 255);
    board.shade(Rect { width: width as i32, ..full }, colour, 255);
}

/// Whether bomber `number` is steered by a person at this screen.
pub(super) fn is_local(players: &[Player], number: usize) -> bool {
    matches!(players.get(number), Some(Player::Local(_)))
}

/// The seats of the people at this screen.
pub(super) fn local_seats(players: &[Player]) -> impl Iterator<Item = usize> {
    (0..players.len()).filter(|&seat| is_local(players, seat))
}

/// Where to draw bomber `number` on a frame with this `lag`: a little to the
/// side of any bomber that would hide him.
pub(super) fn pushed_apart(
    bombers: &[Bomber],
    number: usize,
    lag: &Lag,
) -> Body {
    let mut body = lag.body(&bombers[number].body);
    let (x, y) = body.position();
    let hides =
        |&(other, rival): &(usize, &Bomber)| rival.is_alive && other != number;
    for (other, rival) in bombers.iter().enumerate().filter(hides) {
        let (rival_x, rival_y) = lag.body(&rival.body).position();
        let (across, down) = (x - rival_x, y - rival_y);
        let push = (PUSH_DISTANCE - across.abs() - down.abs()).max(0) / 2;
        body.offset.0 +=
            if (across, number) > (0, other) { push } else { -push };
    }
    body
}
