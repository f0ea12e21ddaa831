//! The system's clipboard, for the links and the codes of levels.
//!
//! The program runs without one. A copy or a paste then fails, and the player
//! is told of another way.

#[cfg(target_os = "linux")]
mod wayland;

use laberinto_arcade::{App, Storage};
use winit::event::KeyEvent;
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::error::CommandError;
use crate::folder::Folder;

/// The folder for saved links, within the folder of saved data.
const LINKS: &str = "links";

/// The connection to the clipboard.
#[derive(Default)]
pub(super) enum Clipboard {
    /// There is none yet. It is made at the first copy or paste.
    #[default]
    Unopened,
    /// That of X11, Windows or macOS.
    System(arboard::Clipboard),
    /// That of Wayland, which only a window's own connection may use.
    #[cfg(target_os = "linux")]
    Wayland(wayland::Clipboard),
}

impl Clipboard {
    /// The clipboard of the display of `events`. On Wayland, it must be made
    /// before the window gets the focus.
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub(super) fn new(events: &ActiveEventLoop) -> Self {
        #[cfg(target_os = "linux")]
        if let Some(clipboard) = wayland::connect(events) {
            return Self::Wayland(clipboard);
        }
        Self::Unopened
    }

    /// Puts `text` on the clipboard, and tells `app` whether that worked.
    pub(super) fn copy(&mut self, text: String, app: &mut App) {
        app.report_copy(match self.opened() {
            Self::Unopened => false,
            Self::System(clipboard) => clipboard.set_text(text).is_ok(),
            #[cfg(target_os = "linux")]
            Self::Wayland(clipboard) => wayland::store(clipboard, text),
        });
    }

    /// Passes the clipboard's text to `app`, or tells it that there is no way
    /// to read that.
    pub(super) fn paste(&mut self, app: &mut App) {
        let text = match self.opened() {
            Self::Unopened => None,
            Self::System(clipboard) => match clipboard.get_text() {
                Err(arboard::Error::ContentNotAvailable) => Some(String::new()),
                result => result.ok(),
            },
            #[cfg(target_os = "linux")]
            Self::Wayland(clipboard) => {
                Some(clipboard.load().unwrap_or_default())
            }
        };
        match text {
            Some(text) => app.paste(&text),
            None => app.warn(app.texts().get("sharing.no-clipboard")),
        }
    }

    /// Connects to the clipboard, if that is still to do and can be done.
    fn opened(&mut self) -> &mut Self {
        if let Self::Unopened = self
            && let Ok(clipboard) = arboard::Clipboard::new()
        {
            *self = Self::System(clipboard);
        }
        self
    }
}

/// Saves the link or the code `text` in a file called `name`, for a player who
/// cannot copy it. Tells `app` where that file is, or why there is none.
pub(super) fn save(folder: &Folder, name: &str, text: &str, app: &mut App) {
    let name = format!("{LINKS}/{name}");
    let (path, texts) = (folder.path(&name), app.texts());
    let write = |_lock| folder.write(&name, text.as_bytes());
    match folder.lock().and_then(write) {
        Ok(()) => app
            .confirm(texts.with("sharing.saved", &[("file", &path.display())])),
        Err(error) => {
            let error =
                CommandError::file("failure.write", &path, &error, texts);
            app.warn(error.message().to_owned());
        }
    }
}

/// Whether `event` asks to paste. In a game, those keys may be the player's.
pub(super) fn is_paste(
    event: &KeyEvent,
    modifiers: ModifiersState,
    app: &App,
) -> bool {
    event.state.is_pressed()
        && !app.is_playing()
        && is_paste_chord(event.physical_key, &event.logical_key, modifiers)
}

/// Whether a key is Ctrl+V, Cmd+V or Shift+Insert. On a keyboard with no Latin
/// letters, V is known by its position.
fn is_paste_chord(
    position: PhysicalKey,
    printed: &Key,
    modifiers: ModifiersState,
) -> bool {
    let is_v = match printed {
        Key::Named(NamedKey::Insert) => return modifiers.shift_key(),
        Key::Character(text) if text.is_ascii() => {
            text.eq_ignore_ascii_case("v")
        }
        _ => position == KeyCode::KeyV,
    };
    // Windows reports AltGr as Ctrl and Alt, and that types a sign.
    let has_command = modifiers.control_key() || modifiers.super_key();
    is_v && has_command && !modifiers.alt_key()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pastes(position: KeyCode, printed: &str, held: ModifiersState) -> bool {
        is_paste_chord(position.into(), &Key::Character(printed.into()), held)
    }

    #[test]
    fn v_pastes_with_ctrl_or_cmd_on_any_layout() {
        assert!(pastes(KeyCode::KeyV, "v", ModifiersState::CONTROL));
        assert!(pastes(KeyCode::KeyV, "V", ModifiersState::SUPER));
        assert!(pastes(KeyCode::Period, "v", ModifiersState::CONTROL));
        assert!(pastes(KeyCode::KeyV, "м", ModifiersState::CONTROL));
    }

    #[test]
    fn v_alone_or_with_alt_gr_is_typed() {
        let alt_gr = ModifiersState::CONTROL | ModifiersState::ALT;
        assert!(!pastes(KeyCode::KeyV, "v", ModifiersState::empty()));
        assert!(!pastes(KeyCode::KeyV, "v", alt_gr));
        assert!(!pastes(KeyCode::KeyV, "k", ModifiersState::CONTROL));
    }
}
