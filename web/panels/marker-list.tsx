import { useEffect, useRef } from "preact/hooks";
import type { MarkerRow } from "#types";
import type { Parts } from "../state/app";
import { MarkerDetail } from "./gates";
import { Icon } from "./icon";
import { MARKER_ICONS } from "./legend";
import { verdictOf } from "./part";
import { pronouns } from "./pronouns";
import { MoreRows, type Unfolding } from "./unfolding";

/** While the run plays, the list is sorted again no more often than this. */
const RESORT_MS = 3000;

/** Her shortlist and then the others, best first. But no row moves while the pointer or the keyboard is in the inspector. */
export function MarkerList({
  run,
  display,
  gateLinks,
  markers,
  others,
}: Parts<"run" | "display" | "gateLinks"> & { markers: MarkerRow[]; others: Unfolding }) {
  const order = useRef({ ranks: new Map<string, number>(), listed: 0, madeAt: -RESORT_MS });
  const inUse = document.querySelector(".inspector:hover, [data-marker] :focus-visible") !== null;
  const due = run.paused.value || performance.now() - order.current.madeAt > RESORT_MS;
  if (due && !inUse)
    order.current = { ranks: rank(markers), listed: markers.filter(isListed).length, madeAt: performance.now() };
  const place = ({ id }: MarkerRow) => order.current.ranks.get(id) ?? markers.length;
  const { listed } = order.current;
  const unlisted = markers.length - listed;
  return (
    <>
      <h4 class="columns">
        Could {pronouns(run.machine.value?.kind).she} relocate there? <span>score</span>
      </h4>
      <ul>
        {markers
          .toSorted((a, b) => place(a) - place(b))
          .map(({ index, id, name, status, reasons, score }, row) => (
            <Row
              key={id}
              run={run}
              display={display}
              gateLinks={gateLinks}
              {...{ index, id, name, status }}
              isFolded={row >= listed && !others.isOpen}
              verdict={verdictOf(status, reasons)}
              score={score.toFixed(1)}
            />
          ))}
      </ul>
      {unlisted > 0 && <MoreRows unfolding={others} what={`the ${unlisted} off the shortlist`} />}
    </>
  );
}

function isListed({ status, shortlisted }: MarkerRow): boolean {
  return shortlisted || status === "chosen";
}

function rank(markers: MarkerRow[]): Map<string, number> {
  const isChosen = ({ status }: MarkerRow) => Number(status === "chosen");
  const standing = (marker: MarkerRow) => isChosen(marker) + Number(isListed(marker));
  const sorted = markers.toSorted((a, b) => standing(b) - standing(a) || b.score - a.score);
  return new Map(sorted.map(({ id }, index) => [id, index]));
}

type RowProps = Pick<MarkerRow, "index" | "id" | "name" | "status"> & {
  verdict: string;
  score: string;
  isFolded: boolean;
};

/** Its props are plain values, so it is not rendered again until one changes. */
function Row({
  run,
  display,
  gateLinks,
  verdict,
  isFolded,
  ...marker
}: RowProps & Parts<"run" | "display" | "gateLinks">) {
  const { openMarker, pointedMarker } = display;
  const open = openMarker.value === marker.index;
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (!open) return;
    row.current?.closest("details")?.setAttribute("open", "");
    row.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  const point = (index: number | null) => () => {
    pointedMarker.value = index;
  };
  const detail = open && run.marker(marker.index);
  return (
    <li
      ref={row}
      hidden={isFolded && !open}
      data-marker={marker.id}
      data-status={marker.status}
      onPointerEnter={point(marker.index)}
      onPointerLeave={point(null)}
    >
      <button
        type="button"
        class="reason"
        aria-expanded={open}
        title={`${marker.name}: ${verdict}`}
        onClick={() => {
          openMarker.value = open ? null : marker.index;
        }}
      >
        <Icon name={MARKER_ICONS[marker.status]} />
        <span class="words">{marker.name}</span>
        <span class="verdict">{verdict}</span>
        <span class="number">{marker.score}</span>
      </button>
      {detail && <MarkerDetail links={gateLinks} marker={detail} />}
    </li>
  );
}
