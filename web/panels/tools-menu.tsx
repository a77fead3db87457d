// What a designer needs only now and then.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Parts } from "../state/app";
import { flip } from "../state/display";
import { BotsDialog } from "./bots";
import { Choices, DropDown } from "./drop-down";
import { FaultsMenu } from "./faults-menu";

export function ToolsMenu({ run, doc, display }: Parts<"run" | "doc" | "display">) {
  const { toolsShown, faultsShown } = display;
  const botsShown = useSignal(false);
  const showFaults = () => {
    faultsShown.value = true;
  };
  const hadFaults = useRef(false);
  useLayoutEffect(() => {
    const hasLostFocus = hadFaults.current && !faultsShown.value && document.activeElement === document.body;
    if (hasLostFocus) document.querySelector<HTMLElement>('[data-menu="Tools"] > button')?.focus();
    hadFaults.current = faultsShown.value;
  }, [faultsShown.value]);
  return (
    <>
      <DropDown open={toolsShown} label="Tools" title="Faults and bots" closesOnBlur>
        <Choices
          open={toolsShown}
          items={[
            ["Faults…", "Break something, switch a light or wake a machine. Or press X", showFaults],
            ["Bots…", "Set how well the bots play", () => flip(botsShown)],
          ]}
        />
      </DropDown>
      {faultsShown.value && <FaultsMenu run={run} onClose={() => flip(faultsShown)} />}
      {botsShown.value && <BotsDialog run={run} doc={doc} onClose={() => flip(botsShown)} />}
    </>
  );
}
