//! The C++ header that declares the row structs. It holds nothing of a user's.

use super::{Column, building, game, markers, pascal_case, storeys, tuning};
use custodian_model::{
    ConnectorKind, Disposition, DoorState, Drops, MachineKind, MarkerKind, OpeningKind, PropKind,
    Surface,
};

const HEAD: &str = "\
// Row structs for Custodian's data tables. Export this file again when you update Custodian.

#pragma once

#include \"CoreMinimal.h\"
#include \"Engine/DataTable.h\"
#include \"CustodianRows.generated.h\"
";

pub fn header() -> String {
    [
        HEAD.into(),
        enumeration("ECustodianMachineKind", MachineKind::ALL, MachineKind::name),
        enumeration("ECustodianDisposition", Disposition::ALL, Disposition::name),
        enumeration("ECustodianMarkerKind", MarkerKind::ALL, MarkerKind::name),
        enumeration("ECustodianSurface", Surface::ALL, Surface::name),
        enumeration("ECustodianOpeningKind", OpeningKind::ALL, OpeningKind::name),
        enumeration("ECustodianDoorState", DoorState::ALL, DoorState::name),
        enumeration("ECustodianPropKind", PropKind::ALL, PropKind::name),
        enumeration("ECustodianConnectorKind", ConnectorKind::ALL, ConnectorKind::name),
        enumeration("ECustodianDrops", Drops::ALL, Drops::name),
        row_struct("FCustodianTuningRow", &tuning::columns()),
        row_struct("FCustodianMarkerRow", &markers::columns()),
        row_struct("FCustodianStoreyRow", &storeys::storey_columns()),
        row_struct("FCustodianConnectorRow", &storeys::connector_columns()),
        row_struct("FCustodianRoomRow", &building::room_columns()),
        row_struct("FCustodianOpeningRow", &building::opening_columns()),
        row_struct("FCustodianPropRow", &building::prop_columns()),
        row_struct("FCustodianBeatRow", &game::beat_columns()),
        row_struct("FCustodianActionRow", &game::action_columns()),
        row_struct("FCustodianObjectiveRow", &game::objective_columns()),
        row_struct("FCustodianStakesRow", &game::stakes_columns()),
    ]
    .join("\n")
}

fn enumeration<T: Copy>(name: &str, all: &[T], word: fn(T) -> &'static str) -> String {
    let values: String = all.iter().map(|it| format!("\t{},\n", pascal_case(word(*it)))).collect();
    format!("UENUM(BlueprintType)\nenum class {name} : uint8\n{{\n{values}}};\n")
}

fn row_struct<R>(name: &str, columns: &[Column<R>]) -> String {
    let property = |Column { name, kind: (kind, initial), category, help, .. }: &Column<R>| {
        let specifiers = format!("EditAnywhere, BlueprintReadOnly, Category = \"{category}\"");
        format!("\n\t/** {help} */\n\tUPROPERTY({specifiers})\n\t{kind} {name}{initial};\n")
    };
    let properties: String = columns.iter().map(property).collect();
    let head = format!("USTRUCT(BlueprintType)\nstruct {name} : public FTableRowBase");
    format!("{head}\n{{\n\tGENERATED_BODY()\n{properties}}};\n")
}
