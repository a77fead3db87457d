import { useSignal } from "@preact/signals";

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  step: number;
  whole?: boolean;
  onCommit: (value: number) => void;
}

/** Keeps what is being typed until it is entered, then brings it into range. */
export function NumberBox({ label, value, min, max, step, whole, onCommit }: Props) {
  const typed = useSignal<string | null>(null);
  const commit = (input: HTMLInputElement) => {
    const number = input.valueAsNumber;
    if (Number.isFinite(number)) onCommit(Math.min(max, Math.max(min, whole ? Math.round(number) : number)));
    typed.value = null;
  };
  return (
    <input
      type="number"
      class="field"
      aria-label={label}
      min={min}
      max={max}
      step={step}
      value={typed.value ?? value}
      onInput={(event) => {
        typed.value = event.currentTarget.value;
      }}
      onChange={(event) => commit(event.currentTarget)}
      onBlur={() => {
        typed.value = null;
      }}
    />
  );
}
