// A route, as much of it as is on the storey that is drawn.

import { Fragment } from "preact";
import type { Drawn } from "#types";
import { Leads, Pinned } from "./pinned";

interface Props extends Pick<Drawn, "points" | "pauses"> {
  elsewhere?: Drawn["elsewhere"];
  closed?: boolean;
}

export function RouteLine({ points, pauses, elsewhere = [], closed = false }: Props) {
  return (
    <>
      <path class="round" d={legs(points, elsewhere, closed)} />
      {points.map((at, i) => {
        if (elsewhere[i]) return null;
        const next = elsewhere[closed ? (i + 1) % points.length : i + 1];
        return (
          <Fragment key={i}>
            <Pinned at={at}>
              <circle class="stop" r="2.5" />
              {(pauses[i] ?? 0) > 0 && <text y="-9">wait {pauses[i]} s</text>}
            </Pinned>
            {next && <Leads at={at} to={next} />}
          </Fragment>
        );
      })}
    </>
  );
}

/** A path along each leg that has both of its ends on this storey. */
export function legs(points: Drawn["points"], elsewhere: Drawn["elsewhere"], closed: boolean): string {
  if (!elsewhere.some(Boolean)) return `M${points.join("L")}${closed ? "z" : ""}`;
  const leg = (at: unknown, i: number) => {
    const next = closed ? (i + 1) % points.length : i + 1;
    if (elsewhere[i]) return "";
    return `M${at}L${elsewhere[next] ? at : (points[next] ?? at)}`;
  };
  return points.map(leg).join("");
}
