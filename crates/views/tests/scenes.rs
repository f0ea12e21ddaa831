//! The adventure's map, the openings and the ending.
#![cfg(test)]

use laberinto_media::picture::{Canvas, Colour, Rect};
use laberinto_views::bomberman::CAST;
use laberinto_views::bomberman::scenes::map::{self, MapState, STAGES, Token};
use laberinto_views::bomberman::scenes::{
    ADVENTURE_OPENING, STORY_OPENING, ending,
};
use laberinto_views::keys::{KeyCap, KeyLabels, Prompt};
use laberinto_views::paint::{Context, Painter, Surface};
use laberinto_views::{Language, Texts};

/// A device with no keys, so that a frame has no hints.
struct NoKeys;

impl KeyLabels for NoKeys {
    fn caps(&self, _prompt: Prompt, _texts: &Texts) -> Vec<KeyCap> {
        Vec::new()
    }
}

/// Draws a cutscene at some age.
type Draw = fn(&mut Painter, u32);

/// Each cutscene, with its length in ticks and its number of panels.
const CUTSCENES: [(Draw, u32, usize); 3] = [
    (|painter, age| STORY_OPENING.draw(painter, age, &[]), 900, 4),
    (|painter, age| ADVENTURE_OPENING.draw(painter, age, &[]), 960, 4),
    (|painter, age| ending::draw(painter, age, &[]), 1200, 3),
];

/// The map of a new game, with nobody on it.
const NEW_MAP: MapState = MapState {
    reached: 1,
    medals: &[],
    token: Token::at(1),
    cast: &[],
    clock: 0,
};

/// A frame with less flashing and shaking.
fn frame(texts: &Texts, draw: impl FnOnce(&mut Painter)) -> Surface {
    let mut surface = Surface::default();
    let context = Context { is_calm: true, ..Context::new(texts, &NoKeys) };
    draw(&mut surface.painter(context));
    surface
}

fn picture(draw: impl FnOnce(&mut Painter)) -> Canvas {
    frame(&Texts::new(Language::English), draw).canvas
}

/// The part of the map of `state` that is in `area`.
fn map_part(state: MapState, area: Rect) -> Canvas {
    let mut part = Canvas::new(area.width, area.height);
    let whole = picture(|painter| map::draw(painter, &state));
    part.paste(&whole, -area.x, -area.y, 1);
    part
}

/// The mean brightness of a picture, out of 255.
fn brightness(canvas: &Canvas) -> u32 {
    let sample = canvas.pixels().iter().step_by(37);
    let count = sample.len() as u32;
    sample.map(|&pixel| Colour(pixel).grey().0 & 255).sum::<u32>() / count
}

#[test]
fn each_stop_has_an_area_of_its_own_between_the_heading_and_the_panel() {
    for stage in 1..=STAGES {
        let (area, (x, y)) = (map::stop_area(stage), map::stop(stage));
        assert!(area.contains(x, y) && area.intersection(map::AREA) == area);
        for other in 1..stage {
            let shared = area.intersection(map::stop_area(other));
            assert!(shared.is_empty(), "{stage} and {other}");
        }
    }
    assert_eq!([0, 99].map(map::stop), [1, STAGES].map(map::stop));
}

#[test]
fn a_stop_looks_different_when_locked_open_and_cleared() {
    for stage in 2..=STAGES {
        let [locked, open, cleared] =
            [stage - 1, stage, stage + 1].map(|reached| {
                map_part(MapState { reached, ..NEW_MAP }, map::stop_area(stage))
            });
        assert!(locked != open && open != cleared && cleared != locked);
    }
}

#[test]
fn a_world_is_dim_until_its_first_stage_is_reached() {
    for first in [6, 11, 16, 21] {
        let area = map::stop_area(first + 2);
        let [before, after] = [first - 1, first].map(|reached| {
            brightness(&map_part(MapState { reached, ..NEW_MAP }, area))
        });
        assert!(before < after, "{first}: {before} and {after}");
    }
}

#[test]
fn a_cleared_stop_shows_each_of_its_medals() {
    let mut seen = Vec::new();
    for won in [[true, false, false], [true, true, false], [true, false, true]]
    {
        let state = MapState { reached: 2, medals: &[won], ..NEW_MAP };
        let part = map_part(state, map::stop_area(1));
        assert!(!seen.contains(&part), "{won:?}");
        seen.push(part);
    }
}

#[test]
fn a_walk_passes_the_stops_between_its_ends_in_either_direction() {
    let (cast, middle) = ([&CAST[0]], map::stop_area(3));
    let shows_walker = |from, to, percent| {
        let token = Token { from, to, percent };
        let state = MapState { token, cast: &cast, ..NEW_MAP };
        map_part(state, middle) != map_part(NEW_MAP, middle)
    };
    for (from, to) in [(2, 4), (4, 2)] {
        let seen = [0, 50, 100].map(|percent| shows_walker(from, to, percent));
        assert_eq!(seen, [false, true, false]);
    }
}

#[test]
fn the_map_moves_but_not_behind_its_heading_or_its_panel() {
    let at = |clock, area| {
        map_part(MapState { clock, reached: STAGES + 1, ..NEW_MAP }, area)
    };
    for clock in (25..200).step_by(25) {
        assert!(at(clock, map::AREA) != at(0, map::AREA));
        for quiet in [Rect::new(0, 0, 640, 28), Rect::new(0, 296, 640, 64)] {
            assert!(at(clock, quiet) == at(0, quiet), "{quiet:?} at {clock}");
        }
    }
}

#[test]
fn each_panel_has_a_caption_of_one_line_in_both_languages() {
    for &language in Language::ALL {
        let texts = Texts::new(language);
        for (draw, ticks, panels) in CUTSCENES {
            let mut captions = Vec::new();
            for age in (0..2 * ticks).step_by(100) {
                let notes = frame(&texts, |painter| draw(painter, age)).notes;
                assert_eq!(notes.writings.len(), 1, "{:?}", notes.writings);
                captions.push(notes.writings[0].text.clone());
            }
            captions.dedup();
            assert_eq!(captions.len(), panels, "{captions:?}");
        }
    }
}

#[test]
fn with_less_flashing_no_frame_is_much_brighter_or_darker_than_the_last() {
    let texts = Texts::new(Language::English);
    for (draw, ticks, _) in CUTSCENES {
        let levels: Vec<u32> = (0..ticks)
            .map(|age| frame(&texts, |painter| draw(painter, age)))
            .map(|surface| brightness(&surface.canvas))
            .collect();
        for (age, pair) in levels.windows(2).enumerate() {
            assert!(pair[0].abs_diff(pair[1]) <= 10, "{pair:?} at {age}");
        }
    }
}

#[test]
fn the_last_picture_of_the_ending_lasts_and_shows_each_player() {
    let cast = [&CAST[3], &CAST[1], &CAST[6], &CAST[7]];
    let an_hour = 216_000;
    let mut seen = Vec::new();
    for count in 0..=cast.len() {
        let last =
            picture(|painter| ending::draw(painter, an_hour, &cast[..count]));
        assert!(brightness(&last) > 60 && !seen.contains(&last), "{count}");
        seen.push(last);
    }
}
