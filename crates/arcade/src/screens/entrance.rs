//! Takes the player into a game from outside it, as when a level is opened.

use super::lobby::Lobby;
use super::play::Play;
use super::standby::Standby;
use super::{Screen, StartPage};
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Lineup};

/// How far into a game the player is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entrance {
    /// Open the game's start page.
    StartPage,
    /// Select the board in the mode's lobby, or else open the start page.
    Lobby,
    /// Show the board and wait for a press: the player is in another window.
    Waiting,
    /// Start playing at once.
    Playing,
}

/// The screens that take the player into `choice`, the lowest first.
pub(crate) fn enter(
    mut choice: Choice,
    entrance: Entrance,
    cabinet: &mut Cabinet,
) -> Vec<Box<dyn Screen>> {
    choice.lineup = Lineup::default();
    choice.way_back = None;
    choice.has_agents = false;
    let page = Choice { is_practice: false, ..choice.clone() };
    let mut screens: Vec<Box<dyn Screen>> =
        vec![Box::new(StartPage::new(page, cabinet))];
    let mut game = Some(choice.clone());
    if let Some(party) = choice.mode.party
        && entrance != Entrance::StartPage
    {
        let lobby = Lobby::on_arena(&choice, party, cabinet);
        game = lobby.match_on(&choice);
        screens.push(Box::new(lobby));
    }
    match (entrance, game) {
        (Entrance::Playing, Some(game)) => {
            screens.push(Box::new(Play::new(game, cabinet)));
        }
        (Entrance::Waiting, Some(game)) => {
            screens.push(Box::new(Play::new(game, cabinet).without_intro()));
            screens.push(Box::new(Standby));
        }
        _ => {}
    }
    screens
}
