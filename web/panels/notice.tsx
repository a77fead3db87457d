import { dismiss, notice } from "../state/notices";
import { Tool } from "./icon";

/** Such a message is not given a capital. */
const STARTS_WITH_A_FILE = /^[^:\n]*\.\w+:/;

export function NoticeBox() {
  const news = notice.value;
  if (!news) return null;
  return (
    <div
      class="notice card"
      data-tone={news.tone}
      role={news.tone === "good" || news.tone === "note" ? "status" : "alert"}
    >
      <h2>{news.title}</h2>
      <Tool icon="fail" label="Dismiss" shortcut="Escape" onClick={dismiss} />
      <p data-verbatim={STARTS_WITH_A_FILE.test(news.detail) || undefined}>{news.detail}</p>
      {news.link && (
        <input
          class="field"
          readOnly
          aria-label="Link"
          value={news.link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {news.actions && news.actions.length > 0 && (
        <div class="line">
          {news.actions.map(({ label, run }) => (
            <button
              key={label}
              type="button"
              class="button"
              onClick={() => {
                dismiss();
                run();
              }}
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
