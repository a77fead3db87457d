//! The macros in which a file's keys are declared.

/// Declares a struct that a file holds as an object. Each field is a key.
///
/// The struct gets `Debug`, `Clone`, `PartialEq`, serde's traits and [`HasForm`](super::HasForm).
/// A field may have these, in this order:
///
/// | Attribute | Effect |
/// |---|---|
/// | A doc comment | Its description in the schema, and its help in the editor |
/// | `#[serde(…)]` | As usual. `default` makes the key optional. Write `rename`, then `default`, then the rest |
/// | `#[cfg_attr(…)]` | As usual |
/// | `#[key(option = value, …)]` | `most`, `form`, `hint` or `help`: see the methods of [`Key`](super::Key) |
///
/// A field that no file holds comes last, with `#[not_a_key]` above its doc comment.
macro_rules! object {
    (
        $(#[$attribute:ident $(= $doc:literal)? $(($($arguments:tt)*))?])*
        pub struct $name:ident {
            $(
                $(#[doc = $field_doc:literal])*
                $(#[serde($($serde:tt)*)])?
                $(#[cfg_attr($($conditional:tt)*)])?
                $(#[key($($option:ident = $value:expr),*)])?
                pub $field:ident: $type:ty,
            )*
            $(
                #[not_a_key]
                $(#[doc = $other_doc:literal])*
                pub $other:ident: $other_type:ty,
            )*
        }
    ) => {
        #[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
        $(#[$attribute $(= $doc)? $(($($arguments)*))?])*
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $(
                $(#[doc = $field_doc])*
                $(#[serde($($serde)*)])?
                $(#[cfg_attr($($conditional)*)])?
                pub $field: $type,
            )*
            $(
                $(#[doc = $other_doc])*
                #[serde(skip)]
                pub $other: $other_type,
            )*
        }

        impl $crate::form::HasForm for $name {
            const FORM: $crate::form::Form = $crate::form::Form::Object(&$crate::form::Object {
                title: stringify!($name),
                doc: concat!($($($doc, "\n",)?)*),
                keys: &[$(
                    key!($field: $type, concat!($($field_doc, "\n",)*), serde($($($serde)*)?))
                        $($(.$option($value))*)?,
                )*],
            });
        }
    };
}

/// Declares the enum of a script's actions. Each variant has its word for `do`, and then fields as
/// in `object!`, whose defaults must be those of their types.
macro_rules! actions {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident {$(
            $(#[doc = $doc:literal])*
            $variant:ident = $word:literal {$(
                $(#[doc = $field_doc:literal])*
                $(#[serde($($serde:tt)*)])?
                $(#[cfg_attr($($conditional:tt)*)])?
                $(#[key($($option:ident = $value:expr),*)])?
                $field:ident: $type:ty
            ),* $(,)?},
        )*}
    ) => {
        #[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
        $(#[$attribute])*
        #[serde(tag = "do", deny_unknown_fields)]
        pub enum $name {$(
            $(#[doc = $doc])*
            #[serde(rename = $word)]
            $variant {$(
                $(#[doc = $field_doc])*
                $(#[serde($($serde)*)])?
                $(#[cfg_attr($($conditional)*)])?
                $field: $type,
            )*},
        )*}

        impl $name {
            /// The key that says which action it is.
            pub(crate) const DO: $crate::form::Key = $crate::form::Key::of::<String>("do", "").form(
                $crate::form::Form::Word(&$crate::words::Words {
                    title: stringify!($name),
                    doc: "",
                    names: &[$($word,)*],
                    notes: &[$(concat!($($doc, "\n",)*),)*],
                }),
            );

            /// The other keys of each action. Its title is its word for `do`.
            pub const KINDS: &[$crate::form::Object] = &[$($crate::form::Object {
                title: $word,
                doc: concat!($($doc, "\n",)*),
                keys: &[$(
                    key!($field: $type, concat!($($field_doc, "\n",)*), serde($($($serde)*)?))
                        $($(.$option($value))*)?,
                )*],
            },)*];
        }
    };
}

/// The [`Key`](super::Key) of a field, as its `#[serde(…)]` has it. Any other serde attribute could
/// change what a file holds without the reader's knowing, so it fails to compile.
macro_rules! key {
    ($field:ident: $type:ty, $doc:expr, serde()) => {
        $crate::form::Key::of::<$type>(stringify!($field), $doc)
    };
    ($field:ident: $type:ty, $doc:expr, serde(rename = $name:literal $(, $($rest:tt)*)?)) => {
        key!($field: $type, $doc, serde($($($rest)*)?)).renamed($name)
    };
    ($field:ident: $type:ty, $doc:expr, serde(default $(, skip_serializing_if = $test:literal)?)) => {
        key!($field: $type, $doc, serde()).optional($crate::form::default_of::<$type>)
    };
    // A macro cannot call a function that is named in a string, so serde is asked for its result.
    ($field:ident: $type:ty, $doc:expr, serde(default = $function:literal $(, skip_serializing_if = $test:literal)?)) => {
        key!($field: $type, $doc, serde())
            .optional(|| serde_json::json!($crate::form::with_defaults::<Self>().$field))
    };
}
