// Over the plan of a level with several storeys: which is on show, and whom it follows.

import { StoreyPicker } from "../floor-plan/storey-picker";
import type { Parts } from "../state/app";
import type { Body } from "../state/storeys";

export function StoreyControls({ run, storeys }: Parts<"run" | "storeys">) {
  if (!storeys.areSeveral.value) return null;
  const machine = run.about.value.machines[run.selected.value];
  const follow = (body: Body, name: string) => (
    <button
      type="button"
      title={`Show whichever storey ${body === "player" ? "the player" : name} is on (G)`}
      aria-pressed={storeys.followed.value === body}
      onClick={() => storeys.follow(body)}
    >
      {name}
    </button>
  );
  return (
    <div class="storey-controls">
      <StoreyPicker storeys={storeys.all.value} shown={storeys.shown.value} show={(it) => storeys.pin(it)} />
      <fieldset class="storey-picker" aria-label="Follow">
        <span>Follow</span>
        {follow("player", "Player")}
        {machine !== undefined && follow("machine", machine)}
      </fieldset>
    </div>
  );
}
