//! The items of `laberinto_arcade`.
//!
//! `cargo xtask api` wrote this file. Do not edit it.

use crate::{AutoTraits, any};
use laberinto_arcade::{
    Arcade, Choice, Entry, Key, Language, Launch, LevelFile, Memory, Mode,
    Pace, PadButton, PadEvent, Recording, Request, SCREEN, Scores, Simulation,
    Speaker, Storage, Texts, Title, Trouble, Writing, icon,
};
use laberinto_media::picture::{Canvas, Rect};
use laberinto_rules::level::{Cause, Legend, Level};
use laberinto_rules::replay::{Replay, ReplayError};
use laberinto_rules::{Input, NoSuchStage, Setup, Status};
use serde::de::Deserialize;
use serde::ser::Serialize;
use std::any::Any;
use std::fmt::Debug;
use std::hash::Hash;
use std::io::{Error, Write};
use std::mem::forget;
use std::panic::UnwindSafe;
use std::rc::Rc;
use std::time::Duration;

fn arcade_api() {
    let _: fn(&mut Arcade, Rc<dyn LevelFile>) = Arcade::open;
    let _: fn(&mut Arcade, Option<Choice>) = Arcade::reopen;
    let _: fn(&Arcade, Key) -> bool = Arcade::uses;
    let _: fn(&mut Arcade, usize) = Arcade::prefer_pad;
    let _: fn(&Arcade) -> bool = Arcade::takes_text;
    let _: fn(&Arcade) -> &Texts = Arcade::texts;
    let _: fn(Launch) -> Arcade = Arcade::new;
    let _: fn(Recording, Launch) -> Arcade = Arcade::watching;
    let _: fn(&mut Arcade, Key) = Arcade::press;
    let _: fn(&mut Arcade, Key) = Arcade::release;
    let _: fn(&mut Arcade, &str) = Arcade::type_text;
    let _: fn(&mut Arcade, usize, PadEvent) = Arcade::pad;
    let _: fn(&mut Arcade, i32, i32) = Arcade::click;
    let _: fn(&mut Arcade, usize, i32, i32) = Arcade::touch;
    let _: fn(&mut Arcade) = Arcade::lose_focus;
    let _: fn(&mut Arcade) = Arcade::gain_focus;
    let _: fn(&mut Arcade, String) = Arcade::warn;
    let _: fn(&mut Arcade) = Arcade::tick;
    let _: fn(&mut Arcade) -> Vec<String> = Arcade::shut_down;
    let _: fn(&Arcade) -> bool = Arcade::has_changed;
    let _: fn(&mut Arcade) -> &Canvas = Arcade::draw;
    let _: fn(&mut Arcade) -> Option<(String, Vec<u8>)> = Arcade::replay;
    let _: fn(&Arcade) -> &[Writing] = Arcade::writings;
    let _: fn(&Arcade) -> String = Arcade::caption;
    let _: fn(&mut Arcade) = Arcade::toggle_fullscreen;
    let _: fn(&Arcade) -> bool = Arcade::is_fullscreen;
    let _: fn(&Arcade) -> Speaker = Arcade::speaker;
    let _: fn(&mut Arcade) -> Vec<Request> = Arcade::take_requests;
}
fn arcade_traits(value: Arcade) -> impl Unpin {
    value
}

fn choice_api() {
    let _: fn(
        &'static Title,
        &'static Mode,
        Setup,
    ) -> Result<Choice, NoSuchStage> = Choice::new;
    let _: fn(Choice) -> Choice = Choice::unranked;
    let _: fn(Choice, Rc<dyn LevelFile>) -> Choice = Choice::reloading_from;
}
fn choice_traits(value: Choice) -> impl Clone + Debug + Unpin {
    value
}

fn entry_api() {
    let _: fn(&Entry) -> &str = Entry::game;
    let _: fn(&Entry) -> &str = Entry::mode;
    let _: fn(&Entry) -> &str = Entry::name;
    let _: fn(&Entry) -> u32 = Entry::score;
    let _: fn(&Entry) -> u32 = Entry::stage;
    let _: fn(&Entry) -> &str = Entry::date;
}
fn entry_traits(
    value: Entry,
) -> impl AutoTraits + Clone + Debug + Eq + Serialize {
    value
}
fn entry_traits_2<'de>(value: Entry) -> impl Deserialize<'de> {
    value
}

