//! What the page needs in order to share a level, and to open a shared one.

use laberinto_arcade::Request;
use laberinto_net::sharing::Site;
use wasm_bindgen::prelude::*;

use super::Host;
use crate::link;

/// What the page is asked to do with a text.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum TransferKind {
    /// Put it on the clipboard.
    Copy,
    /// Read the clipboard. There is no text.
    Paste,
    /// Open the system's list of apps, to send it with one of them.
    Send,
    /// Download it as a file.
    Save,
}

/// A request to move a text between the arcade and the rest of the system.
#[wasm_bindgen(getter_with_clone)]
pub struct Transfer {
    /// What to do.
    pub kind: TransferKind,
    /// The link or the code.
    pub text: String,
    /// The name of the file, if it is to be saved.
    pub name: String,
}

impl Transfer {
    /// The transfer that `request` asks for, if it asks for one.
    fn of(request: &Request) -> Option<Self> {
        let (kind, text, name) = match request {
            Request::Copy(text) => (TransferKind::Copy, &**text, ""),
            Request::Paste => (TransferKind::Paste, "", ""),
            Request::Send(text) => (TransferKind::Send, &**text, ""),
            Request::SaveFile { name, text } => {
                (TransferKind::Save, &**text, &**name)
            }
            _ => return None,
        };
        Some(Self { kind, text: text.into(), name: name.into() })
    }
}

#[wasm_bindgen]
impl Host {
    /// Makes the links to levels lead to the page's own `address`. With
    /// `has_share_sheet`, the browser can send one to an app.
    pub fn use_address(&mut self, address: &str, has_share_sheet: bool) {
        if let Ok(site) = Site::parse(address) {
            self.app.set_own_site(site, has_share_sheet);
        }
    }

    /// Opens the level in the `fragment` of the page's address, if it has one.
    pub fn follow_fragment(&mut self, fragment: &str) {
        link::follow_fragment(fragment, &mut self.app);
    }

    /// Takes the transfers that the application has requested.
    pub fn take_transfers(&mut self) -> Vec<Transfer> {
        self.take_requests(Transfer::of)
    }

    /// Tells the player whether a text was copied.
    pub fn report_copy(&mut self, is_copied: bool) {
        self.app.report_copy(is_copied);
    }

    /// Handles `text` that the player has pasted.
    pub fn paste(&mut self, text: &str) {
        self.app.paste(text);
    }
}
