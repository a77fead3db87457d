// The picture to trace over: its layer on the board, and its controls.

import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Picture } from "#types";
import { pickFiles } from "../files/drop";
import { Pinned } from "../floor-plan/pinned";
import { NumberBox } from "../panels/number-box";
import { lengthOf, type Tracing, WIDTHS } from "./tracing";

export function PictureLayer({ tracing }: { tracing: Tracing }) {
  const [picture, image] = [tracing.picture.value, tracing.image.value];
  const address = useMemo(() => image && URL.createObjectURL(image), [image]);
  useEffect(() => () => address && URL.revokeObjectURL(address), [address]);
  if (!picture) return null;
  const { at, width, shape, opacity } = picture;
  return <image href={address} x={at[0]} y={at[1]} width={width} height={width * shape} opacity={opacity} />;
}

export function ScaleLine({ tracing }: { tracing: Tracing }) {
  const line = tracing.line.value;
  return (
    line && (
      <g class="marks">
        <path class="selected" d={`M${line.join("L")}`} />
        {line.map((at, i) => (
          <Pinned key={i} at={at}>
            <circle class="snapped" r="4" />
          </Pinned>
        ))}
      </g>
    )
  );
}

export function PicturePanel({ tracing }: { tracing: Tracing }) {
  const picture = tracing.picture.value;
  const mode = (doing: "move" | "measure", label: string) => {
    const toggle = () => {
      const wasOn = tracing.doing.peek() === doing;
      tracing.stop();
      if (!wasOn) tracing.doing.value = doing;
    };
    return (
      <button type="button" class="button" aria-pressed={tracing.doing.value === doing} onClick={toggle}>
        {label}
      </button>
    );
  };
  return (
    <section class="properties" aria-label="Picture">
      <h2>Picture to trace</h2>
      {!picture && <p>Drop or paste a floor plan, set its scale, and draw over it.</p>}
      {picture && <PictureFields tracing={tracing} picture={picture} />}
      <div class="line">
        {picture && mode("measure", "Set scale")}
        {picture && mode("move", "Move")}
        <button type="button" class="button" onClick={picture ? () => tracing.remove() : pickFiles}>
          {picture ? "Remove" : "Choose a picture…"}
        </button>
      </div>
    </section>
  );
}

function PictureFields({ tracing, picture }: { tracing: Tracing; picture: Picture }) {
  const line = tracing.line.value;
  return (
    <>
      {line && !tracing.pressed.value && (
        <LengthBox length={lengthOf(line)} set={(metres) => tracing.setLength(metres)} />
      )}
      <div class="property">
        Width
        <span class="line">
          <NumberBox
            label="Width of the picture"
            value={Number(picture.width.toFixed(2))}
            {...WIDTHS}
            step={1}
            onCommit={(width) => tracing.setWidth(width)}
          />
          <small>m</small>
        </span>
      </div>
      <label class="property">
        Opacity
        <input
          type="range"
          min="0.1"
          max="1"
          step="0.05"
          value={picture.opacity}
          onInput={(event) => tracing.drag({ opacity: event.currentTarget.valueAsNumber })}
          onChange={() => tracing.endStep()}
        />
      </label>
    </>
  );
}

function LengthBox({ length, set }: { length: number; set: (metres: number) => void }) {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => row.current?.querySelector("input")?.select(), []);
  return (
    <div ref={row} class="property asking">
      That line is
      <span class="line">
        <NumberBox
          label="Length of the line"
          value={Number(length.toFixed(2))}
          min={0.01}
          max={WIDTHS.max}
          step={0.1}
          onCommit={set}
        />
        <small>m</small>
      </span>
    </div>
  );
}
