import type { MapOutcome } from "#types";
import { withMargin } from "../floor-plan/bounds";
import { FittedPlan } from "../floor-plan/fitted";
import { PlanKey } from "./key";

interface Props {
  outcome: Extract<MapOutcome, { is: "level" }>;
  picture: string | undefined;
}

export function Preview({ outcome: { pieces, size, frame }, picture }: Props) {
  const [width, height] = size;
  const [[x, y], across] = frame;
  return (
    <>
      <FittedPlan
        class="import-plan"
        role="img"
        label="The level as it would be imported"
        bounds={withMargin({ x: 0, y: 0, width, height }, Math.max(width, height) / 40)}
        pieces={pieces}
        picture={picture && <image href={picture} x={x} y={y} width={across} />}
      />
      <PlanKey pieces={pieces} />
    </>
  );
}
