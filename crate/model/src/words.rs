//! Enums whose variants have names, as files, traces and saves spell them.

use serde::de::{self, Deserializer, Visitor};
use serde_json::{Value, json};
use std::fmt;

/// Declares an enum whose variants each have a name.
///
/// The enum gets `ALL`, `WORDS` and `name`, and serde writes and reads it by those names. With this
/// crate's `schema` and `typescript` features, it also gets `JsonSchema` and `TS`. The declaring
/// crate needs no feature or dependency for any of these.
///
/// ```
/// custodian_model::named! {
///     /// `as` is optional. It gives the type another name in schemas and in TypeScript.
///     Phase as "MoonPhase" {
///         New = "new",
///         HalfFull = "half_full",
///     }
/// }
/// assert_eq!(serde_json::to_string(&Phase::HalfFull).unwrap(), r#""half_full""#);
/// assert_eq!(serde_json::from_str::<Phase>(r#""new""#).unwrap(), Phase::New);
/// assert!(serde_json::from_str::<Phase>(r#""New""#).is_err());
/// assert_eq!(Phase::WORDS.title, "MoonPhase");
/// ```
#[macro_export]
macro_rules! named {
    (
        $(#[$attribute:ident $(= $doc:literal)? $(($($arguments:tt)*))?])*
        $name:ident $(as $title:literal)? {
            $($(#[$mark:ident $(= $note:literal)?])* $variant:ident = $word:literal,)*
        }
    ) => {
        $(#[$attribute $(= $doc)? $(($($arguments)*))?])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name {
            $($(#[$mark $(= $note)?])* $variant,)*
        }

        impl $name {
            /// Every variant, in the order of declaration.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The names of the variants, and their documentation.
            pub const WORDS: &$crate::words::Words = &$crate::words::Words {
                title: [$($title,)? stringify!($name)][0],
                doc: concat!($($($doc, "\n",)?)*),
                names: &[$($word,)*],
                notes: &[$(concat!($($($note, "\n",)?)*),)*],
            };

            /// How files and traces spell it.
            #[inline]
            pub fn name(self) -> &'static str {
                Self::WORDS.names[self as usize]
            }
        }

        impl $crate::form::HasForm for $name {
            const FORM: $crate::form::Form = $crate::form::Form::Word(Self::WORDS);
        }

        const _: () = {
            use $crate::words::serde::{Deserialize, Deserializer, Serialize, Serializer};

            impl Serialize for $name {
                fn serialize<S: Serializer>(&self, to: S) -> ::std::result::Result<S::Ok, S::Error> {
                    to.serialize_str(self.name())
                }
            }

            impl<'de> Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(from: D) -> ::std::result::Result<Self, D::Error> {
                    Ok(Self::ALL[Self::WORDS.read_index(from)?])
                }
            }
        };

        $crate::named_in_schemas!($name);
        $crate::named_in_typescript!($name);
    };
}

// A `cfg` inside `named!` would test the features of the crate that calls it. So each optional part
// is a macro of its own, which is empty unless this crate has the feature.

#[cfg(feature = "schema")]
#[doc(hidden)]
#[macro_export]
macro_rules! named_in_schemas {
    ($name:ident) => {
        const _: () = {
            use $crate::words::schemars::{JsonSchema, Schema, SchemaGenerator};

            impl JsonSchema for $name {
                fn schema_name() -> ::std::borrow::Cow<'static, str> {
                    Self::WORDS.title.into()
                }

                fn schema_id() -> ::std::borrow::Cow<'static, str> {
                    concat!(module_path!(), "::", stringify!($name)).into()
                }

                fn json_schema(_: &mut SchemaGenerator) -> Schema {
                    Schema::try_from(Self::WORDS.schema()).expect("the schema is an object")
                }
            }
        };
    };
}

#[cfg(not(feature = "schema"))]
#[doc(hidden)]
#[macro_export]
macro_rules! named_in_schemas {
    ($name:ident) => {};
}

