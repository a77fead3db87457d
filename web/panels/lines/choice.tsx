import type { Speaker } from "#types";

export const SPEAKERS: Record<Speaker, string> = {
  custodian: "Custodian",
  bob: "BOB",
  pacifier: "Pacifier",
  tannoy: "Tannoy",
  vending: "Vending",
  lever: "Lever",
};

export function spaced(word: string): string {
  return word.replaceAll("_", " ");
}

interface Props<T> {
  label: string;
  value: T;
  options: T[];
  name: (option: T) => string;
  onChange: (option: T) => void;
}

export function Choice<T extends string>({ label, value, options, name, onChange }: Props<T>) {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex] ?? value)}
    >
      {options.map((option) => (
        <option key={option} value={option}>
          {name(option)}
        </option>
      ))}
    </select>
  );
}
