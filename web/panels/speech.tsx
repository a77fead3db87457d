import type { LineRow, SpeechPanel } from "#types";
import type { Parts } from "../state/app";
import { Gates } from "./gates";
import { Icon } from "./icon";
import { MARKER_ICONS } from "./legend";
import { spaced } from "./lines/choice";
import { Part, verdictOf } from "./part";

/** A machine's latest occasion to speak, and every line that it had for it. */
export function SpeechPart({
  lines,
  gateLinks,
  speech,
}: Parts<"lines" | "gateLinks"> & { speech: SpeechPanel | null }) {
  return (
    <Part title="Speech" tally={speech?.status ?? "nothing to say yet"}>
      {speech && <Gates links={gateLinks} gates={speech.gates} />}
      <ul>
        {speech?.lines.map((line) => (
          <Row key={line.id} lines={lines} line={line} />
        ))}
      </ul>
    </Part>
  );
}

function Row({ lines, line: { id, text, claims, status, reasons } }: Parts<"lines"> & { line: LineRow }) {
  return (
    <li data-line={id} data-status={status}>
      <button type="button" class="reason" title="Edit this line" onClick={() => lines.show(id)}>
        <Icon name={MARKER_ICONS[status]} />
        <span>
          <bdi>{text}</bdi>
          <small>
            <span>{verdictOf(status, reasons)}</span>
            {claims.length > 0 && ` · true only with: ${claims.map(spaced).join(", ")}`}
          </small>
        </span>
      </button>
    </li>
  );
}
