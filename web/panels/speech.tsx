import type { LineRow, SpeechPanel } from "#types";
import type { App } from "../state/app";
import { Gates } from "./gates";
import { Icon } from "./icon";
import { MARKER_ICONS } from "./legend";
import { spaced } from "./lines/choice";
import { Part, verdictOf } from "./part";

/** A machine's latest occasion to speak, and every line that it had for it. */
export function SpeechPart({ app, speech }: { app: App; speech: SpeechPanel | null }) {
  return (
    <Part title="Speech" tally={speech?.status ?? "no occasion yet"}>
      {speech && <Gates app={app} gates={speech.gates} />}
      <ul>
        {speech?.lines.map((line) => (
          <Row key={line.id} app={app} line={line} />
        ))}
      </ul>
    </Part>
  );
}

function Row({ app, line: { id, text, claims, status, reasons } }: { app: App; line: LineRow }) {
  return (
    <li data-line={id} data-status={status}>
      <button type="button" class="reason" title="Edit this line" onClick={() => app.lines.show(id)}>
        <Icon name={MARKER_ICONS[status]} />
        <span>
          <bdi>{text}</bdi>
          <small>
            <span>{verdictOf(status, reasons)}</span>
            {claims.length > 0 && ` · claims ${claims.map(spaced).join(", ")}`}
          </small>
        </span>
      </button>
    </li>
  );
}
