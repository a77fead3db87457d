import { Backticks } from "../panels/backticks";
import { Icon } from "../panels/icon";
import type { Desk } from "./desk";

export function WarningsPanel({ desk }: { desk: Desk }) {
  const warnings = desk.warnings.value;
  const { rows } = desk.storeys.value;
  return (
    <section class="level-warnings" aria-label="Warnings">
      <h2>
        Warnings <span class="tally">{warnings.length}</span>
      </h2>
      {warnings.length === 0 && !desk.checked.value && <p class="line all-clear">Checking…</p>}
      {warnings.length === 0 && desk.checked.value && (
        <p class="line all-clear">
          <Icon name="pass" />
          <span>
            Nothing is wrong. Press <kbd>B</kbd> to play.
          </span>
        </p>
      )}
      <ul>
        {warnings.map((warning, i) => (
          <li key={i}>
            <button type="button" onClick={() => desk.show(warning)}>
              <Icon name="warn" />
              <span data-plain={!warning.message.startsWith("`")}>
                <Backticks text={warning.message} />
                {rows.length > 1 && warning.storey !== null && <small> · {rows[warning.storey]?.label}</small>}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