#[cfg(all(feature = "typescript", not(target_arch = "wasm32")))]
#[doc(hidden)]
#[macro_export]
macro_rules! named_in_typescript {
    ($name:ident) => {
        const _: () = {
            use $crate::words::ts_rs::{Config, TS};

            impl TS for $name {
                type WithoutGenerics = Self;
                type OptionInnerType = Self;
                const IS_ENUM: bool = true;

                fn name(_: &Config) -> String {
                    Self::WORDS.title.into()
                }

                fn inline(_: &Config) -> String {
                    Self::WORDS.typescript_union()
                }

                fn decl(_: &Config) -> String {
                    format!("type {} = {};", Self::WORDS.title, Self::WORDS.typescript_union())
                }

                fn docs() -> Option<String> {
                    Self::WORDS.typescript_comment()
                }

                // To ts-rs, a type with a path is one that has a declaration of its own.
                fn output_path() -> Option<::std::path::PathBuf> {
                    Some(format!("{}.ts", Self::WORDS.title).into())
                }
            }
        };
    };
}

#[cfg(not(all(feature = "typescript", not(target_arch = "wasm32"))))]
#[doc(hidden)]
#[macro_export]
macro_rules! named_in_typescript {
    ($name:ident) => {};
}

// The macros reach these crates through this module, so that their callers need not depend on them.
#[cfg(feature = "schema")]
#[doc(hidden)]
pub use schemars;
#[doc(hidden)]
pub use serde;
#[cfg(all(feature = "typescript", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub use ts_rs;

/// What [`named!`](crate::named) records of an enum.
#[derive(Debug)]
pub struct Words {
    /// The type's name in schemas and in TypeScript.
    pub title: &'static str,
    /// The type's doc comment.
    pub doc: &'static str,
    /// The name of each variant, in order.
    pub names: &'static [&'static str],
    /// The doc comment of each variant, in order.
    pub notes: &'static [&'static str],
}

impl Words {
    /// Reads a name, and gives its place in `names`.
    pub fn read_index<'de, D: Deserializer<'de>>(&self, from: D) -> Result<usize, D::Error> {
        from.deserialize_str(NameVisitor(self.names))
    }

    /// A JSON Schema that accepts these names and nothing else.
    pub fn schema(&self) -> Value {
        let mut plain = Vec::new();
        let mut choices = Vec::new();
        for (name, note) in self.names.iter().zip(self.notes) {
            if note.is_empty() {
                plain.push(name);
            } else {
                choices
                    .push(json!({ "type": "string", "const": name, "description": prose(note) }));
            }
        }
        let mut schema = json!({ "type": "string", "enum": plain });
        if !choices.is_empty() {
            if !plain.is_empty() {
                choices.insert(0, schema);
            }
            schema = json!({ "oneOf": choices });
        }
        if !self.doc.is_empty() {
            schema["description"] = prose(self.doc).into();
        }
        schema
    }

    /// Such as `"open" | "closed"`.
    #[cfg(all(feature = "typescript", not(target_arch = "wasm32")))]
    pub fn typescript_union(&self) -> String {
        format!("\"{}\"", self.names.join("\" | \""))
    }

    /// The type's doc comment, as TypeScript writes one.
    #[cfg(all(feature = "typescript", not(target_arch = "wasm32")))]
    pub fn typescript_comment(&self) -> Option<String> {
        let lines: Vec<&str> = self.doc.lines().collect();
        (!lines.is_empty()).then(|| ts_rs::format_docs(&lines))
    }
}

/// A doc comment without the space that starts each line.
pub(crate) fn prose(doc: &str) -> String {
    doc.lines().map(str::trim).collect::<Vec<_>>().join("\n")
}

struct NameVisitor(&'static [&'static str]);

impl Visitor<'_> for NameVisitor {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "one of `{}`", self.0.join("`, `"))
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<usize, E> {
        let index = self.0.iter().position(|known| *known == name);
        index.ok_or_else(|| E::unknown_variant(name, self.0))
    }
}
