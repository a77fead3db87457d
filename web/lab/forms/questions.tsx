import { Icon } from "../../panels/icon";
import type { Lab } from "../lab";
import { titleOf } from "../words";
import { Row, replace, SliderPicker, SpanFields } from "./fields";

export function SweepForm({ lab }: { lab: Lab }) {
  const spans = lab.draft.swept.value;
  const fresh = (key: string) => lab.usualSweep(key);
  return (
    <Row label="Move">
      {spans.map((span, index) => (
        <SpanFields key={index} lab={lab} list={lab.draft.swept} span={span} index={index} fresh={fresh} />
      ))}
      {spans.length < 2 && (
        <SliderPicker
          lab={lab}
          label="Add a second slider"
          taken={spans.map(({ key }) => key)}
          onPick={(key) => replace(lab.draft.swept, spans.length, fresh(key))}
        />
      )}
    </Row>
  );
}

export function CompareForm({ lab }: { lab: Lab }) {
  const picker = (side: 0 | 1, label: string) => (
    <select
      aria-label={label}
      value={lab.draft.compared.value[side]}
      onChange={({ currentTarget }) => {
        const [[a, b], picked] = [lab.draft.compared.value, Number(currentTarget.value)];
        lab.draft.compared.value = side === 0 ? [picked, b] : [a, picked];
      }}
    >
      {lab.draft.contenders.value.map(({ name }, index) => (
        <option key={name} value={index}>
          {name}
        </option>
      ))}
    </select>
  );
  return (
    <Row label="Tunings">
      <div class="line">
        <b>A</b> {picker(0, "Tuning A")} against <b>B</b> {picker(1, "Tuning B")}
        <button type="button" class="button" onClick={() => lab.draft.pin()}>
          <Icon name="pin" /> Pin the sliders as A
        </button>
        <span class="lab-hint">Pin them, move some, then run.</span>
      </div>
    </Row>
  );
}

export function RankForm({ lab }: { lab: Lab }) {
  const keys = lab.draft.ranked.value;
  const { parameters } = lab.host;
  const addGroup = (group: string) => {
    lab.draft.ranked.value = [
      ...new Set([...keys, ...parameters.filter((it) => it.group === group).map(({ key }) => key)]),
    ];
  };
  return (
    <Row label="Sliders">
      {keys.map((key, index) => (
        <button
          key={key}
          type="button"
          class="lab-chip"
          aria-label={`Remove ${titleOf(lab.param(key))}`}
          onClick={() => replace(lab.draft.ranked, index)}
        >
          {titleOf(lab.param(key))} <Icon name="fail" />
        </button>
      ))}
      <SliderPicker
        lab={lab}
        label="Add a slider"
        taken={keys}
        onPick={(key) => replace(lab.draft.ranked, keys.length, key)}
      />
      <select
        class="lab-add"
        aria-label="Add a group"
        value=""
        onChange={(event) => addGroup(event.currentTarget.value)}
      >
        <option value="">+ Add a group</option>
        {[...new Set(parameters.map(({ group }) => group))].map((group) => (
          <option key={group}>{group}</option>
        ))}
      </select>
      <button
        type="button"
        class="button"
        disabled={keys.length === 0}
        onClick={() => {
          lab.draft.ranked.value = [];
        }}
      >
        Clear
      </button>
    </Row>
  );
}
