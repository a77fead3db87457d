// Gates and score terms. Each that has a slider is a button that reveals it.

import type { ComponentChildren } from "preact";
import type { GateRow, MarkerRow } from "#types";
import type { App } from "../state/app";
import type { Revealed } from "../state/tuning";
import { Icon } from "./icon";

interface ReasonProps {
  /** Left out where nothing can be clicked. */
  app?: App;
  slider: Revealed | null;
  title: string;
  children: ComponentChildren;
}

export function Reason({ app, slider, title, children }: ReasonProps) {
  if (!app || !slider) {
    return (
      <div class="reason" title={title}>
        {children}
      </div>
    );
  }
  return (
    <button type="button" class="reason" title={`${title}. Click for its slider`} onClick={() => app.reveal(slider)}>
      {children}
      <Icon name="slider" />
    </button>
  );
}

export function Gates({ app, gates }: { app?: App; gates: GateRow[] }) {
  return (
    <ul>
      {gates.map(({ gate, title, passed, text, param, passes_at }) => (
        <li key={`${gate} ${param}`} data-gate={gate} data-passed={passed}>
          <Reason
            app={app}
            title={`${title}: ${text}`}
            slider={param ? { key: param, passesAt: passes_at, reason: text } : null}
          >
            <Icon name={passed ? "pass" : "fail"} />
            <span class="unseen">{passed ? "Passed: " : "Failed: "}</span>
            <span class="words">{text}</span>
          </Reason>
        </li>
      ))}
    </ul>
  );
}

export function Meter({ value, full }: { value: number; full: number }) {
  return (
    <>
      <span class="meter" data-negative={value < 0} style={{ "--share": Math.min(Math.abs(value) / full, 1) }} />
      <span class="number">{value.toFixed(2).replace("-0.00", "0.00")}</span>
    </>
  );
}

/** All that was weighed for one marker. */
export function MarkerDetail({ app, marker }: { app?: App; marker: MarkerRow }) {
  const full = Math.max(1, ...marker.terms.map(({ value }) => Math.abs(value)));
  return (
    <div class="detail">
      <h4>To relocate here</h4>
      <Gates app={app} gates={marker.gates} />
      <h4>
        Score {marker.score.toFixed(2)}
        {marker.shortlisted && ", on her shortlist"}
      </h4>
      {marker.terms.map(({ name, value, param }) => (
        <Reason
          key={name}
          app={app}
          title={name}
          slider={{ key: param, passesAt: null, reason: `Adds ${value.toFixed(2)} to ${marker.name}` }}
        >
          <span class="words">{name}</span>
          <Meter value={value} full={full} />
        </Reason>
      ))}
    </div>
  );
}