fn key_api() {
    use Key::Up as _;
    let _: Key = Key::Up;
    let _: Key = Key::Down;
    let _: Key = Key::Left;
    let _: Key = Key::Right;
    let _: Key = Key::Enter;
    let _: Key = Key::Escape;
    let _: Key = Key::Space;
    let _: Key = Key::Backspace;
    let _: Key = Key::Tab;
    let _: Key = Key::Shift;
    let _: Key = Key::Control;
    let _: fn(u8) -> Key = Key::Function;
    let _: fn(char) -> Key = Key::Character;
}
fn key_traits(value: Key) -> impl AutoTraits + Copy + Debug + Eq + Hash {
    value
}

fn language_api() {
    use Language::English as _;
    let _: Language = Language::English;
    let _: Language = Language::Spanish;
    let _: &[Language] = Language::ALL;
    let _: fn(Language) -> &'static str = Language::code;
    let _: fn(&str) -> Option<Language> = Language::of_locale;
}
const fn language_const() {
    forget(Language::code(any()));
}
fn language_traits(
    value: Language,
) -> impl AutoTraits + Copy + Debug + Default + Eq + Serialize {
    value
}
fn language_traits_2<'de>(value: Language) -> impl Deserialize<'de> {
    value
}

fn launch_api() {
    let _: Language = any::<Launch>().language;
    let _: bool = any::<Launch>().insists_on_language;
    let _: bool = any::<Launch>().muted;
    let _: bool = any::<Launch>().fullscreen;
    let _: u64 = any::<Launch>().entropy;
    let _: Option<Choice> = any::<Launch>().choice;
    let _: bool = any::<Launch>().records;
    let _: bool = any::<Launch>().can_quit;
    let _: Rc<dyn Storage> = any::<Launch>().storage;
    let _: fn() -> String = any::<Launch>().today;
}
fn launch_traits(value: Launch) -> impl Clone + Debug + Default + Unpin {
    value
}

fn level_file_implemented() {
    struct Outside<Data>(Data);
    impl<Data> LevelFile for Outside<Data>
    where
        Self: Debug,
    {
        fn name(self: &Self) -> String {
            any()
        }
        fn read(self: &Self) -> std::io::Result<Vec<u8>> {
            any()
        }
        fn has_changed(self: &Self) -> bool {
            any()
        }
    }
}
fn level_file_api<This: LevelFile + ?Sized>() {
    let _: fn(&This) -> String = <This as LevelFile>::name;
    let _: fn(&This) -> std::io::Result<Vec<u8>> = <This as LevelFile>::read;
    let _: fn(&This) -> bool = <This as LevelFile>::has_changed;
    let _: &dyn LevelFile;
}
fn level_file_traits<This: LevelFile>(value: This) -> impl Debug {
    value
}

fn memory_traits(
    value: Memory,
) -> impl Debug + Default + Send + Storage + Unpin + UnwindSafe {
    value
}

fn mode_api() {
    let _: fn(&Mode) -> &'static str = Mode::name;
    let _: fn(&Mode) -> bool = Mode::has_scores;
    let _: fn(&Mode) -> &'static Legend = Mode::legend;
}
fn mode_traits(value: Mode) -> impl AutoTraits + Debug {
    value
}

fn pace_api() {
    let _: fn(&Pace) -> Duration = Pace::next_due;
    let _: fn(&mut Pace, Duration) -> u32 = Pace::take_due;
    let _: fn(&mut Pace, Duration) -> u32 = Pace::take_for_frame;
}
fn pace_traits(value: Pace) -> impl AutoTraits + Debug + Default {
    value
}

