//! What the synthesiser plays, and which texts it refuses.
#![cfg(test)]

use std::f64::consts::{PI, TAU};

use laberinto_media::sound::{Album, Layer, Mixer, Tune};

const RATE: u32 = 48_000;
const BAND: &str = "
    instrument square
    instrument soft
      wave triangle
    instrument hiss
      wave noise
      drum c6
    instrument wow = square
      lowpass 20000 20@100%
      resonance 10
";

/// The tune whose lines are `body`, with `;` between them.
fn tune(body: &str) -> Tune {
    let mut album = Album::default();
    album.add(&format!("{BAND}tune it\n{}", body.replace(';', "\n"))).unwrap();
    album.tune("it").unwrap().clone()
}

/// A low triangle, in which any click stands out.
fn hum() -> Tune {
    tune("step 250; bass @soft a2 c3 e3 g2")
}

fn looping(tune: &Tune) -> Mixer {
    let mut mixer = Mixer::new(RATE);
    mixer.set_loop(Layer::Music, Some(tune));
    mixer
}

fn take(mixer: &mut Mixer, milliseconds: usize) -> Vec<f32> {
    let mut samples = vec![f32::NAN; milliseconds * RATE as usize / 1000];
    mixer.fill(&mut samples);
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max)
}

fn largest_step(samples: &[f32]) -> f32 {
    samples.windows(2).map(|two| (two[1] - two[0]).abs()).fold(0.0, f32::max)
}

/// The height of the sine of `hertz` within `samples`.
fn level(samples: &[f32], hertz: f64, rate: u32) -> f64 {
    let length = samples.len() as f64;
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (at, &sample) in samples.iter().enumerate() {
        let taper = (PI * at as f64 / length).sin().powi(2);
        let angle = TAU * hertz * at as f64 / f64::from(rate);
        real += f64::from(sample) * taper * angle.cos();
        imaginary += f64::from(sample) * taper * angle.sin();
    }
    4.0 * real.hypot(imaginary) / length
}

/// Each note's start and length in milliseconds, and its first pitch.
fn roll(body: &str) -> Vec<[u32; 3]> {
    let tune = tune(body);
    let notes = tune.notes().map(|(_, note)| {
        [note.start * 1e3, note.seconds * 1e3, note.pitch_at(0.0).into()]
    });
    notes.map(|note| note.map(|value| value.round() as u32)).collect()
}

#[test]
fn notes_are_within_a_cent_of_their_pitch_at_any_rate() {
    for rate in [8_000, 44_100, 192_000] {
        for (note, hertz) in [("@soft a2", 110.0), ("@square c6", 1046.502)] {
            let mut mixer = Mixer::new(rate);
            mixer.play(&tune(&format!("step 1000; lead {note}")));
            let mut samples = vec![0.0; rate as usize];
            mixer.fill(&mut samples);
            let [flat, true_pitch, sharp] = [-2.0, 0.0, 2.0].map(|cents| {
                level(&samples, hertz * f64::exp2(cents / 1200.0), rate)
            });
            assert!(true_pitch > flat.max(sharp).max(0.1), "{note} at {rate}");
        }
    }
}

#[test]
fn a_high_pulse_has_no_aliases_within_70_db() {
    let samples = take(&mut looping(&tune("step 500; lead @square a7")), 500);
    let fundamental = level(&samples, 3520.0, RATE);
    assert!(level(&samples, 3.0 * 3520.0, RATE) > fundamental / 4.0);
    for harmonic in 7..40 {
        let alias = level(&samples, f64::from(harmonic) * 3520.0, RATE);
        assert!(alias < fundamental / 3162.0, "harmonic {harmonic}");
    }
}

#[test]
fn neither_notes_nor_commands_click() {
    let commands: [fn(&mut Mixer); 12] = [
        |mixer| mixer.hold_loops(true),
        |mixer| mixer.hold_loops(false),
        |mixer| mixer.set_muted(true),
        |mixer| mixer.set_muted(false),
        |mixer| mixer.set_volumes(10, 100),
        |mixer| mixer.set_volumes(100, 100),
        |mixer| mixer.set_loop(Layer::Music, Some(&hum())),
        |mixer| mixer.set_loop(Layer::Music, None),
        |mixer| mixer.play_jingle(&hum()),
        |mixer| mixer.play_jingle(&hum()),
        |mixer| mixer.play(&hum()),
        Mixer::stop_effects,
    ];
    let mut mixer = looping(&hum());
    let mut samples = take(&mut mixer, 1_103);
    for command in commands {
        command(&mut mixer);
        samples.extend(take(&mut mixer, 103));
    }
    assert!(peak(&samples) > 0.15);
    assert!(largest_step(&samples) < 0.007, "{}", largest_step(&samples));
}

