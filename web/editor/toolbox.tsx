import type { Desk } from "./desk";
import { GROUPS, TOOLS } from "./tools";

export function Toolbox({ desk }: { desk: Desk }) {
  return (
    <nav class="panel toolbox" aria-label="Tools">
      {GROUPS.map(([title, tools]) => (
        <section key={title}>
          {title && <h2>{title}</h2>}
          {tools.map((tool) => {
            const { label, key, icon, hint } = TOOLS[tool];
            return (
              <button
                key={tool}
                type="button"
                data-tool={tool}
                title={hint}
                aria-keyshortcuts={key}
                aria-pressed={desk.tool.value === tool}
                onClick={() => desk.obey({ use: tool })}
              >
                <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
                  <path d={icon} />
                </svg>
                <span class="words">{label}</span>
                {key && <kbd aria-hidden>{key}</kbd>}
              </button>
            );
          })}
        </section>
      ))}
    </nav>
  );
}
