import { Guide } from "../panels/guide";
import { HIDING_STEP } from "../state/help";
import { type HidingParts, useHiding } from "./hiding";

/** As `screens.css` tells a phone, and any other screen that is worked by touch. */
const NO_KEYBOARD = "(width < 600px), (height < 480px), (pointer: coarse)";

/** `help.css` outlines the part of the page that each is about. `byTouch` is its text where there are no keys. */
export const TOUR: [part: string, title: string, text: string, byTouch: string][] = [
  [
    "plan",
    "She never cheats",
    "The red machine is the Custodian, and the blue dot is the player: a bot, until you press W, A, S or D. She knows only what she has seen or heard. Violet tiles are where she thinks the player is.",
    "The red machine is the Custodian, and the blue dot is the player, a bot. She knows only what she has seen or heard. Violet tiles are where she thinks the player is.",
  ],
  // Its text follows what the visitor does.
  ["hide", "Hide from her", "", ""],
  [
    "inspector",
    "Every choice has its reasons",
    "The inspector says what she is doing, what she knows and what stops her. More unfolds when she stalks. Pause with Space, and click any reason to find the slider behind it.",
    "The inspector says what she is doing, what she knows and what stops her. Pause, scroll to it, and tap any reason to find the slider behind it.",
  ],
  [
    "tuning",
    "Dials and sliders act at once",
    "Each dial moves several of the sliders below it. Drag either, even while paused, and her reasons and markers change with it. Z undoes.",
    "Scroll to one and drag it, even while paused. Her reasons and markers change with it.",
  ],
  [
    "timeline",
    "Rewind, and ask why",
    "Drag along the timeline to any moment, or click an event to see what led to it. The curve in the player's lane is how tense they are.",
    "Drag along the timeline to any moment, or tap an event to see what led to it.",
  ],
  [
    "modes",
    "Make it yours",
    "Build a level in Edit, measure it over many runs in the Lab, and send a colleague a link to this very moment. Press ? for the keys.",
    "Build a level in Edit, measure it over many runs in the Lab, and send a colleague a link to this very moment.",
  ],
];

export function Tour({ step, ...parts }: HidingParts & { step: number }) {
  const { help } = parts;
  const [, title = "", byKeys = "", byTouch = ""] = TOUR[step] ?? [];
  const hasKeys = !matchMedia(NO_KEYBOARD).matches;
  const isHiding = step === HIDING_STEP;
  const hiding = useHiding(parts, isHiding, hasKeys);
  const usualText = hasKeys ? byKeys : byTouch;
  const isLast = step === TOUR.length - 1;
  const goOn = () => {
    help.goToStep(isLast ? null : step + 1);
    if (isLast) help.show("gallery");
  };
  return (
    <Guide
      label="Tour"
      place={step}
      of={TOUR.length}
      title={title}
      text={isHiding ? hiding.text : usualText}
      onClose={() => help.endTour()}
    >
      {isHiding && hiding.button}
      <button type="button" class="button" disabled={step === 0} onClick={() => help.goToStep(step - 1)}>
        Back
      </button>
      <button type="button" class={isHiding && hiding.isUnfinished ? "button" : "button primary"} onClick={goOn}>
        {isLast ? "See the gallery" : "Next"}
      </button>
    </Guide>
  );
}
