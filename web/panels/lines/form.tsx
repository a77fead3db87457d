// One line. Its text is kept on leaving the box, and all else at once.

import type { Claim, Line, LineTerms } from "#types";
import { judgeLine } from "#wasm";
import type { Parts } from "../../state/app";
import { Icon } from "../icon";
import { Choice, SPEAKERS, spaced } from "./choice";

const CLAIMS: Record<Claim, string> = {
  sight: "sees the player now",
  lost_sight: "saw them, and does not now",
  sound: "heard something",
  told: "accepted a report or a call",
  group_knows: "had a report accepted",
  instructed: "is carrying out an order",
  knows_lockers: "has learnt that they hide in lockers",
  knows_decoys: "has learnt that they make decoys",
  knows_door: "has learnt that they favour a door",
};

interface Fields {
  line: Line;
  terms: LineTerms;
  set: (change: Partial<Line>) => void;
}

export function LineForm({ lines, audio, terms }: Parts<"lines" | "audio"> & { terms: LineTerms }) {
  const line = lines.draft.value;
  if (!line) return <p class="empty">Pick a line, or add one.</p>;
  const origin = lines.rows.value.find((row) => row.line.id === line.id)?.origin;
  const { error, warning } = judgeLine(line);
  const type = (change: Partial<Line>) => {
    lines.draft.value = { ...line, ...change };
  };
  const set = (change: Partial<Line>) => {
    type(change);
    lines.keepDraft();
  };
  return (
    <section class="line-form">
      <fieldset disabled={origin === "deleted"}>
        <h3 class="line">
          <span class="words">{line.id}</span>
          <span class="tally">
            {[...line.text].length} of {terms.longest}
          </span>
        </h3>
        <textarea
          class="field"
          aria-label="Text"
          dir="auto"
          value={line.text}
          onInput={(event) => type({ text: event.currentTarget.value })}
          onBlur={() => lines.keepDraft()}
        />
        <p class={error ? "error" : "warning"} role="status">
          {error ? `Not kept: ${error}.` : warning && `Warning: ${warning}.`}
        </p>
        <Occasion line={line} terms={terms} set={set} />
        <Claims line={line} terms={terms} set={set} />
      </fieldset>
      <div class="line">
        <button type="button" class="button" disabled={!!error} onClick={() => audio.audition(line)}>
          <Icon name="speaker" />
          {{ off: "Hear it (15 MB)", loading: "Loading…", on: "Hear it" }[audio.speech.value]}
        </button>
        <span class="grow" />
        <button
          type="button"
          class="button"
          disabled={origin !== "edited" && origin !== "deleted"}
          onClick={() => lines.restore(line.id)}
        >
          Restore
        </button>
        <button type="button" class="button" disabled={origin === "deleted"} onClick={() => lines.delete(line.id)}>
          Delete
        </button>
      </div>
    </section>
  );
}

function Occasion({ line, terms, set }: Fields) {
  const met = terms.contexts.filter((it) => it.speakers.includes(line.speaker) || it.context === line.context);
  return (
    <div class="occasion">
      <span aria-hidden="true">Speaker</span>
      <span aria-hidden="true">Context</span>
      <Choice
        label="Speaker"
        value={line.speaker}
        options={terms.speakers}
        name={(it) => SPEAKERS[it]}
        onChange={(speaker) => set({ speaker })}
      />
      <Choice
        label="Context"
        value={line.context}
        options={met.map((it) => it.context)}
        name={spaced}
        onChange={(context) => set({ context })}
      />
      <p>When: {met.find((it) => it.context === line.context)?.when}</p>
    </div>
  );
}

function Claims({ line: { claims = [] }, terms, set }: Fields) {
  const toggle = (claim: Claim) => set({ claims: terms.claims.filter((it) => claims.includes(it) !== (it === claim)) });
  return (
    <fieldset class="claim-list">
      <legend>It is spoken only while the speaker</legend>
      {terms.claims.toReversed().map((claim) => (
        <label key={claim} class="line">
          <input type="checkbox" checked={claims.includes(claim)} onChange={() => toggle(claim)} />
          <span class="words">{CLAIMS[claim]}</span>
          <kbd>{spaced(claim)}</kbd>
        </label>
      ))}
    </fieldset>
  );
}
