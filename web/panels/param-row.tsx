import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Offer, ParamInfo, Slider } from "#types";
import { withUnit } from "#wasm";
import type { Tuning } from "../state/tuning";
import { Icon, Tool } from "./icon";
import { NumberBox } from "./number-box";

interface Props {
  tuning: Tuning;
  info: ParamInfo;
  slider: Slider;
}

export function ParamRow({ hidden, ...props }: Props & { hidden: boolean }) {
  const { tuning, info, slider } = props;
  const revealed = tuning.revealed.value?.key === info.key ? tuning.revealed.value : null;
  const row = useRef<HTMLDivElement>(null);
  const focusSlider = () => row.current?.querySelector<HTMLElement>("[data-param]")?.focus({ preventScroll: true });
  useEffect(() => {
    if (!revealed) return;
    row.current?.scrollIntoView({ block: "center" });
    focusSlider();
  }, [revealed]);
  const remedy = revealed?.remedy?.(tuning.alone.value);
  const offer = remedy?.offer ?? null;
  const valueWhenRevealed = useMemo(() => slider.value, [revealed]);
  const reason = slider.value === valueWhenRevealed ? revealed?.reason : `Before the change: ${revealed?.reason}`;
  const takeOffer = () => {
    // While the run plays, the offer on show is a few ticks old.
    const fresh = revealed?.remedy?.(tuning.alone.peek()).offer;
    if (!fresh) return;
    tuning.alone.value = fresh.alone;
    tuning.set(info.key, fresh.value);
    focusSlider();
  };
  return (
    <div
      ref={row}
      class="param"
      hidden={hidden}
      data-key={info.key}
      data-changed={slider.changed}
      data-dialled={slider.dial?.from != null}
      data-revealed={!!revealed}
    >
      <label for={`param-${info.key}`}>
        {info.label}
        {slider.changed && <span class="changed" role="img" aria-label="changed" />}
      </label>
      {info.unit === "on/off" ? <Switch {...props} /> : <Range {...props} passesAt={offer?.value ?? null} />}
      {slider.changed && (
        <Tool
          icon="restart"
          label={`Reset ${info.label} to ${withUnit(info.key, slider.base)}`}
          onClick={() => tuning.reset(info.key)}
        />
      )}
      <p id={`help-${info.key}`} class="help">
        {info.help}
      </p>
      <DialNote {...props} />
      {slider.taken_over && (
        <p class="note taken-over">
          <Icon name="flag" /> {slider.taken_over.by} has taken this over:{" "}
          <b>{withUnit(info.key, slider.taken_over.value)}</b> is in force
          {slider.taken_over.alone && ` for ${tuning.machineName.value}`}.
        </p>
      )}
      {slider.own !== null && (
        <p class="note">
          {tuning.machineName.value} has {tuning.isCustodian.value ? "her" : "its"} own value,{" "}
          {withUnit(info.key, slider.own)}, which wins over this one.
        </p>
      )}
      {slider.of_kind !== null && (
        <p class="note">
          For {tuning.machineName.value}, its kind makes this {withUnit(info.key, slider.of_kind)}.
        </p>
      )}
      {(remedy || revealed?.reason) && (
        <div class="remedy">
          <p id={`remedy-${info.key}`}>{remedy?.text ?? reason}</p>
          {offer && <OfferButton {...props} offer={offer} onClick={takeOffer} />}
        </div>
      )}
    </div>
  );
}

/** It says nothing while the slider's dial is at 0. */
function DialNote({ tuning, info, slider }: Props) {
  const { dial } = slider;
  if (!dial?.turned) return null;
  const name = tuning.parameters.find(({ key }) => key === dial.by)?.label;
  if (dial.by_hand) return <p class="note by-dial">Set by hand, so {name} leaves it alone.</p>;
  if (dial.from === null) return null;
  return (
    <p class="note by-dial">
      {name} moved this from {withUnit(info.key, dial.from)}.
    </p>
  );
}

function Switch({ tuning, info, slider }: Props) {
  return (
    <input
      type="checkbox"
      id={`param-${info.key}`}
      data-param={info.key}
      aria-describedby={`remedy-${info.key} help-${info.key}`}
      checked={slider.value !== 0}
      onChange={(event) => tuning.set(info.key, Number(event.currentTarget.checked))}
    />
  );
}

function Range({ tuning, info, slider, passesAt }: Props & { passesAt: number | null }) {
  const { key, min, max, step, unit } = info;
  const share = (value: number) => (value - min) / (max - min);
  const before = slider.dial?.from ?? (slider.changed ? slider.base : null);
  return (
    <>
      <NumberBox
        label={`${info.label} (${unit})`}
        value={slider.value}
        min={min}
        max={max}
        step={step}
        whole={unit === "count"}
        onCommit={(value) => tuning.set(key, value)}
      />
      <span class="unit">{unit === "count" ? "" : unit}</span>
      <span class="track" style={{ "--value": share(slider.value) }}>
        {before !== null && <span class="notch" style={{ "--at": share(before) }} />}
        {slider.taken_over && <span class="notch in-force" style={{ "--at": share(slider.taken_over.value) }} />}
        {passesAt !== null && <span class="notch passing" style={{ "--at": share(passesAt) }} />}
        <input
          type="range"
          id={`param-${key}`}
          data-param={key}
          aria-describedby={`remedy-${key} help-${key}`}
          aria-valuetext={withUnit(key, slider.value)}
          min={min}
          max={max}
          step={step}
          value={slider.value}
          onInput={(event) => tuning.drag(key, event.currentTarget.valueAsNumber)}
          onChange={() => tuning.release()}
        />
      </span>
    </>
  );
}

/** It says whom it is for, if that is not whom the sliders are turned to. */
function OfferButton({ tuning, info, offer, onClick }: Props & { offer: Offer; onClick: () => void }) {
  const scope = offer.alone ? ` for ${tuning.machineName.value} alone` : " for all";
  return (
    <button type="button" class="button" onClick={onClick}>
      Passes at {withUnit(info.key, offer.value)}: set it{offer.alone !== tuning.alone.value && scope}
    </button>
  );
}
