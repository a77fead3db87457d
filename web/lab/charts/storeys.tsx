// The storey that the Lab's maps show.

import type { DrawnStorey } from "#types";
import { StoreyPicker } from "../../floor-plan/storey-picker";
import type { Lab } from "../lab";
import { isOn } from "./floor";

/** Something on a map, and how much it counts for. */
interface Weighed {
  storey?: string;
  amount: number;
}

function totalsOf(storeys: DrawnStorey[], things: Weighed[]): number[] {
  return storeys.map((storey) => things.filter(isOn(storey)).reduce((sum, { amount }) => sum + amount, 0));
}

/** The index of the one that has been picked, or else of the one with most on it. */
export function storeyShown(lab: Lab, storeys: DrawnStorey[], things: Weighed[]): number {
  const picked = storeys.findIndex(({ id }) => id === lab.storey.value);
  const totals = totalsOf(storeys, things);
  return picked >= 0 ? picked : totals.indexOf(Math.max(...totals));
}

interface Props {
  lab: Lab;
  storeys: DrawnStorey[];
  shown: number;
  things: Weighed[];
  /** Puts one storey's total in words. */
  tally: (total: number, whole: number) => string;
}

/** Each has its total beside its name, so that nothing on another storey is missed. */
export function MapStoreys({ lab, storeys, shown, things, tally }: Props) {
  const totals = totalsOf(storeys, things);
  const whole = totals.reduce((a, b) => a + b);
  const named = storeys.map(({ label, elevation }, index) => ({
    label: `${label} · ${tally(totals[index] ?? 0, whole)}`,
    elevation,
  }));
  const show = (index: number) => {
    lab.storey.value = storeys[index]?.id ?? null;
  };
  return <StoreyPicker storeys={named} shown={shown} show={show} />;
}
