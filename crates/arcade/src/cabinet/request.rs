//! What only the host can do for the arcade.

use std::time::Duration;

use laberinto_rules::replay::ReplayError;

/// Something that the arcade needs its host to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// End the program.
    Quit,
    /// Go to full screen (`true`), or back to a window.
    Fullscreen(bool),
    /// Make the pad with this number vibrate for this long, if it can.
    Rumble(usize, Duration),
    /// Save this file, the replay of the game that has just ended.
    Record(Vec<u8>),
    /// Report that the replay which the program opened on cannot be watched.
    /// The error was found only while it was loading.
    #[doc(hidden)]
    RefuseReplay(ReplayError),
    /// Put this text on the clipboard, and then call `App::report_copy`.
    #[doc(hidden)]
    Copy(String),
    /// Pass the clipboard's text to `App::paste`.
    #[doc(hidden)]
    Paste,
    /// Open the system's list of apps, to send this link with one of them.
    #[doc(hidden)]
    Send(String),
    /// Save a link, a code or a level as a file that the player can find.
    #[doc(hidden)]
    SaveFile {
        /// The file's name, which is valid on every system.
        name: String,
        /// The file's contents.
        text: String,
    },
}
