import { isSingleFile } from "../site";
import type { Parts } from "../state/app";
import { NO_VOICE } from "../state/audio";
import { flip } from "../state/display";
import { DropDown } from "./drop-down";
import { Icon } from "./icon";

export function SoundMenu({ display, audio, gateLinks }: Parts<"display" | "audio" | "gateLinks">) {
  const { muted, volume, speech } = audio;
  const showDamage = () => {
    display.soundShown.value = false;
    gateLinks.reveal({ key: "speech.damage", reason: "It applies from the next line" });
  };
  return (
    <DropDown
      open={display.soundShown}
      label="Sound"
      title={muted.value ? "Sound is muted" : "Sound and speech"}
      face={<Icon name={muted.value ? "muted" : "speaker"} />}
    >
      <label>
        Mute
        <input type="checkbox" checked={muted.value} onChange={() => flip(muted)} />
      </label>
      <label>
        Volume
        <input
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={volume.value}
          onInput={(event) => {
            volume.value = event.currentTarget.valueAsNumber;
          }}
        />
      </label>
      <label>
        Speak the lines
        <input
          type="checkbox"
          checked={speech.value !== "off"}
          disabled={isSingleFile}
          onChange={(event) => audio.setSpeech(event.currentTarget.checked)}
        />
      </label>
      <p role="status">
        {speech.value === "off" && (isSingleFile ? NO_VOICE : "Speech is a 15 MB download, and then works offline.")}
        {speech.value === "loading" && "Loading speech (15 MB)…"}
        {speech.value === "on" && "Speech is on. You hear what the player would, at 1× or slower."}
      </p>
      <button type="button" class="button" onClick={showDamage}>
        <Icon name="slider" />
        Voice damage
      </button>
    </DropDown>
  );
}