fn pad_button_api() {
    use PadButton::Up as _;
    let _: PadButton = PadButton::Up;
    let _: PadButton = PadButton::Down;
    let _: PadButton = PadButton::Left;
    let _: PadButton = PadButton::Right;
    let _: PadButton = PadButton::South;
    let _: PadButton = PadButton::East;
    let _: PadButton = PadButton::West;
    let _: PadButton = PadButton::North;
    let _: PadButton = PadButton::L1;
    let _: PadButton = PadButton::R1;
    let _: PadButton = PadButton::L2;
    let _: PadButton = PadButton::R2;
    let _: PadButton = PadButton::Start;
    let _: PadButton = PadButton::Select;
}
fn pad_button_traits(
    value: PadButton,
) -> impl AutoTraits + Copy + Debug + Eq + Hash {
    value
}

fn pad_event_api() {
    use PadEvent::Plugged as _;
    let _: PadEvent = PadEvent::Plugged;
    let _: PadEvent = PadEvent::Unplugged;
    let _: fn(PadButton) -> PadEvent = PadEvent::Pressed;
    let _: fn(PadButton) -> PadEvent = PadEvent::Released;
    let _: fn(f32) -> PadEvent = PadEvent::StickAcross;
    let _: fn(f32) -> PadEvent = PadEvent::StickDown;
}
fn pad_event_traits(
    value: PadEvent,
) -> impl AutoTraits + Copy + Debug + PartialEq {
    value
}

fn recording_film<E>(
    a: &mut Recording,
    b: u32,
    c: u32,
    d: Language,
    e: impl FnMut(&Canvas, u32) -> Result<(), E>,
) -> Result<(), E> {
    Recording::film::<E>(a, b, c, d, e)
}
fn recording_api() {
    let _: fn(&[u8]) -> Result<Recording, ReplayError> = Recording::read;
    let _: fn(&Recording) -> u32 = Recording::ticks;
    let _: fn(&Recording) -> u32 = Recording::tick;
    let _: fn(&mut Recording, u32) = Recording::seek;
    let _: fn(&Recording, &mut dyn Write) -> std::io::Result<()> =
        Recording::write_json;
}
fn recording_traits(value: Recording) -> impl Unpin {
    value
}

fn request_api() {
    use Request::Quit as _;
    let _: Request = Request::Quit;
    let _: fn(bool) -> Request = Request::Fullscreen;
    let _: fn(usize, Duration) -> Request = Request::Rumble;
    let _: fn(Vec<u8>) -> Request = Request::Record;
}
fn request_traits(value: Request) -> impl AutoTraits + Clone + Debug + Eq {
    value
}

const _: Rect = SCREEN;
fn scores_api() {
    let _: fn(&dyn Storage) -> (Scores, Vec<Trouble>) = Scores::load;
    let _: for<'this> fn(&'this Scores, &Title, &Mode) -> Vec<&'this Entry> =
        Scores::table;
}
fn scores_traits(
    value: Scores,
) -> impl AutoTraits + Clone + Debug + Default + Eq + Serialize {
    value
}
fn scores_traits_2<'de>(value: Scores) -> impl Deserialize<'de> {
    value
}

fn simulation_api() {
    let _: fn(&Choice) -> Simulation = Simulation::new;
    let _: fn(Simulation) -> Simulation = Simulation::watched;
    let _: fn(Simulation) -> Simulation = Simulation::recorded;
    let _: fn(&mut Simulation) -> Option<Replay> = Simulation::replay;
    let _: fn(&mut Simulation, &[Input]) = Simulation::step;
    let _: fn(&Simulation) -> Status = Simulation::status;
    let _: fn(&Simulation, &mut dyn Write) -> std::io::Result<()> =
        Simulation::write_json;
    let _: fn(&mut Simulation, Language) -> Canvas = Simulation::screenshot;
}
fn simulation_traits(value: Simulation) -> impl Unpin {
    value
}

fn speaker_api() {
    let _: fn(&Speaker, u32) = Speaker::set_sample_rate;
    let _: fn(&Speaker, &mut [f32]) = Speaker::fill;
}
fn speaker_traits(value: Speaker) -> impl AutoTraits + Clone {
    value
}

