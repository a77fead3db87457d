import { Choices, DropDown } from "../panels/drop-down";
import { Icon } from "../panels/icon";
import type { Parts } from "../state/app";

export function HelpMenu({ display, help }: Parts<"display" | "help">) {
  return (
    <DropDown
      open={display.helpShown}
      label="Help"
      title="Gallery, tour and keys"
      face={<Icon name="why" />}
      closesOnBlur
    >
      <Choices
        open={display.helpShown}
        items={[
          ["Gallery", "Ready scenarios, each under a minute", () => help.show("gallery")],
          ["Take the tour", "", () => help.startTour()],
          ["Keys", "Or press ?", () => help.show("keys")],
        ]}
      />
    </DropDown>
  );
}
