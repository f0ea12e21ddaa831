//! Short ways to say what a type adds to a checksum.

/// Implements [`StableHash`](super::StableHash) for a struct.
///
/// ```text
/// hash_fields! {
///     Kit: bombs, range;
///     when_used: "kick" => can_kick;
///     ignored: cache;
/// }
/// ```
///
/// Every field must be in one of the three lists. The first list is fixed once
/// it is released. New state goes at the end of `when_used`, with a tag that
/// never changes, and counts only while it is not at its default. `ignored` is
/// for caches, and for whatever follows from the rest or changes no rule.
macro_rules! hash_fields {
    (
        $type:ty: $($field:ident),+;
        $(when_used: $($tag:literal => $new:ident),+;)?
        $(ignored: $($ignored:ident),+;)?
    ) => {
        impl $crate::checksum::StableHash for $type {
            fn hash_into(&self, digest: &mut $crate::checksum::Digest) {
                let Self { $($field,)+ $($($new,)+)? $($($ignored: _,)+)? } =
                    self;
                $(digest.add($field);)+
                $($(digest.add_if_used($tag, $new);)+)?
            }
        }
    };
}
pub(crate) use hash_fields;

/// Implements [`StableHash`](super::StableHash) for an enum. A variant adds its
/// number, which never changes, and then its fields.
///
/// ```text
/// hash_variants! { Wall: Soft = 0, Steel(hits) = 1, Hard = 2 }
/// ```
macro_rules! hash_variants {
    (
        $type:ty: $(
            $variant:ident
            $(($($item:ident),+))?
            $({$($field:ident),+})?
            = $number:literal
        ),+
    ) => {
        impl $crate::checksum::StableHash for $type {
            fn hash_into(&self, digest: &mut $crate::checksum::Digest) {
                match self {
                    $(Self::$variant $(($($item),+))? $({$($field),+})? => {
                        let number: u32 = $number;
                        digest.add(&number);
                        $($(digest.add($item);)+)?
                        $($(digest.add($field);)+)?
                    })+
                }
            }
        }
    };
}
pub(crate) use hash_variants;
