// Chooses the storey that a floor plan shows.

interface Storey {
  label: string;
  elevation: number;
}

interface Props {
  /** In any order. Those of one elevation go from the lowest up. */
  storeys: Storey[];
  /** An index among them, as `show` is given. */
  shown: number;
  show: (index: number) => void;
}

/** A row, from the lowest. With one storey there is nothing to choose, and it shows nothing. */
export function StoreyPicker({ storeys, shown, show }: Props) {
  if (storeys.length < 2) return null;
  return (
    <fieldset class="storey-picker" aria-label="Storey shown">
      {fromLowest(storeys).map(([index, { label, elevation }]) => (
        <button
          key={index}
          type="button"
          title={`${label}, at ${elevation} m`}
          aria-pressed={index === shown}
          onClick={() => show(index)}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}

/** The storey under the one with this index, whose pieces are a floor plan's `ghost`. */
export function storeyBelow<T extends Storey>(storeys: T[], shown: number): T | undefined {
  const order = fromLowest(storeys);
  return order[order.findIndex(([index]) => index === shown) - 1]?.[1];
}

export function fromLowest<T extends Storey>(storeys: T[]): [index: number, storey: T][] {
  return [...storeys.entries()].sort(([, a], [, b]) => a.elevation - b.elevation);
}
