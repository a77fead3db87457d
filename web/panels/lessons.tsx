// The habits that a machine has learnt, and what has failed for her in this encounter.

import type { Inspection } from "#types";
import type { Parts } from "../state/app";
import { Reason } from "./gates";
import { Part } from "./part";
import { pronouns } from "./pronouns";
import type { Unfolding } from "./unfolding";

export function Lessons({
  gateLinks,
  mind,
  unfolding,
}: Parts<"gateLinks"> & { mind: Inspection; unfolding: Unfolding }) {
  const rows = mind.lessons;
  const actedOn = rows.filter((row) => row.acted_on).length;
  const tally = rows.length > 0 ? `${pronouns(mind.kind).She} acts on ${actedOn} of ${rows.length}` : "none";
  return (
    <Part title="Habits and failures" tally={tally} unfolding={unfolding}>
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
