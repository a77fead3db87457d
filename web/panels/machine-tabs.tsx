import { useSignal } from "@preact/signals";
import type { MachineState } from "#types";
import { dispositionLabel } from "#wasm";
import { flip } from "../state/display";
import type { Run } from "../state/run";
import { Icon } from "./icon";

/** So many machines have a number key. */
const KEYED = 9;
/** From this many on, BOBs fold into one row, as they do on the timeline. */
const CROWD = 3;

type Listed = MachineState & { index: number; place: number };

/** Every machine at a glance, and the way to select one. */
export function MachineTabs({ run }: { run: Run }) {
  const unfolded = useSignal(false);
  const all = run.listed.value.flatMap((index, place) => {
    const machine = run.moment.value.machines[index];
    return machine ? [{ ...machine, index, place }] : [];
  });
  const bobs = all.filter(({ kind }) => kind === "bob");
  const crowd = bobs.length >= CROWD ? bobs : [];
  const tab = (machine: Listed) => <Tab key={machine.index} run={run} machine={machine} alone={all.length === 1} />;
  const stirred = crowd.filter(({ alert }) => alert !== "calm").length;
  return (
    <fieldset class="machines" aria-label="Machines" data-unfolded={unfolded.value}>
      {all.filter((machine) => !crowd.includes(machine)).map(tab)}
      {crowd.length > 0 && (
        <button type="button" class="machine crowd" aria-expanded={unfolded.value} onClick={() => flip(unfolded)}>
          <Icon name="fold" />
          <span class="words">{crowd.length} BOBs</span>
          <span class="disposition">
            {stirred > 0 ? `${stirred} roused, ${crowd.length - stirred} calm` : "all calm"}
          </span>
        </button>
      )}
      {crowd.filter(({ index }) => unfolded.value || index === run.selected.value).map(tab)}
    </fieldset>
  );
}

function Tab({ run, machine, alone }: { run: Run; machine: Listed; alone: boolean }) {
  const { index, place, disposition, alert, doing } = machine;
  const face = (
    <>
      <b class="words">{run.about.value.machines[index]}</b>
      <span class="disposition">{dispositionLabel(disposition)}</span>
      <span class="alert" data-alert={alert} title={`Its colour is the alert level: ${alert}`}>
        {doing}
      </span>
    </>
  );
  if (alone) return <div class="machine">{face}</div>;
  return (
    <button
      type="button"
      class="machine"
      title="Inspect this machine. Or click it on the plan"
      aria-pressed={run.selected.value === index}
      onClick={() => run.select(index)}
    >
      <kbd data-keyed={place < KEYED}>{place < KEYED && place + 1}</kbd>
      {face}
    </button>
  );
}
