//! What a screen asks of the stack that holds it.

use super::{Entrance, Screen};
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Title};

/// What the stack should do after a screen has handled an event.
#[derive(Default)]
pub(crate) enum Flow {
    /// Stay on this screen.
    #[default]
    Stay,
    /// Open a new screen on top of this one.
    Open(Box<dyn Screen>),
    /// Replace this screen with a new one.
    Replace(Box<dyn Screen>),
    /// Close this screen.
    Close,
    /// Close this screen, and pass the player's answer to the one under it.
    Answer(Answer),
    /// Close this screen, and follow a flow that closes the others, once they
    /// have had their [`Screen::before_leaving`].
    CloseAndLeave(Box<Self>),
    /// Close the game and its start page.
    CloseGame,
    /// Close any open game, and enter this one.
    Switch(Box<Choice>, Entrance),
    /// Stay, and play one tick of the game under this screen.
    StepGame,
    /// Follow the first flow, and then the second.
    Both(Box<[Self; 2]>),
}

impl Flow {
    /// Opens `screen` on top of this one.
    pub(crate) fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    /// The same flow for a dialogue that has delayed it. The dialogue closes,
    /// instead of staying under a screen that the flow opens.
    pub(super) fn after_dialogue(self) -> Self {
        match self {
            Self::Open(screen) => Self::Replace(screen),
            other => other,
        }
    }

    /// Closes this screen, and plays the sound for going back.
    pub(super) fn back(cabinet: &Cabinet) -> Self {
        cabinet.play_menu_sound("back");
        Self::Close
    }
}

/// What the player wants done with the game under an overlay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// Play it again from the start.
    Restart,
    /// Run it backwards.
    Rewind,
    /// Close it, and keep it to continue later.
    Leave,
    /// Close it, and end it for good.
    End,
    /// Move on, now that the player has seen how the game ended.
    Finish,
}

impl Answer {
    /// What the key that closes a game of `title` asks for.
    pub(super) const fn quit(title: &Title) -> Self {
        if title.keys_end_game { Self::End } else { Self::Leave }
    }
}
