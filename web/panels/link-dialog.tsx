import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { refusalOf } from "../state/notices";
import type { Visits } from "../state/visits";

export function LinkDialog({ visits }: { visits: Visits }) {
  const [dialog, box] = [useRef<HTMLDialogElement>(null), useRef<HTMLTextAreaElement>(null)];
  const problem = useSignal("");
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => {
    visits.askingForLink.value = false;
  };
  const open = () => {
    try {
      visits.openLink(box.current?.value ?? "");
      close();
    } catch (error) {
      problem.value = refusalOf(error);
    }
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    open();
  };
  return (
    <dialog ref={dialog} class="prompt card" aria-label="Open link" onClose={close}>
      <h2>Open link</h2>
      <textarea ref={box} class="field" aria-label="Link" placeholder="Paste a Custodian link" onKeyDown={onKeyDown} />
      {problem.value && <pre role="alert">{problem.value}</pre>}
      <div class="line">
        <button type="button" class="button" onClick={close}>
          Cancel
        </button>
        <button type="button" class="button primary" onClick={open}>
          Open
        </button>
      </div>
    </dialog>
  );
}
