// The habits that a machine has learnt, and what has failed for her in this encounter.

import type { LessonRow } from "#types";
import type { Parts } from "../state/app";
import { Reason } from "./gates";
import { Part } from "./part";

export function Lessons({ gateLinks, rows }: Parts<"gateLinks"> & { rows: LessonRow[] }) {
  const actedOn = rows.filter((row) => row.acted_on).length;
  return (
    <Part title="Habits and failures" tally={rows.length > 0 ? `${actedOn} of ${rows.length} acted on` : "none"}>
      <div class="lessons">
        {rows.length === 0 && <p class="reason">Nothing has failed, and nothing has been learnt.</p>}
        {rows.map(({ text, detail, share, param }, index) => (
          <Reason key={index} links={gateLinks} title={`${text}. ${detail}`} slider={{ key: param, reason: text }}>
            <span class="meter" style={{ "--share": share }} />
            <span class="words">
              <b>{text}</b>
              <br />
              {detail}
            </span>
          </Reason>
        ))}
      </div>
    </Part>
  );
}
