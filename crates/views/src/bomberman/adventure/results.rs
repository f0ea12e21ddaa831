//! The results of a stage: its three medals, its bonuses and any extra life.

use laberinto_media::picture::{Rect, Sprite, Style, palette};
use laberinto_rules::Game;
use laberinto_rules::bomberman::adventure::{Adventure, Round};

use super::{cast, stage_title, time_left};
use crate::Texts;
use crate::bomberman::world::World;
use crate::bomberman::{ART, cards, news};
use crate::paint::{Group, Painter, Pen, SCREEN};
use crate::scene::{SKIP, Show, draw_card};

/// The tick at which each medal appears.
const MEDAL_TICKS: [u32; 3] = [20, 60, 100];
/// How long a medal takes to land, and to shine.
const STAMP_TICKS: u32 = 18;
/// How long a bonus takes to count up.
const TALLY_TICKS: u32 = 30;
/// The tick at which the extra life appears.
const LIFE_TICK: u32 = 150;
/// The plate of the first medal.
const PLATE: Rect = Rect::new(86, 150, 148, 124);
/// The distance from one plate to the next.
const PLATE_PITCH: i32 = 160;
/// The band that the team stands on.
const BAND: Rect = Rect::new(0, 66, SCREEN.width, 72);
/// The distance from one bomber of the team to the next.
const BOMBER_PITCH: i32 = 72;
/// The same, when their names are under them.
const NAMED_PITCH: i32 = 104;

/// One of a stage's three medals.
pub(super) struct Medal {
    pub(super) picture: &'static Sprite,
    /// What a player must do to win it.
    pub(super) task: String,
    /// Whether it has been won, or can still be won.
    pub(super) is_kept: bool,
    /// The points that go with it, once the stage is cleared.
    bonus: u32,
    /// The name of a text that explains points which are paid without it too.
    note: Option<&'static str>,
}

/// The medals of `round`: cleared, under the par time, and no life lost.
pub(super) fn medals(round: &Round, texts: &Texts) -> [Medal; 3] {
    let bonuses = round.result().map_or([0; 3], |it| {
        [it.clear_bonus, it.speed_bonus, it.no_death_bonus]
    });
    let par = time_left(round.par().left());
    let medal = |index: usize, picture, task| Medal {
        picture,
        task,
        is_kept: kept(round)[index],
        bonus: bonuses[index],
        note: (index == 1).then_some("adventure-results.speed"),
    };
    [
        medal(
            0,
            ART.still("medal.cleared"),
            texts.get("adventure-medals.cleared"),
        ),
        medal(
            1,
            ART.still("medal.fast"),
            texts.with("adventure-medals.fast", &[("time", &par)]),
        ),
        medal(
            2,
            ART.still("medal.unhurt"),
            texts.get("adventure-medals.unhurt"),
        ),
    ]
}

/// Whether each medal of `round` has been won, or can still be won.
fn kept(round: &Round) -> [bool; 3] {
    round.medals_if_cleared().to_array()
}

/// Whether clearing `round` has brought an extra life.
pub(super) fn earns_life(game: &Adventure, round: &Round) -> bool {
    round.stage().is_multiple_of(Adventure::STAGES_PER_WORLD)
        && game.status().stage > round.stage()
}

/// The score of `game` without the bonuses of the `round` just cleared.
pub(super) fn score_before_bonuses(game: &Adventure, round: &Round) -> u32 {
    let bonus = round.result().map_or(0, |result| result.bonus());
    game.status().score.saturating_sub(bonus)
}

/// Plays the sounds that are due `age` ticks into the results of `round`.
pub(super) fn play_sounds(
    game: &Adventure,
    round: &Round,
    age: u32,
    show: &mut Show,
) {
    if let Some(index) = MEDAL_TICKS.iter().position(|&tick| tick == age) {
        show.sound(if kept(round)[index] { "medal" } else { "empty" });
    }
    if age == LIFE_TICK && earns_life(game, round) {
        show.sound("life");
    }
}