#[test]
fn a_loop_keeps_time_and_carries_its_echo_over_the_seam() {
    let body = "step 100.01; echo bass 2 50; bass @soft . . . a3";
    let samples = take(&mut looping(&tune(body)), 40_400);
    let at = |from: usize, to: usize| peak(&samples[from * 48..to * 48]);
    assert_eq!(at(0, 300), 0.0);
    assert!((at(505, 595) - 0.1).abs() < 0.01);
    assert_eq!(at(40_207, 40_304), 0.0);
    assert!(at(40_306, 40_312) > 0.1);
}

#[test]
fn a_pile_of_loud_sounds_leaves_six_decibels() {
    for rate in [8_000, 48_000, 192_000] {
        let mut mixer = looping(&hum());
        mixer.set_sample_rate(rate);
        let body =
            "step 200; level 200; lead @wow c5!; bass @soft c2; drums hiss";
        (0..20).for_each(|_| mixer.play(&tune(body)));
        assert!((0.4..=0.5).contains(&peak(&take(&mut mixer, 900))));
    }
}

#[test]
fn the_size_of_requests_changes_nothing() {
    let effect = tune("step 70; echo lead 1 40; lead @wow c5>c6; drums hiss");
    let render = |chunk: usize| {
        let mut mixer = Mixer::new(44_100);
        let mut samples = vec![1.0; 40_002];
        for half in samples.chunks_mut(20_001) {
            mixer.play(&effect);
            half.chunks_mut(chunk).for_each(|chunk| mixer.fill(chunk));
        }
        samples
    };
    assert!(peak(&render(1)) > 0.1);
    assert!([7, 44, 735, 30_000].iter().all(|&size| render(size) == render(1)));
}

#[test]
fn muting_gives_zeros_while_time_goes_on() {
    let mut mixer = looping(&hum());
    take(&mut mixer, 100);
    mixer.set_muted(true);
    take(&mut mixer, 15);
    assert_eq!(peak(&take(&mut mixer, 385)), 0.0);
    mixer.set_muted(false);
    assert!(level(&take(&mut mixer, 200), 164.81, RATE) > 0.15);
}

#[test]
fn held_loops_keep_their_place_while_effects_sound() {
    let mut mixer = looping(&hum());
    take(&mut mixer, 250);
    mixer.hold_loops(true);
    take(&mut mixer, 15);
    assert_eq!(peak(&take(&mut mixer, 100)), 0.0);
    mixer.play(&hum());
    assert!(peak(&take(&mut mixer, 1_300)) > 0.1);
    mixer.hold_loops(false);
    assert!(level(&take(&mut mixer, 200), 130.81, RATE) > 0.15);
}

#[test]
fn setting_the_same_loop_again_changes_nothing() {
    let tune = hum();
    let (mut nagged, mut plain) = (looping(&tune), looping(&tune));
    for _ in 0..100 {
        nagged.set_loop(Layer::Music, Some(&tune.clone()));
        assert_eq!(take(&mut nagged, 16), take(&mut plain, 16));
    }
}

#[test]
fn a_new_rate_keeps_the_place_and_the_pitch() {
    let mut mixer = looping(&hum());
    take(&mut mixer, 500);
    mixer.set_sample_rate(RATE * 2);
    assert!(level(&take(&mut mixer, 400), 164.81, RATE * 2) > 0.15);
}

#[test]
fn an_effect_restarts_instead_of_stacking_and_ends_in_zeros() {
    let (mut mixer, effect) = (Mixer::new(RATE), hum());
    mixer.play(&effect);
    take(&mut mixer, 600);
    mixer.play(&effect);
    let samples = take(&mut mixer, 200);
    assert!(level(&samples, 110.0, RATE) > 0.15);
    assert!(level(&samples, 164.81, RATE) < 0.005);
    take(&mut mixer, 805);
    assert_eq!(peak(&take(&mut mixer, 100)), 0.0);
}

#[test]
fn only_eight_effects_wait_for_a_device_that_never_asks() {
    let quiet = || tune("step 100; level 10; bass @soft a3");
    let mut mixer = Mixer::new(RATE);
    (0..1_000).for_each(|_| mixer.play(&quiet()));
    assert!((peak(&take(&mut mixer, 100)) - 8.0 * 0.02).abs() < 0.005);
}

