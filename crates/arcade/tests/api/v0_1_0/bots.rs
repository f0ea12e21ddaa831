//! The items of `laberinto_bots`.
//!
//! `cargo xtask api` wrote this file. Do not edit it.

use crate::{AutoTraits, any};
use laberinto_bots::{
    ArcadePacmanBot, BattleBot, BombermanBot, Bot, Late, Masher, PacmanBot,
    Script, ScriptError, SightOf, Strength, TomJerryBot,
};
use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::pacman::Standard;
use laberinto_rules::pacman::arcade::Arcade;
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{Game, Input};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

fn arcade_pacman_bot_traits(
    value: ArcadePacmanBot,
) -> impl AutoTraits + Bot<Game = Arcade> + Debug + Default {
    value
}

fn battle_bot_api() {
    let _: fn(Strength) -> BattleBot = BattleBot::new;
}
fn battle_bot_traits(
    value: BattleBot,
) -> impl AutoTraits + Bot<Game = Battle> + Clone + Debug + Default {
    value
}

fn bomberman_bot_api() {
    let _: fn() -> BombermanBot = BombermanBot::expert;
}
fn bomberman_bot_traits(
    value: BombermanBot,
) -> impl AutoTraits + Bot<Game = Story> + Clone + Debug + Default {
    value
}

fn bot_implemented() {
    struct Outside<Data, AnyGame>(Data, AnyGame);
    impl<Data, AnyGame> Bot for Outside<Data, AnyGame>
    where
        AnyGame: Game,
    {
        type Game = AnyGame;
        fn choose(self: &mut Self, _: &SightOf<Self>) -> Input {
            any()
        }
    }
}
fn bot_api<This: Bot + ?Sized>() {
    let _: fn(&mut This, &SightOf<This>) -> Input = <This as Bot>::choose;
    let _: &dyn Bot<Game = <This as Bot>::Game>;
}
fn bot_traits<This: Bot>(value: <This as Bot>::Game) -> impl Game + Sized {
    value
}

fn late_api<B: Bot>() {
    let _: fn(B, usize) -> Late<B> = Late::<B>::new;
}
fn late_traits<B: Bot>(value: Late<B>) -> impl Bot<Game = <B as Bot>::Game> {
    value
}
fn late_traits_2<B: Bot>(value: Late<B>) -> impl RefUnwindSafe
where
    B: RefUnwindSafe,
    <<B as Bot>::Game as Game>::Sight: RefUnwindSafe,
{
    value
}
fn late_traits_3<B: Bot>(value: Late<B>) -> impl Send
where
    B: Send,
    <<B as Bot>::Game as Game>::Sight: Send,
{
    value
}
fn late_traits_4<B: Bot>(value: Late<B>) -> impl Sync
where
    B: Sync,
    <<B as Bot>::Game as Game>::Sight: Sync,
{
    value
}
fn late_traits_5<B: Bot>(value: Late<B>) -> impl Unpin
where
    B: Unpin,
    <<B as Bot>::Game as Game>::Sight: Unpin,
{
    value
}
fn late_traits_6<B: Bot>(value: Late<B>) -> impl UnwindSafe
where
    B: UnwindSafe,
    <<B as Bot>::Game as Game>::Sight: UnwindSafe,
{
    value
}

fn masher_api() {
    let _: fn(u64) -> Masher = Masher::new;
}
fn masher_traits(
    value: Masher,
) -> impl AutoTraits + Clone + Debug + Iterator<Item = Input> {
    value
}

fn pacman_bot_traits(
    value: PacmanBot,
) -> impl AutoTraits + Bot<Game = Standard> + Debug + Default {
    value
}

fn script_inputs(a: &Script) -> impl Iterator<Item = Input> {
    Script::inputs(a)
}
fn script_api() {
    let _: &str = Script::KEYS;
    let _: fn(&Script) -> u64 = Script::ticks;
}
fn script_traits(
    value: Script,
) -> impl AutoTraits + Clone + Debug + Default + Eq {
    value
}
fn script_traits_2(value: Script) -> impl FromStr<Err = ScriptError> {
    value
}

fn script_error_api() {
    use ScriptError::UnknownKey as _;
    let _: fn(String) -> ScriptError = ScriptError::UnknownKey;
    let _: fn(String) -> ScriptError = ScriptError::BadCount;
}
fn script_error_traits(
    value: ScriptError,
) -> impl AutoTraits + Clone + Eq + Error {
    value
}

fn sight_of_alias<B>(
    value: *mut SightOf<B>,
) -> *mut <<B as Bot>::Game as Game>::Sight
where
    B: Bot,
{
    value
}

fn strength_api() {
    use Strength::Weak as _;
    let _: Strength = Strength::Weak;
    let _: Strength = Strength::Fair;
    let _: Strength = Strength::Strong;
    let _: &[Strength] = Strength::ALL;
}
fn strength_traits(
    value: Strength,
) -> impl AutoTraits + Copy + Debug + Hash + Ord {
    value
}

fn tom_jerry_bot_traits(
    value: TomJerryBot,
) -> impl AutoTraits + Bot<Game = Chase> + Debug + Default {
    value
}
