// The bots that play as people do: their sliders, and the designer's own.

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { BotEdit, BotRow, BotSlider, Skill } from "#types";
import { botSliders } from "#wasm";
import type { Parts } from "../state/app";
import { refusalOf } from "../state/notices";
import { Backticks } from "./backticks";
import { Modal } from "./modal";
import { NumberBox } from "./number-box";

const LABELS: Record<BotSlider["key"], string> = {
  caution: "Caution",
  nerve: "Nerve",
  reaction: "Reaction time",
  mistakes: "Mistakes",
  knowledge: "Knows of the plan",
};

export function BotsDialog({ run, doc, onClose }: Parts<"run" | "doc"> & { onClose(): void }) {
  const sliders = useMemo(botSliders, []);
  const people = doc.bots.value.filter((bot): bot is BotRow & { skill: Skill } => bot.skill !== null);
  // By its place in the list, so that it stays chosen through a renaming.
  const chosen = useSignal(people.findIndex((bot) => bot.name === run.driver.peek()));
  const refusal = useSignal("");
  const bot = people[Math.max(chosen.value, 0)] ?? people.at(-1);
  if (!bot) return null;
  const edit = (change: BotEdit) => {
    try {
      doc.editBot(change);
      refusal.value = "";
    } catch (error) {
      refusal.value = refusalOf(error);
    }
  };
  const set = (values: Partial<Skill>) => edit({ set: [bot.name, { ...bot.skill, ...values }] });
  const choose = (place: number) => {
    chosen.value = place;
    refusal.value = "";
  };
  const copy = () => {
    edit({ copy: bot.name });
    if (!refusal.value) choose(people.length);
  };
  const isPlaying = run.driver.value === bot.name;
  return (
    <Modal title="Bots" kind="bots" onClose={onClose}>
      <p class="quiet">These play as people do, on what they see and hear. Copy one to save your own with the level.</p>
      <div class="bots-body">
        <ul aria-label="Bots with sliders">
          {people.map((it, place) => (
            <li key={place}>
              <button type="button" class="button" aria-pressed={it === bot} onClick={() => choose(place)}>
                {it.name}
              </button>
            </li>
          ))}
        </ul>
        <div>
          <label class="line" for="bot-name">
            Name
            <NameBox key={bot.name} name={bot.name} fixed={!bot.saved} onCommit={(name) => set({ name })} />
          </label>
          <p role="alert" class="refusal">
            <Backticks text={refusal.value} />
          </p>
          <fieldset disabled={!bot.saved}>
            {sliders.map((slider) => (
              <Slider
                key={slider.key}
                slider={slider}
                value={bot.skill[slider.key]}
                onCommit={(value) => set({ [slider.key]: value })}
              />
            ))}
          </fieldset>
          <div class="line">
            <button type="button" class="button" onClick={copy}>
              Copy
            </button>
            {bot.saved && (
              <button type="button" class="button" onClick={() => edit({ delete: bot.name })}>
                Delete
              </button>
            )}
            <span class="grow" />
            <button type="button" class="button primary" disabled={isPlaying} onClick={() => doc.setPlayer(bot.name)}>
              {isPlaying ? "It is playing" : "Let it play"}
            </button>
          </div>
        </div>
      </div>
    </Modal>
  );
}

function NameBox({ name, fixed, onCommit }: { name: string; fixed: boolean; onCommit(name: string): void }) {
  const typed = useSignal(name);
  return (
    <input
      id="bot-name"
      class="field grow"
      value={typed.value}
      disabled={fixed}
      onInput={(event) => {
        typed.value = event.currentTarget.value;
      }}
      onChange={() => onCommit(typed.value)}
    />
  );
}

/** A change starts the bot's run again, so a drag takes effect only when it is let go. */
function Slider({ slider, value, onCommit }: { slider: BotSlider; value: number; onCommit(value: number): void }) {
  const { key, help, min, max, step, unit } = slider;
  const dragged = useSignal<number | null>(null);
  const shown = dragged.value ?? value;
  return (
    <div class="param">
      <label for={`bot-${key}`}>{LABELS[key]}</label>
      <NumberBox
        label={`${LABELS[key]}, as a number`}
        value={shown}
        min={min}
        max={max}
        step={step}
        onCommit={onCommit}
      />
      <span class="unit">{unit}</span>
      <span class="track" style={{ "--value": (shown - min) / (max - min) }}>
        <input
          type="range"
          id={`bot-${key}`}
          aria-describedby={`bot-help-${key}`}
          min={min}
          max={max}
          step={step}
          value={shown}
          onInput={(event) => {
            dragged.value = event.currentTarget.valueAsNumber;
          }}
          onChange={(event) => {
            onCommit(event.currentTarget.valueAsNumber);
            dragged.value = null;
          }}
        />
      </span>
      <p id={`bot-help-${key}`} class="quiet">
        {help}.
      </p>
    </div>
  );
}
