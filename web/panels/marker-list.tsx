import { useEffect, useRef } from "preact/hooks";
import type { MarkerRow } from "#types";
import type { Parts } from "../state/app";
import { MarkerDetail } from "./gates";
import { Icon } from "./icon";
import { MARKER_ICONS } from "./legend";
import { verdictOf } from "./part";

/** While the run plays, the list is sorted again no more often than this. */
const RESORT_MS = 3000;

/** Best first, but no row moves while the pointer or the keyboard is in the inspector. */
export function MarkerList({
  run,
  display,
  gateLinks,
  markers,
}: Parts<"run" | "display" | "gateLinks"> & { markers: MarkerRow[] }) {
  const order = useRef({ ranks: new Map<string, number>(), madeAt: -RESORT_MS });
  const inUse = document.querySelector(".inspector:hover, [data-marker] :focus-visible") !== null;
  const due = run.paused.value || performance.now() - order.current.madeAt > RESORT_MS;
  if (due && !inUse) order.current = { ranks: rank(markers), madeAt: performance.now() };
  const place = ({ id }: MarkerRow) => order.current.ranks.get(id) ?? markers.length;
  return (
    <ul>
      {markers
        .toSorted((a, b) => place(a) - place(b))
        .map(({ index, id, name, status, reasons, score }) => (
          <Row
            key={id}
            run={run}
            display={display}
            gateLinks={gateLinks}
            {...{ index, id, name, status }}
            verdict={verdictOf(status, reasons)}
            score={score.toFixed(1)}
          />
        ))}
    </ul>
  );
}

function rank(markers: MarkerRow[]): Map<string, number> {
  const isChosen = ({ status }: MarkerRow) => Number(status === "chosen");
  const sorted = markers.toSorted((a, b) => isChosen(b) - isChosen(a) || b.score - a.score);
  return new Map(sorted.map(({ id }, index) => [id, index]));
}

type RowProps = Pick<MarkerRow, "index" | "id" | "name" | "status"> & { verdict: string; score: string };

/** Its props are plain values, so it is not rendered again until one changes. */
function Row({ run, display, gateLinks, verdict, ...marker }: RowProps & Parts<"run" | "display" | "gateLinks">) {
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