/// Fills the screen with the results of `round`.
pub(super) fn draw(
    painter: &mut Painter,
    game: &Adventure,
    round: &Round,
    show: &Show,
) {
    let age = show.age();
    let (texts, middle) = (painter.texts(), SCREEN.centre().0);
    let accent = World::numbered(round.world()).accent;
    painter.canvas.fill(SCREEN, palette::INK);
    cards::draw_stripes(painter.canvas, BAND, accent, age);
    if let Some(ticks) =
        age.checked_sub(MEDAL_TICKS[2]).filter(|_| kept(round) == [true; 3])
    {
        painter.confetti(ticks);
    }
    draw_card(painter, &[SKIP], |painter| {
        painter.say(Pen::BANNER, "bomberman-news.cleared", middle, 4);
        painter.write(
            Pen::LARGE.centred(),
            &stage_title(game, round, texts),
            middle,
            43,
        );
        painter.canvas_only(|painter| draw_team(painter, round, show));
        let mut score = score_before_bonuses(game, round);
        painter.group(Group::List, |painter| {
            for (index, medal) in medals(round, texts).iter().enumerate() {
                let plate = PLATE.moved(PLATE_PITCH * index as i32, 0);
                let age = age.checked_sub(MEDAL_TICKS[index]);
                score += painter.group(Group::Card, |painter| {
                    draw_medal(painter, plate, medal, age)
                });
            }
        });
        let time = texts.with(
            "adventure-results.time",
            &[("time", &time_left(round.age()))],
        );
        painter.group(Group::Line, |painter| {
            painter.write(Pen::LARGE, &time, PLATE.x + 4, 286);
            let pen = Pen::LARGE.right().coloured(palette::YELLOW);
            let score = texts.counted("adventure-results.score", score);
            painter.write(pen, &score, SCREEN.width - PLATE.x - 4, 286);
        });
        if age >= LIFE_TICK && earns_life(game, round) {
            painter.group(Group::Line, |painter| {
                let pen = Pen::LARGE.centred().coloured(palette::LIME);
                let area =
                    painter.say(pen, "bomberman-news.life", middle + 10, 312);
                painter.sprite(ART.still("bomber.face"), area.x - 22, 313);
            });
        }
    });
}

/// Draws the bombers of `round`, who cheer side by side, with any names.
fn draw_team(painter: &mut Painter, round: &Round, show: &Show) {
    let cast = cast(round);
    let (x, y) = BAND.centre();
    let has_names = (0..cast.len()).any(|seat| show.name(seat).is_some());
    let pitch = if has_names { NAMED_PITCH } else { BOMBER_PITCH };
    for index in 0..cast.len() {
        let name = format!("{}.cheer", cast[index].sprite);
        let sprite = ART.looped(&name, show.age() / 8 + index as u32);
        let x = x + pitch / 2 * (2 * index as i32 + 1 - cast.len() as i32);
        painter.sprite_centred(sprite, (x, y), Style::PLAIN.scaled(2));
        if let Some(name) = show.name(index) {
            let pen = Pen::SMALL.centred().coloured(cast[index].colour);
            painter.write_fitted(pen, name, (x, BAND.bottom() - 1), pitch - 8);
        }
    }
}

/// Draws `medal` on its `plate`, `age` ticks after its turn came. Returns how
/// much of its bonus has been counted.
fn draw_medal(
    painter: &mut Painter,
    plate: Rect,
    medal: &Medal,
    age: Option<u32>,
) -> u32 {
    let won_for = age.filter(|_| medal.is_kept);
    let (x, y) = (plate.centre().0, plate.y + 38);
    painter.panel(
        plate,
        if won_for.is_some() { palette::GOLD } else { palette::SLATE },
    );
    let mut sprite = ART.still("medal.empty");
    let mut style = Style::PLAIN.scaled(3);
    if let Some(age) = won_for {
        let shine = STAMP_TICKS.saturating_sub(age);
        for radius in [32, 28] {
            painter.canvas.disc(
                (x, y),
                radius + shine as i32,
                palette::YELLOW,
                22,
            );
        }
        sprite = medal.picture;
        style = Style::PLAIN
            .scaled(3 + shine as i32 / 7)
            .tinted(palette::WHITE, (12 * shine) as u8);
    }
    painter.canvas.draw_centred(sprite, (x, y), style);
    painter.document_only(|painter| painter.sprite(sprite, 0, 0));
    let colour =
        if won_for.is_some() { palette::WHITE } else { palette::STEEL };
    painter.record(|| Pen::LARGE.coloured(colour).node(&medal.task));
    painter.canvas_only(|painter| {
        painter.write(
            Pen::SMALL.centred().coloured(colour),
            &medal.task,
            x,
            plate.y + 73,
        )
    });
    let counted = news::tally(medal.bonus, age.unwrap_or(0), TALLY_TICKS);
    let colour = if counted > 0 { palette::YELLOW } else { palette::SLATE };
    let points = format!("+{}", painter.texts().number(counted));
    painter.write(
        Pen::LARGE.centred().coloured(colour),
        &points,
        x,
        plate.y + 87,
    );
    if let Some(note) = medal.note {
        let pen = Pen::SMALL.centred().coloured(colour);
        painter.say(pen, note, x, plate.y + 105);
    }
    counted
}
