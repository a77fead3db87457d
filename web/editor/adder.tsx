import type { EditOffer } from "#types";

interface Props {
  label: string;
  /** What it reads before anything is chosen. */
  prompt?: string;
  /** Those with a `group` are listed under it. */
  options: (EditOffer & { group?: string })[];
  add: (value: string) => void;
}

/** A list that hands over what is chosen, and is then ready for the next. */
export function Adder({ label, prompt = "Add…", options, add }: Props) {
  const choose = (select: HTMLSelectElement) => {
    const chosen = select.value;
    select.selectedIndex = 0;
    add(chosen);
  };
  const listed = (group?: string) =>
    options
      .filter((option) => option.group === group)
      .map(({ value, label, disabled }) => (
        <option key={value} value={value} disabled={disabled}>
          {label}
        </option>
      ));
  const groups = new Set(options.flatMap(({ group }) => group ?? []));
  return (
    <select aria-label={label} disabled={options.length === 0} onChange={(event) => choose(event.currentTarget)}>
      <option value="">{options.length > 0 ? prompt : "None to add"}</option>
      {listed()}
      {[...groups].map((group) => (
        <optgroup key={group} label={group}>
          {listed(group)}
        </optgroup>
      ))}
    </select>
  );
}
