const PATHS = {
  play: "M4.5 2.5v11l9-5.5z",
  pause: "M5 3v10M11 3v10",
  step: "M3 3v10l7-5zM13 3v10",
  back: "M13 3v10L6 8zM3 3v10",
  earlier: "M12 4 8 8l4 4M4 7.9v.2",
  later: "m4 4 4 4-4 4M12 7.9v.2",
  fork: "M1.5 8H6l4-4.5h4.5M6 8l4 4.5h4.5",
  pin: "M5.5 2h5M6.5 2v4.5L4 9.5h8l-2.5-3V2M8 9.5V14",
  shield: "M8 1.8 13 3.6V8c0 3-2.2 5-5 6.2C5.2 13 3 11 3 8V3.6zM5.8 8l1.6 1.6 3-3.3",
  why: "M5.3 5.6a2.7 2.7 0 1 1 4 2.4C8.4 8.5 8 9 8 10M8 13v.01",
  restart: "M2.5 2.5v3.5h3.5M3 6a5.4 5.4 0 1 1-.2 3.5",
  undo: "M5.5 3 2.5 6l3 3M3 6h7a3.5 3.5 0 0 1 0 7H7",
  redo: "m10.5 3 3 3-3 3M13 6H6a3.5 3.5 0 0 0 0 7h3",
  fold: "m6 4 4 4-4 4",
  up: "m4 10 4-4 4 4",
  down: "m4 6 4 4 4-4",
  pass: "m3 8.5 3.2 3.2L13 4.5",
  fail: "m4 4 8 8M12 4l-8 8",
  chosen: "M8 1.5 14.5 8 8 14.5 1.5 8zM8 6l2 2-2 2-2-2z",
  valid: "M7 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M11 8h4",
  cone: "M2 8l10-5.5a11 11 0 0 1 0 11z",
  sound: "M4 6a3 3 0 0 1 0 4M7.5 4a6.5 6.5 0 0 1 0 8M11 2a10 10 0 0 1 0 12",
  evidence: "M8 2a6 6 0 1 1-6 6M8 7a1 1 0 1 0 0 2 1 1 0 0 0 0-2",
  belief: "M8 3a5 5 0 1 0 0 10A5 5 0 0 0 8 3",
  route: "M1 8h2M6 8h2M11 8h3M11.5 5l3 3-3 3",
  mesh: "M2 13 6 3l3 10zM6 3h8L9 13",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  fit: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  eye: "M1 8s2.5-4.5 7-4.5S15 8 15 8s-2.5 4.5-7 4.5S1 8 1 8zM8 6.2a1.8 1.8 0 1 0 0 3.6 1.8 1.8 0 0 0 0-3.6",
  corridor: "M1.5 2.5h13v11h-13zM6 6h4v4H6zM1.5 13.5 6 10M14.5 13.5 10 10",
  inset: "M1.5 2.5h13v11h-13zM8.5 2.5V8h6",
  probe: "M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M8 1v4.5M8 10.5V15M1 8h4.5M10.5 8H15",
  link: "m6.5 9.5 3-3M7 4.5l1.3-1.3a3.2 3.2 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.3 1.3a3.2 3.2 0 0 1-4.5-4.5L4.5 7",
  dice: "M2.5 2.5h11v11h-11zM5.5 5.5h.01M8 8h.01M10.5 10.5h.01",
  slider: "M2 8h4M10 8h4M8 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  star: "m8 1.8 1.8 4.2 4.5.4-3.4 3 1 4.4L8 11.5l-3.9 2.3 1-4.4-3.4-3L6.2 6z",
  heart: "M8 13.8 2.9 8.6A3.2 3.2 0 0 1 8 4.7a3.2 3.2 0 0 1 5.1 3.9z",
  key: "M4.5 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M7 8h7v3M11 8v2.5",
  bulb: "M8 1.5a4.2 4.2 0 0 0-2 7.9v4.1h4V9.4a4.2 4.2 0 0 0-2-7.9",
  dark: "M8 1.5a4.2 4.2 0 0 0-2 7.9v4.1h4V9.4a4.2 4.2 0 0 0-2-7.9M2 13 14 1.5",
  flag: "M3.5 14.5v-12h10L11 5.7 13.5 9h-10",
  wait: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 5v3l2 1.5",
  todo: "M3 3h10v10H3z",
  arrow: "M2.5 8h11M9 3.5 13.5 8 9 12.5",
  speaker: "M2 6v4h2.5L8 13V3L4.5 6zM10.5 6a3 3 0 0 1 0 4M12.5 4a6 6 0 0 1 0 8",
  muted: "M2 6v4h2.5L8 13V3L4.5 6zM11 6l3.5 4M14.5 6 11 10",
  turn: "M13.5 2.5V6H10M13 6a5.4 5.4 0 1 0 .2 3.5",
  copy: "M5.5 5.5h8v8h-8zM2.5 10.5v-8h8",
  bin: "M2.5 4h11M6 4V2h4v2M4 4l.7 10h6.6L12 4",
  warn: "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.01",
  left: "M2 3h12v10H2zM6 3v10",
  right: "M2 3h12v10H2zM10 3v10",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  /** The key that does the same. */
  shortcut?: string;
  disabled?: boolean;
  pressed?: boolean;
  onClick: () => void;
}

/** A button that shows only an icon. */
export function Tool({ icon, label, shortcut, disabled, pressed, onClick }: ToolProps) {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button
      type="button"
      class="tool"
      title={title}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
