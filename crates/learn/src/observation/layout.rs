//! The order of one mode's planes or features.

use std::marker::PhantomData;

/// The position of each variant of `T` that a mode has. `T` has `N` variants.
///
/// Modes share the code that writes their observations. That code writes all
/// that it knows, and what has no position in this mode is left out.
#[derive(Clone, Debug)]
pub(super) struct Layout<T, const N: usize> {
    positions: [Option<u8>; N],
    length: u8,
    variant: PhantomData<T>,
}

impl<T: Copy + Into<usize>, const N: usize> Layout<T, N> {
    /// The layout that has these `variants`, in this order.
    pub(super) fn new(variants: impl Iterator<Item = T>) -> Self {
        let (mut positions, mut length) = ([None; N], 0);
        for variant in variants {
            positions[variant.into()] = Some(length);
            length += 1;
        }
        Self { positions, length, variant: PhantomData }
    }

    /// How many variants have a position.
    pub(super) fn length(&self) -> usize {
        self.length.into()
    }

    /// The position of `variant`, if it has one.
    pub(super) fn position(&self, variant: T) -> Option<usize> {
        self.positions[variant.into()].map(usize::from)
    }
}
