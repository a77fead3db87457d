// The dials above the sliders, and the list of what one of them moves.

import { useSignal } from "@preact/signals";
import type { ParamInfo, Slider } from "#types";
import { withUnit } from "#wasm";
import type { Tuning } from "../state/tuning";
import { Icon, Tool } from "./icon";
import { NumberBox } from "./number-box";

interface Row {
  info: ParamInfo;
  slider: Slider;
}

const LIST_ID = "dial-moves";

/** One list serves all five and lies below them, so that its opening moves no dial from under the pointer. */
export function TuningDials({ tuning, isShown }: { tuning: Tuning; isShown: (index: number) => boolean }) {
  const listed = useSignal<string | null>(null);
  const rows = tuning.worded.value.flatMap((info, index) => {
    const slider = tuning.state.value.sliders[index];
    return slider ? [{ info, slider, hidden: !isShown(index) }] : [];
  });
  const dials = rows.filter(({ info }) => info.unit === "dial");
  const open = dials.find(({ info, hidden }) => info.key === listed.value && !hidden);
  return (
    <section class="dials" aria-label="Dials" hidden={dials.every(({ hidden }) => hidden)}>
      {dials.map((dial) => (
        <Dial
          key={dial.info.key}
          tuning={tuning}
          {...dial}
          isListed={dial === open}
          list={(wanted) => {
            listed.value = wanted ? dial.info.key : null;
          }}
        />
      ))}
      <div id={LIST_ID}>
        {open && <Moves tuning={tuning} dial={open} rows={rows.filter((it) => it.slider.dial?.by === open.info.key)} />}
      </div>
    </section>
  );
}

interface DialProps extends Row {
  tuning: Tuning;
  hidden: boolean;
  isListed: boolean;
  /** Opens or closes the list of what it moves. */
  list: (wanted: boolean) => void;
}

function Dial({ tuning, info, slider, hidden, isListed, list }: DialProps) {
  const { key, label, min, max, step } = info;
  const share = (value: number) => (value - min) / (max - min);
  return (
    <div class="dial" hidden={hidden} data-key={key} data-changed={slider.changed}>
      <button
        type="button"
        aria-label={`What ${label} moves`}
        aria-expanded={isListed}
        aria-controls={LIST_ID}
        onClick={() => list(!isListed)}
      >
        <Icon name="fold" />
        {label}
      </button>
      <span class="track" style={{ "--value": share(slider.value) }}>
        <span class="notch" style={{ "--at": share(0) }} />
        {slider.taken_over && <span class="notch in-force" style={{ "--at": share(slider.taken_over.value) }} />}
        <input
          type="range"
          id={`param-${key}`}
          data-param={key}
          aria-label={label}
          aria-describedby={`help-${key}`}
          min={min}
          max={max}
          step={step}
          value={slider.value}
          onInput={(event) => {
            tuning.drag(key, event.currentTarget.valueAsNumber);
            list(true);
          }}
          onChange={() => tuning.release()}
        />
      </span>
      <NumberBox
        label={`${label} (from -1 to 1)`}
        value={slider.value}
        min={min}
        max={max}
        step={step}
        onCommit={(value) => {
          tuning.set(key, value);
          list(true);
        }}
      />
      {slider.changed && (
        <Tool icon="restart" label={`Reset ${label} to ${slider.base}`} onClick={() => tuning.reset(key)} />
      )}
      <p id={`help-${key}`} class="help">
        {info.help}
      </p>
      {slider.taken_over && (
        <p class="note taken-over">
          <Icon name="flag" /> {slider.taken_over.by} has taken this over: <b>{slider.taken_over.value}</b> is in force
          {slider.taken_over.alone && ` for ${tuning.machineName.value}`}.
        </p>
      )}
      {slider.own !== null && (
        <p class="note">
          {tuning.machineName.value} has {tuning.isCustodian.value ? "her" : "its"} own dial at {slider.own}, which wins
          over this one.
        </p>
      )}
    </div>
  );
}

/** Each line leads to its slider. */
function Moves({ tuning, dial, rows }: { tuning: Tuning; dial: Row; rows: Row[] }) {
  const groups = [...new Set(rows.map(({ info }) => info.group))];
  return (
    <section class="moves" aria-label={`${dial.info.label} moves`}>
      {groups.map((group) => (
        <div key={group}>
          <h4>{group}</h4>
          {rows
            .filter(({ info }) => info.group === group)
            .map(({ info, slider }) => (
              <button
                key={info.key}
                type="button"
                data-moves={info.key}
                title={info.help}
                onClick={() => tuning.reveal({ key: info.key })}
              >
                <span>{info.label}</span> <Outcome tuning={tuning} info={info} slider={slider} />
              </button>
            ))}
        </div>
      ))}
    </section>
  );
}

/** The value that results, and why if that is not the dial's doing. */
function Outcome({ tuning, info, slider }: Row & { tuning: Tuning }) {
  const show = (value: number) => withUnit(info.key, value);
  const because = (value: number, why: string) => (
    <span class="outcome left-alone">
      <b>{show(value)}</b> {why}
    </span>
  );
  if (slider.taken_over) return because(slider.taken_over.value, "in this run");
  if (slider.own !== null) return because(slider.own, `for ${tuning.machineName.value}`);
  if (slider.dial?.by_hand) return because(slider.value, "set by hand");
  const from = slider.dial?.from ?? null;
  return (
    <span class="outcome">
      {from !== null && `${show(from)} → `}
      <b>{show(slider.value)}</b>
    </span>
  );
}
