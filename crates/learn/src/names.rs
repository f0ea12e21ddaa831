//! Enums whose variants have names that users see.

/// Defines an enum, with a `name` for each variant. Its variants convert to
/// numbers below its `COUNT`, which are for indexing and are never published.
macro_rules! named_enum {
    (
        $(#[$doc:meta])*
        $visibility:vis enum $enum:ident {
            $($(#[$variant_doc:meta])* $variant:ident = $name:literal,)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $enum {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $enum {
            /// How many variants it has.
            pub(crate) const COUNT: usize = [$($name),*].len();

            /// Its name in Python, which never changes.
            $visibility const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }

        impl From<$enum> for usize {
            fn from(variant: $enum) -> Self {
                variant as Self
            }
        }
    };
}

pub(crate) use named_enum;
