//! Games with no screens round them, drawn frame after frame.

use laberinto_arcade::{Choice, Language, Simulation, Title};
use laberinto_bots::Masher;
use laberinto_rules::Setup;

/// Every mode of every game, on its own board.
fn choices() -> impl Iterator<Item = Choice> {
    Title::all().iter().flat_map(|&title| {
        let choice = move |mode| Choice::new(title, mode, Setup::default());
        title.modes().iter().map(choice).map(Result::unwrap)
    })
}

#[test]
fn the_catalogue_offers_every_mode_that_can_be_played() {
    assert_eq!(choices().count(), laberinto_play::Mode::all().len());
}

#[test]
fn a_frame_on_a_kept_canvas_is_the_same_as_on_a_new_one() {
    for choice in choices() {
        let [mut often, mut once] =
            [(); 2].map(|()| Simulation::new(&choice).watched());
        for (tick, input) in Masher::new(1).take(200).enumerate() {
            often.step(&[input]);
            once.step(&[input]);
            if tick % 20 == 0 {
                often.draw(Language::ALL[tick / 100]);
            }
        }
        let frame = once.screenshot(Language::English);
        let kept = often.draw(Language::English).pixels();
        assert!(kept == frame.pixels(), "{choice:?}");
        let address = kept.as_ptr();
        assert_eq!(often.draw(Language::English).pixels().as_ptr(), address);
    }
}
