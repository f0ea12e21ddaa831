//! Draws the bombers as a team: their bubbles, their calls and their tags.

use laberinto_media::picture::{Colour, Rect, Style, palette};
use laberinto_rules::board::Body;
use laberinto_rules::bomberman::Bomber;
use laberinto_rules::bomberman::adventure::{BUBBLE_TIME, Round};
use laberinto_rules::{MOST_PLAYERS, TICKS_PER_SECOND};

use crate::Texts;
use crate::bomberman::bombers::{self, character, local_seats};
use crate::bomberman::{ART, names};
use crate::scene::{BoardCanvas, Player, Point, Pose, Role, Show};

/// The bombers wear their tags for this many ticks at the start of a stage.
const TAG_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// The bar of a bubble turns red when it has this many ticks left.
const URGENT_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// The bomber whom the pane of `seat` follows. A person who is about to join
/// has no bomber yet, and follows the first.
pub(super) fn followed(round: &Round, seat: usize) -> &Bomber {
    round.bombers().get(seat).unwrap_or(&round.bombers()[0])
}

/// The bomber of the first person at this screen, or else the first of all.
pub(super) fn hero<'a>(round: &'a Round, players: &[Player]) -> &'a Bomber {
    followed(round, local_seats(players).next().unwrap_or(0))
}

/// The bodies of the bombers, with their colours on a map.
pub(super) fn bodies(round: &Round) -> impl Iterator<Item = (&Body, Colour)> {
    round
        .bombers()
        .iter()
        .map(|bomber| (&bomber.body, character(bomber).colour))
}

/// Whether `bomber` is shown in a bubble, when the team has this `pose`.
fn is_in_bubble(bomber: &Bomber, pose: Pose) -> bool {
    !bomber.is_alive && matches!(pose, Pose::Playing(_))
}

/// Draws bomber `number`. If he has fallen, he floats in his bubble.
pub(super) fn draw(
    board: &mut BoardCanvas,
    round: &Round,
    number: usize,
    pose: Pose,
    clock: u32,
) {
    let bomber = &round.bombers()[number];
    if !is_in_bubble(bomber, pose) {
        let body = bombers::pushed_apart(round.bombers(), number, &board.lag);
        return bombers::draw(
            board,
            bomber,
            (Role::Player, &body),
            pose,
            clock,
        );
    }
    let (x, y) = board.point(&bomber.body);
    let step = board.camera.decoration_clock(clock) / 10;
    let point = (x, y - 1 - (step % 6).abs_diff(3) as i32);
    let sprite = ART.still(&format!("{}.death", character(bomber).sprite));
    let bubble = ART.looped("bubble", step);
    board.glow((x, y), 26, palette::PINK);
    board.outline_standing(Role::Prize, bubble, (x, point.1 + 2));
    board.standing_actor(sprite, point, Style::PLAIN.tinted(palette::PINK, 70));
    board.standing_actor(bubble, (x, point.1 + 2), Style::PLAIN);
}

/// Draws the stars of each stun and the time left of each bubble.
pub(super) fn draw_marks(
    board: &mut BoardCanvas,
    round: &Round,
    poses: [Pose; MOST_PLAYERS],
    clock: u32,
) {
    for (number, bomber) in round.bombers().iter().enumerate() {
        let (x, y) = board.point(&bomber.body);
        bombers::draw_marks(board, bomber, (x, y), clock);
        let left = round.bubble(number).map_or(0, |time| time.left());
        if is_in_bubble(bomber, poses[number]) && left > 0 {
            let colour =
                if left < URGENT_TICKS { palette::RED } else { palette::PINK };
            let bar = Rect::new(x - 13, y + 11, 26, 5);
            bombers::draw_time_bar(
                board,
                bar,
                (left, BUBBLE_TIME.left()),
                colour,
            );
        }
    }
}

/// Writes a call for help over each bubble, while a friend can still come.
pub(super) fn draw_calls(
    board: &mut BoardCanvas,
    round: &Round,
    show: &Show,
    texts: &Texts,
) {
    let team = round.bombers();
    if round.is_cleared() || team.iter().all(|it| !it.is_alive) {
        return;
    }
    let is_lit = board.camera.blink(show.clock);
    let colour = if is_lit { palette::WHITE } else { palette::PINK };
    for bomber in team.iter().filter(|bomber| !bomber.is_alive) {
        let (x, y) = board.point(&bomber.body);
        let call = texts.get("adventure-news.help");
        draw_tag(board, &call, (x, y - 32), colour);
    }
}

/// Writes a tag over each person's bomber who has just appeared, in a team.
pub(super) fn draw_tags(
    board: &mut BoardCanvas,
    round: &Round,
    show: &Show,
    texts: &Texts,
) {
    if round.bombers().len() == 1 || round.is_cleared() {
        return;
    }
    let new = round.bombers().iter().enumerate().filter(|(_, bomber)| {
        bomber.is_alive
            && (round.age() < TAG_TICKS || bomber.shield.is_running())
    });
    names::draw_tags(board, new.clone(), Vec::new(), show, texts);
    for (number, bomber) in new {
        if let Some(tag) = tag(show, number, texts) {
            let (x, y) = board.point(&bomber.body);
            draw_tag(board, &tag, (x, y - 25), character(bomber).colour);
        }
    }
}

/// Writes `text` on a small plate of this `colour`, which is centred on `point`
/// and has a tip that points down.
fn draw_tag(board: &mut BoardCanvas, text: &str, point: Point, colour: Colour) {
    let (x, y) = board.camera.pixel(point);
    let plate = names::plate(text, (x, y.max(board.camera.window().y + 6)), 9);
    names::draw_plate(board, text, plate, (x, plate.bottom()), colour);
}

/// The number of the player in `seat`, if that is a person with no name.
pub(super) fn tag(show: &Show, seat: usize, texts: &Texts) -> Option<String> {
    let is_person = !matches!(show.players.get(seat)?, Player::Bot(_));
    (is_person && show.name(seat).is_none()).then(|| {
        texts.counted("lobby.person-short", Player::number(&show.players, seat))
    })
}
