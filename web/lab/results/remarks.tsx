// Whatever should be known before results are believed.

import { Backticks } from "../../panels/backticks";
import { type AnyInquiry, type Inquiry, isSearch } from "../inquiry";
import type { Lab } from "../lab";
import { capital, plural } from "../words";

interface Props {
  lab: Lab;
  inquiry: AnyInquiry;
}

export function Remarks({ lab, inquiry }: Props) {
  const failure = inquiry.failure.value;
  const refusal = inquiry.keeper.refusal.value;
  const stopped = !inquiry.underWay.value;
  const { subject, question } = lab.changes.value;
  const { cut_short: cutShort, too_few: tooFew } = inquiry.report.value;
  return (
    <>
      {failure && (
        <p class="lab-remark" data-tone="bad" role="alert">
          The runs could not go on: {failure}
        </p>
      )}
      {subject && (
        <p class="lab-remark">
          <b>Out of date.</b> Changed since these runs: {subject}. Run again to catch up.
        </p>
      )}
      {question && <p class="lab-remark">These results are not for the form above, which differs in {question}.</p>}
      {stopped && cutShort && <CutShort lab={lab} inquiry={inquiry} words={cutShort} />}
      {stopped && tooFew && <p class="lab-remark">{tooFew}</p>}
      {refusal !== null && (
        <p class="lab-remark">
          This browser will not keep these results past a reload, so export any that you need. It says: {refusal}
        </p>
      )}
      {inquiry.warnings.map((warning) => (
        <p key={warning} class="lab-remark">
          <Backticks text={capital(warning)} />.
        </p>
      ))}
      {!isSearch(inquiry) && <BrokenRules lab={lab} inquiry={inquiry} />}
    </>
  );
}

function BrokenRules({ lab, inquiry }: { lab: Lab; inquiry: Inquiry }) {
  return (
    <>
      {inquiry.report.value.broken_rules.map(({ text, label, spot }) => (
        <button key={text} type="button" class="lab-remark" data-tone="bad" onClick={() => lab.open(inquiry, spot)}>
          {label}
        </button>
      ))}
    </>
  );
}

/** With the way on, and the way back. */
function CutShort({ lab: { shelf }, inquiry, words }: Props & { words: string }) {
  const finished = shelf.of(inquiry.kind).find((it) => it.headway.value.finished);
  return (
    <div class="lab-remark line">
      <span class="words">{words}</span>
      {!shelf.underWay(inquiry.kind) && (
        <button type="button" class="button" onClick={() => shelf.play(inquiry)}>
          Play the rest
        </button>
      )}
      {finished && (
        <button type="button" class="button" onClick={() => shelf.show(finished)}>
          Show the last finished results
        </button>
      )}
    </div>
  );
}

/** Of studies that should have come back from storage. */
export function StorageRemarks({ lab: { shelf } }: { lab: Lab }) {
  const refusal = shelf.refusal.value;
  const unreadable = shelf.unreadable.value;
  return (
    <>
      {refusal !== null && <p class="lab-remark">Earlier results cannot be read in this browser. It says: {refusal}</p>}
      {unreadable[0] && (
        <div class="lab-remark line">
          <span class="words">
            {plural(unreadable.length, "earlier result")} could not be opened: {unreadable[0].cause}.
          </span>
          <button type="button" class="button" onClick={() => shelf.forgetUnreadable()}>
            Delete what cannot be opened
          </button>
        </div>
      )}
    </>
  );
}