#[test]
fn jingles_count_as_music_and_ambience_as_an_effect() {
    let heard = |start: fn(&mut Mixer)| {
        [(100, 0), (0, 100)].map(|(music, effects)| {
            let mut mixer = Mixer::new(RATE);
            mixer.set_volumes(music, effects);
            start(&mut mixer);
            peak(&take(&mut mixer, 50)) > 0.0
        })
    };
    assert_eq!(
        heard(|it| it.set_loop(Layer::Music, Some(&hum()))),
        [true, false]
    );
    assert_eq!(heard(|it| it.play_jingle(&hum())), [true, false]);
    assert_eq!(
        heard(|it| it.set_loop(Layer::Ambience, Some(&hum()))),
        [false, true]
    );
    assert_eq!(heard(|it| it.play(&hum())), [false, true]);
}

#[test]
fn ties_cross_bar_lines_and_bars_repeat() {
    assert_eq!(
        roll("step 100; bar 2; lead @soft . c4 | - f#4:1/2 bb4:1/2 | % # end"),
        [
            [100, 200, 60],
            [300, 50, 66],
            [350, 150, 70],
            [500, 50, 66],
            [550, 50, 70]
        ]
    );
}

#[test]
fn the_order_repeats_sections_and_transposes_all_but_drums() {
    let body = "tempo 120 1; section A; lead @soft c4; drums hiss
        section B; drums = A; order A B A+2";
    let starts: Vec<_> = roll(body).iter().map(|it| (it[0], it[2])).collect();
    assert_eq!(starts, [(0, 60), (1000, 62), (0, 84), (500, 84), (1000, 84)]);
    assert_eq!(tune(body).ticks(), 90);
}

#[test]
fn swing_delays_every_second_step() {
    assert_eq!(
        roll("step 100; swing 60; lead @soft c4 c4 c4:2"),
        [[0, 120, 60], [120, 80, 60], [200, 200, 60]]
    );
}

#[test]
fn chords_and_slides_move_the_pitch() {
    let tune = tune("step 100; lead @soft c4+47 c4>c5");
    let notes: Vec<_> = tune.notes().map(|(_, note)| note).collect();
    let turns = [0.01, 0.04, 0.07, 0.095].map(|age| notes[0].pitch_at(age));
    assert_eq!(turns, [60.0, 64.0, 67.0, 60.0]);
    assert_eq!(notes[1].pitch_at(0.05), 66.0);
}

#[test]
fn bad_text_is_refused_with_its_line_and_cause() {
    let cases = [
        ("bar 2;lead @i c4 - | c4:3", "5: bar 2 has 3 steps, not 2"),
        ("bar 1;lead @i c4 | %;bass .", "2: `bass` has 1 bars, not 2"),
        ("lead @i c4 | c4", "4: bar lines need `bar STEPS` before them"),
        ("bar 1;lead @i c4 | %2", "5: `%2` has no such bars to repeat"),
        ("lead @i h4", "4: `h4` is no note or drum"),
        ("lead @i c4+x", "4: `+x` is no chord, as `+47` is"),
        ("lead c4", "4: choose an `@instrument` before any note"),
        ("lead @flute c4", "4: no `flute` comes before"),
        ("lead @i c4;order B", "5: no `B` comes before"),
        ("lead @i c4;bar 4", "5: the timing comes before the notes"),
        ("lead . .", "2: the tune has no notes"),
        ("tuba c4", "4: a tune has no `tuba`"),
        ("level 0/0", "4: `0/0` is no number from 0 to 200"),
        ("tempo 90", "4: expected `tempo BEATS STEPS`"),
        ("lead @i c4;tune t = t +1", "5: the name `t` is used twice"),
        ("lead @i c4;instrument b2", "5: `b2` is the name of a note"),
        ("lead @i c4;instrument j;duty 9 8@5 7@5", "6: `7@5` must come later"),
    ];
    for (body, fault) in cases {
        let text = format!("instrument i;tune t;step 9;{body}");
        let error = Album::default().add(&text.replace(';', "\n")).unwrap_err();
        assert_eq!(error.to_string(), format!("line {fault}"));
    }
}

#[test]
fn a_text_that_repeats_an_earlier_name_adds_nothing() {
    let text = "instrument i\ntune one\nstep 9\nlead @i c4";
    let mut album = Album::default();
    album.add(text).unwrap();
    let second = text.replace("one", "two") + "\ntune one = two +1";
    assert!(album.add(&second).is_err());
    assert_eq!(album.iter().map(|(name, _)| name).collect::<Vec<_>>(), ["one"]);
}
