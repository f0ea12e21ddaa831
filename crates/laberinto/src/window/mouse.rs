//! Translates the window system's mouse events for the arcade.

use laberinto_arcade::{App, MouseButton, WHEEL_STEP};
use winit::event::{self, ElementState, MouseScrollDelta};
use winit::keyboard::ModifiersState;

/// How much of a pinch makes one step of zoom, as a change of scale.
const PINCH_STEP: f64 = 0.25;

/// Passes on a press or a release of `button` on the pixel (`x`, `y`).
pub(super) fn pass_button(
    button: event::MouseButton,
    state: ElementState,
    (x, y): (i32, i32),
    app: &mut App,
) {
    let button = match button {
        event::MouseButton::Left => MouseButton::Left,
        event::MouseButton::Middle => MouseButton::Middle,
        event::MouseButton::Right => MouseButton::Right,
        _ => return,
    };
    match (state, button) {
        (ElementState::Pressed, MouseButton::Left) => app.press_pointer(x, y),
        (ElementState::Pressed, _) => app.press_mouse(button, x, y),
        (ElementState::Released, MouseButton::Left) => app.release_pointer(),
        (ElementState::Released, _) => app.release_mouse(),
    }
}

/// Passes on a turn of the wheel, or two fingers on a touchpad. With Ctrl it
/// zooms, and with Shift it scrolls sideways.
pub(super) fn pass_wheel(
    delta: MouseScrollDelta,
    modifiers: ModifiersState,
    app: &mut App,
) {
    let (right, down) = match delta {
        MouseScrollDelta::LineDelta(right, down) => {
            let pixels = |lines: f32| (lines * WHEEL_STEP as f32) as i32;
            (pixels(right), pixels(down))
        }
        MouseScrollDelta::PixelDelta(by) => (by.x as i32, by.y as i32),
    };
    if modifiers.control_key() || modifiers.super_key() {
        app.zoom(down);
    } else if modifiers.shift_key() && right == 0 {
        app.scroll(down, 0);
    } else {
        app.scroll(right, down);
    }
}

/// Passes on a pinch on a touchpad, which changes the scale by `delta`.
pub(super) fn pass_pinch(delta: f64, app: &mut App) {
    app.zoom((delta / PINCH_STEP * f64::from(WHEEL_STEP)).round() as i32);
}
