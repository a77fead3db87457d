import type { MarkerUsage, MarkerUse, PlayerMap, StudySpot } from "#types";
import { Figure } from "../charts/figure";
import { Floor, grain, Heat, isOn, Markers } from "../charts/floor";
import { RAMP } from "../charts/scales";
import { MapStoreys, storeyShown } from "../charts/storeys";
import { capital, plural, tenths } from "../words";
import { Card, type Shown, TableButton } from "./parts";

const LONGEST_STAYS = 5;

const LAYERS = {
  presence: { name: "Her time", about: "Where she spent her time, over all runs.", words: tenths },
  player: { name: "The player", about: "Where the player spent their time, added up over the runs.", words: tenths },
  detections: {
    name: "Detections",
    about: "Where the player stood each time that she saw them anew.",
    words: (count: number) => plural(count, "detection"),
  },
  captures: {
    name: "Captures",
    about: "Where the player was captured.",
    words: (count: number) => plural(count, "capture"),
  },
  markers: {
    name: "Markers",
    about: "Her visits to each marker: a diamond is overused, a cross never used.",
    words: String,
  },
};

export function Places({ lab, inquiry, report: { places } }: Shown<"batch">) {
  const layer = lab.heat.value;
  const { name, about, words } = LAYERS[layer];
  const map = places.player.find(({ bot }) => bot === lab.mapped.value) ?? places.player[0];
  const cells = { ...places.heat, player: map?.cells ?? [], markers: [] }[layer];
  const open = (spot: StudySpot | null) => lab.open(inquiry, spot);
  const tabs = (Object.keys(LAYERS) as (keyof typeof LAYERS)[]).map((key) => (
    <button
      key={key}
      type="button"
      role="tab"
      aria-selected={key === layer}
      onClick={() => {
        lab.heat.value = key;
      }}
    >
      {LAYERS[key].name}
    </button>
  ));
  const tools = (
    <div class="modes" role="tablist" aria-label="Map">
      {tabs}
    </div>
  );
  const { storeys } = inquiry;
  const things = layer === "markers" ? places.markers.map((it) => ({ ...it, amount: it.visits })) : cells;
  const shown = storeyShown(lab, storeys, things);
  const isHere = isOn(storeys[shown]);
  const most = things.reduce((greatest, { amount }) => Math.max(greatest, amount), 0) || 1;
  const none = things.length === 0 ? "There were none." : "There were none on this storey.";
  return (
    <Card title="Where" about={about} tools={tools}>
      {layer === "player" && places.player.length > 1 && (
        <div class="modes lab-bots" role="tablist" aria-label="Whose runs">
          {places.player.map(({ bot }) => (
            <button
              key={bot}
              type="button"
              role="tab"
              aria-selected={bot === map?.bot}
              onClick={() => {
                lab.mapped.value = bot;
              }}
            >
              {capital(bot ?? "all runs")}
            </button>
          ))}
        </div>
      )}
      <MapStoreys lab={lab} storeys={storeys} shown={shown} things={things} tally={share} />
      <Figure hint={things.some(isHere) ? "Click a spot to see it happen." : none}>
        <Floor
          storeys={storeys}
          shown={shown}
          label={`${name}, on the floor plan`}
          heat={<Heat cells={cells.filter(isHere)} most={most} side={places.heat.cell} words={words} open={open} />}
        >
          {layer === "markers" && (
            <Markers markers={places.markers.filter(isHere)} most={most} size={grain(storeys)} open={open} />
          )}
        </Floor>
        {cells.length > 0 && (
          <p class="lab-ramp">
            Seldom
            {RAMP.map((background) => (
              <i key={background} style={{ background }} />
            ))}
            {words(most)}
          </p>
        )}
      </Figure>
      {layer === "player" && map ? (
        <>
          <RoomList map={map} />
          <span class="lab-tables">
            <TableButton inquiry={inquiry} table="rooms" label="CSV of rooms" />
            <TableButton inquiry={inquiry} table="map" label="CSV of the map" />
          </span>
        </>
      ) : (
        <>
          <MarkerList markers={places.markers} usage="overused" title="Overused markers" />
          <MarkerList markers={places.markers} usage="never" title="Markers never used" />
        </>
      )}
    </Card>
  );
}

function share(total: number, whole: number): string {
  return `${Math.round((100 * total) / (whole || 1))}%`;
}

function RoomList({ map: { rooms } }: { map: PlayerMap }) {
  const entered = rooms.filter(({ runs }) => runs > 0).toSorted((a, b) => b.seconds - a.seconds);
  const longest = entered.slice(0, LONGEST_STAYS).map(({ name, seconds }) => `${name} (${tenths(seconds)})`);
  const never = rooms.filter(({ runs }) => runs === 0).map(({ name }) => name);
  return (
    <>
      <p class="lab-markers">
        <b>Longest stays, in an average run</b> {longest.join(" · ") || "None"}
      </p>
      <p class="lab-markers">
        <b>Rooms never entered</b> {never.join(" · ") || "None"}
      </p>
    </>
  );
}

function MarkerList({ markers, usage, title }: { markers: MarkerUse[]; usage: MarkerUsage; title: string }) {
  const found = markers.filter((it) => it.usage === usage);
  if (markers.length === 0) return null;
  const names = found.map(({ name, share }) => (share > 0 ? `${name} (${Math.round(share * 100)}%)` : name));
  return (
    <p class="lab-markers">
      <b>{title}</b> {names.join(" · ") || "None"}
    </p>
  );
}
