//! The strings in a trace that have no enum: ids from the level, and names from other lists.
//!
//! Each is `string` in TypeScript. Its schema says which strings it can be.

use custodian_mind::Failure;
use serde::Serialize;
#[cfg(all(feature = "typescript", not(target_arch = "wasm32")))]
use ts_rs::{Config, TS};
#[cfg(feature = "schema")]
use {
    crate::rules::{Holder, NoiseKind},
    custodian_mind::{Activity, Owner},
    custodian_model::{Param, pattern::LEVEL_LIST},
    schemars::{JsonSchema, Schema, SchemaGenerator, json_schema},
    std::borrow::Cow,
};

/// Declares types that hold a string, each with its schema.
macro_rules! strings {
    ($(#[doc = $doc:literal] $name:ident($text:ty) = $schema:expr;)*) => {$(
        #[doc = $doc]
        #[derive(Serialize)]
        pub struct $name(pub $text);

        #[cfg(feature = "schema")]
        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                let mut schema = $schema;
                schema.insert("description".into(), $doc.trim().into());
                schema
            }
        }

        #[cfg(all(feature = "typescript", not(target_arch = "wasm32")))]
        impl TS for $name {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &Config) -> String {
                "string".into()
            }

            fn inline(config: &Config) -> String {
                Self::name(config)
            }
        }
    )*};
}

strings! {
    /// The id of one of the level's machines.
    MachineRef(String) = id_in("machines");
    /// The id of one of the level's markers.
    MarkerRef(String) = id_in("markers");
    /// The id of one of the level's wake points.
    WakePointRef(String) = id_in("wake_points");
    /// The id of one of the level's openings.
    DoorRef(String) = id_in("openings");
    /// The id of one of the level's items.
    ItemRef(String) = id_in("items");
    /// The id of one of the level's lockers.
    LockerRef(String) = id_in("lockers");
    /// The id of one of the level's exits.
    ExitRef(String) = id_in("exits");
    /// The id of one of the level's props.
    PropRef(String) = id_in("props");
    /// The id of one of the level's rooms.
    RoomRef(String) = id_in("rooms");
    /// The id of one of the level's storeys.
    StoreyRef(String) = id_in("storeys");
    /// The id of one of the level's connectors.
    ConnectorRef(String) = id_in("connectors");
    /// The id of one of the level's beats.
    BeatRef(String) = id_in("beats");
    /// The id of one of the level's objectives.
    ObjectiveRef(String) = id_in("objectives");
    /// A zone that the level's rooms name.
    ZoneRef(String) = id_in("zones");

    /// A parameter's key.
    ParamKey(&'static str) = one_of(Param::ALL.iter().map(|param| param.key()));
    /// What made a noise. Only the kinds that a machine can hear are traced.
    NoiseName(&'static str) = one_of(NoiseKind::ALL.iter().map(|kind| kind.name()));
    /// What holds a lock.
    LockOwner(&'static str) = one_of(Holder::NAMES.iter().copied());
    /// What asked for a move: one of her activities, the script, or her maniple.
    MoveOwner(&'static str) = one_of(move_owners().map(Owner::name));
    /// `arrived`, or the first check that a move failed.
    MoveOutcome(&'static str) = one_of(move_outcomes().map(|outcome| outcome.0));
}

impl MoveOutcome {
    /// The outcome of a move with this first failure, or with none.
    pub(super) fn of(failure: Option<Failure>) -> Self {
        Self(failure.map_or("arrived", Failure::name))
    }
}

#[cfg(feature = "schema")]
fn move_outcomes() -> impl Iterator<Item = MoveOutcome> {
    Failure::ALL.iter().copied().map(Some).chain([None]).map(MoveOutcome::of)
}

#[cfg(feature = "schema")]
fn move_owners() -> impl Iterator<Item = Owner> {
    Activity::ALL.iter().copied().map(Owner::Activity).chain([Owner::Script, Owner::Maniple])
}

#[cfg(feature = "schema")]
fn one_of(names: impl Iterator<Item = &'static str>) -> Schema {
    json_schema!({ "type": "string", "enum": names.collect::<Vec<_>>() })
}

#[cfg(feature = "schema")]
fn id_in(list: &str) -> Schema {
    json_schema!({ "type": "string", LEVEL_LIST: list })
}
