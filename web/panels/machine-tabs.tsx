import type { ComponentChildren } from "preact";
import type { Run } from "../state/run";

/** So many machines have a number key. */
const KEYED = 9;

/** Every machine at a glance, and the way to select one. */
export function MachineTabs({ run }: { run: Run }) {
  const names = run.about.value.machines;
  return (
    <fieldset class="machines" aria-label="Machines">
      {run.moment.value.machines.map(({ disposition, alert }, index) => (
        <Tab key={index} run={run} index={index} alone={names.length === 1}>
          <b class="words">{names[index]}</b>
          <span class="disposition">{disposition}</span>
          <span class="alert" data-alert={alert}>
            {alert}
          </span>
        </Tab>
      ))}
    </fieldset>
  );
}

function Tab({
  run,
  index,
  alone,
  children,
}: {
  run: Run;
  index: number;
  alone: boolean;
  children: ComponentChildren;
}) {
  if (alone) return <div class="machine">{children}</div>;
  return (
    <button
      type="button"
      class="machine"
      title="Inspect her. Or click her on the plan"
      aria-pressed={run.selected.value === index}
      onClick={() => run.select(index)}
    >
      {index < KEYED && <kbd>{index + 1}</kbd>}
      {children}
    </button>
  );
}