fn storage_implemented() {
    struct Outside<Data>(Data);
    impl<Data> Storage for Outside<Data>
    where
        Self: Debug,
    {
        fn read(self: &Self, _: &str) -> std::io::Result<Option<Vec<u8>>> {
            any()
        }
        fn write(self: &Self, _: &str, _: &[u8]) -> std::io::Result<()> {
            any()
        }
        fn remove(self: &Self, _: &str) -> std::io::Result<()> {
            any()
        }
        fn lock(self: &Self) -> std::io::Result<Box<dyn Any>> {
            any()
        }
        fn levels(self: &Self, _: &str) -> Vec<Rc<dyn LevelFile>> {
            any()
        }
        fn levels_folder(self: &Self) -> Option<String> {
            any()
        }
    }
}
fn storage_implemented_2() {
    struct Outside<Data>(Data);
    impl<Data> Storage for Outside<Data>
    where
        Self: Debug,
    {
        fn read(self: &Self, _: &str) -> std::io::Result<Option<Vec<u8>>> {
            any()
        }
        fn write(self: &Self, _: &str, _: &[u8]) -> std::io::Result<()> {
            any()
        }
        fn remove(self: &Self, _: &str) -> std::io::Result<()> {
            any()
        }
        fn lock(self: &Self) -> std::io::Result<Box<dyn Any>> {
            any()
        }
    }
}
fn storage_api<This: Storage + ?Sized>() {
    let _: fn(&This, &str) -> std::io::Result<Option<Vec<u8>>> =
        <This as Storage>::read;
    let _: fn(&This, &str, &[u8]) -> std::io::Result<()> =
        <This as Storage>::write;
    let _: fn(&This, &str) -> std::io::Result<()> = <This as Storage>::remove;
    let _: fn(&This) -> std::io::Result<Box<dyn Any>> = <This as Storage>::lock;
    let _: fn(&This, &str) -> Vec<Rc<dyn LevelFile>> =
        <This as Storage>::levels;
    let _: fn(&This) -> Option<String> = <This as Storage>::levels_folder;
    let _: &dyn Storage;
}
fn storage_traits<This: Storage>(value: This) -> impl Debug {
    value
}

fn texts_api() {
    let _: fn(&Texts, &Error) -> String = Texts::describe_io;
    let _: fn(&Texts, &ReplayError) -> String = Texts::describe_replay;
    let _: fn(&Texts, &Cause) -> (String, String) = Texts::describe_level;
    let _: fn(Language) -> Texts = Texts::new;
    let _: fn(&Texts) -> Language = Texts::language;
    let _: fn(&Texts, &str) -> String = Texts::get;
    let _: fn(&Texts, &str, &[(&str, &dyn ToString)]) -> String = Texts::with;
}
fn texts_traits(value: Texts) -> impl Unpin {
    value
}

fn title_api() {
    let _: fn() -> &'static [&'static Title] = Title::all;
    let _: fn(&str) -> Option<&'static Title> = Title::named;
    let _: fn(&Title) -> &'static str = Title::name;
    let _: fn(&Title) -> &'static [Mode] = Title::modes;
    let _: fn(&Title, &Mode, &Level, &Texts) -> String = Title::facts;
}
fn title_traits(value: Title) -> impl AutoTraits + Debug {
    value
}

fn trouble_api() {
    use Trouble::SetAside as _;
    let _: fn(String) -> Trouble = Trouble::SetAside;
    let _: fn(String) -> Trouble = Trouble::Newer;
    let _: fn(String, Error) -> Trouble = Trouble::Unreadable;
    let _: fn(String, Error) -> Trouble = Trouble::Unsaved;
    let _: fn(&Trouble, &Texts) -> String = Trouble::describe;
}
fn trouble_traits(value: Trouble) -> impl Debug + Send + Sync + Unpin {
    value
}

fn writing_api() {
    let _: String = any::<Writing>().text;
    let _: Rect = any::<Writing>().area;
}
fn writing_traits(value: Writing) -> impl AutoTraits + Clone + Debug + Eq {
    value
}

fn icon_api() {
    let _: fn() -> Canvas = icon;
}
