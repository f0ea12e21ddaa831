//! What a screen that is drawn on needs to know of the mouse and the fingers,
//! and the shortcuts that go with such a screen.

/// A button of the mouse. A finger counts as the left one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    /// The main button.
    Left,
    /// The wheel, when it is pressed.
    Middle,
    /// The second button.
    Right,
}

/// Something that the mouse or a finger did. Positions are pixels of the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PointerEvent {
    /// A button went down on the board.
    Down(MouseButton, (i32, i32)),
    /// The pointer moved, with or without a button down.
    Move((i32, i32)),
    /// The button came up.
    Up,
    /// The press turned out to be something else, such as a pinch.
    Cancel,
    /// A wheel or two fingers moved the picture right and down.
    Scroll(i32, i32),
    /// A wheel or two fingers asked for a closer view (`true`), or a wider one.
    Zoom(bool),
}

/// What a letter does together with Ctrl, or with Cmd on macOS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortcut {
    /// Ctrl+Z.
    Undo,
    /// Ctrl+Y, or Ctrl+Shift+Z.
    Redo,
    /// Ctrl+S.
    Save,
}

impl Shortcut {
    /// The shortcut of `letter`, in either case, if it has one.
    pub(crate) const fn of(letter: char, has_shift: bool) -> Option<Self> {
        match (letter.to_ascii_lowercase(), has_shift) {
            ('z', false) => Some(Self::Undo),
            ('z' | 'y', _) => Some(Self::Redo),
            ('s', _) => Some(Self::Save),
            _ => None,
        }
    }
}
