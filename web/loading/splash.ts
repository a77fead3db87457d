// What is on show until the page starts: how much has arrived, or why it never will.

const bar = document.querySelector<HTMLProgressElement>(".splash progress");
const words = document.getElementById("status");

const inMegabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

/** The build gives the bar its `max`. A server's Content-Length would not do, since it counts compressed bytes. */
export function showProgress(bytes: number): void {
  if (!bar?.isConnected || !words) return;
  bar.hidden = false;
  bar.value = bytes;
  words.textContent = bytes < bar.max ? `Loading: ${inMegabytes(bytes)} of ${inMegabytes(bar.max)} MB` : "Starting…";
}

/** Takes the place of the progress, which then stays away. */
export function showFailure(message: string): void {
  const alert = Object.assign(document.createElement("p"), { textContent: message });
  alert.setAttribute("role", "alert");
  bar?.remove();
  words?.replaceWith(alert);
}

export function offerReload(): void {
  const button = Object.assign(document.createElement("button"), { className: "button", textContent: "Try again" });
  button.addEventListener("click", () => location.reload());
  document.querySelector(".splash")?.append(button);
}
