import { useSignal } from "@preact/signals";
import type { MapOutcome } from "#types";
import { withMargin } from "../floor-plan/bounds";
import { FittedPlan } from "../floor-plan/fitted";
import { StoreyPicker, storeyBelow } from "../floor-plan/storey-picker";
import { PlanKey } from "./key";

interface Props {
  outcome: Extract<MapOutcome, { is: "level" }>;
  picture: string | undefined;
}

export function Preview({ outcome: { storeys, first_storey, corner, size, frame }, picture }: Props) {
  const picked = useSignal<number | null>(null);
  const shown = picked.value !== null && picked.value < storeys.length ? picked.value : first_storey;
  const pieces = storeys[shown]?.pieces ?? [];
  const [width, height] = size;
  const [[x, y], across] = frame;
  return (
    <>
      <FittedPlan
        class="import-plan"
        role="img"
        label="The level as it would be imported"
        bounds={withMargin({ x: corner[0], y: corner[1], width, height }, Math.max(width, height) / 40)}
        pieces={pieces}
        ghost={storeyBelow(storeys, shown)?.pieces}
        picture={picture && <image href={picture} x={x} y={y} width={across} />}
      />
      <StoreyPicker
        storeys={storeys}
        shown={shown}
        show={(index) => {
          picked.value = index;
        }}
      />
      <PlanKey pieces={pieces} />
    </>
  );
}
