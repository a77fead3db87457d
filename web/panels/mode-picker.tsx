import type { Mode, Modes } from "../state/modes";

const MODES: [Mode, label: string, title: string][] = [
  ["play", "Play", "Watch or play the level (B)"],
  ["edit", "Edit", "Build the level (B)"],
  ["lab", "Lab", "Measure the level and tuning over many runs"],
];

export function ModePicker({ modes }: { modes: Modes }) {
  return (
    <div class="modes" role="tablist" aria-label="Mode">
      {MODES.map(([mode, label, title]) => (
        <button
          key={mode}
          type="button"
          role="tab"
          title={title}
          aria-selected={modes.current.value === mode}
          onClick={() => modes.go(mode)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
