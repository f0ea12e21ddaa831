//! Bindings to the few browser APIs that Rust calls directly.

use std::io::{self, ErrorKind};
use std::time::Duration;

use wasm_bindgen::prelude::*;

use crate::storage::KeyValueStore;

#[wasm_bindgen]
extern "C" {
    /// The parameters of the page's address.
    #[wasm_bindgen(typescript_type = "URLSearchParams")]
    pub type Parameters;
    /// The values of all the parameters called `name`.
    #[wasm_bindgen(method, js_name = getAll)]
    pub(crate) fn get_all(this: &Parameters, name: &str) -> Vec<String>;

    /// The browser's `localStorage`, or a tab's `sessionStorage`.
    #[wasm_bindgen(typescript_type = "Storage")]
    pub type LocalStorage;
    /// The text under `key`.
    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get_item(
        this: &LocalStorage,
        key: &str,
    ) -> Result<Option<String>, Exception>;
    /// Stores `text` under `key`. On failure, nothing changes.
    #[wasm_bindgen(method, catch, js_name = setItem)]
    fn set_item(
        this: &LocalStorage,
        key: &str,
        text: &str,
    ) -> Result<(), Exception>;
    /// Removes the text under `key`.
    #[wasm_bindgen(method, catch, js_name = removeItem)]
    fn remove_item(this: &LocalStorage, key: &str) -> Result<(), Exception>;
    /// All the keys of `storage`.
    #[wasm_bindgen(catch, js_namespace = Object, js_name = keys)]
    fn keys_of(storage: &LocalStorage) -> Result<Vec<String>, Exception>;

    /// An exception that the browser throws.
    type Exception;
    /// The kind of exception.
    #[wasm_bindgen(method, getter)]
    fn name(this: &Exception) -> Option<String>;

    /// A moment, in the player's time zone.
    type Date;
    /// The current date and time.
    #[wasm_bindgen(constructor)]
    fn new() -> Date;
    /// The year.
    #[wasm_bindgen(method, js_name = getFullYear)]
    fn year(this: &Date) -> u32;
    /// The month, counted from 0.
    #[wasm_bindgen(method, js_name = getMonth)]
    fn month(this: &Date) -> u32;
    /// The day of the month, counted from 1.
    #[wasm_bindgen(method, js_name = getDate)]
    fn day(this: &Date) -> u32;

    /// The milliseconds since the page was opened.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    /// A random number from 0 up to 1.
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

/// The time since the page was opened.
pub(crate) fn stopwatch() -> Duration {
    Duration::from_secs_f64(now() / 1000.0)
}

/// The local date, as `2026-12-25`.
pub(crate) fn today() -> String {
    let now = Date::new();
    format!("{:04}-{:02}-{:02}", now.year(), now.month() + 1, now.day())
}

/// A number that differs from visit to visit, and from tab to tab.
pub(crate) fn entropy() -> u64 {
    random().to_bits()
}

/// Makes a panic throw its message, for the page to show.
pub(crate) fn throw_panics() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_str(&panic.to_string())
    }));
}

impl From<Exception> for io::Error {
    fn from(exception: Exception) -> Self {
        match exception.name().as_deref() {
            Some("QuotaExceededError") => ErrorKind::QuotaExceeded.into(),
            _ => ErrorKind::PermissionDenied.into(),
        }
    }
}

impl LocalStorage {
    /// Whether the browser lets the page read it.
    pub(crate) fn is_usable(&self) -> bool {
        self.get_item("").is_ok()
    }
}

impl KeyValueStore for LocalStorage {
    fn get(&self, key: &str) -> io::Result<Option<String>> {
        Ok(self.get_item(key)?)
    }

    fn set(&self, key: &str, text: Option<&str>) -> io::Result<()> {
        Ok(match text {
            Some(text) => self.set_item(key, text),
            None => self.remove_item(key),
        }?)
    }

    fn keys(&self) -> Vec<String> {
        keys_of(self).unwrap_or_default()
    }
}
