//! The pad that a host draws on a touch screen.

/// The number of the touch pad, which is above that of any real pad.
pub const TOUCH_PAD: usize = 100;
