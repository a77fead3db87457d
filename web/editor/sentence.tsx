// The form of the selected beat or objective. Rust words it, and says what each blank may hold.

import type { ComponentChildren } from "preact";
import type { EditPhrase, EditSentence } from "#types";
import { Tool } from "../panels/icon";
import { Adder } from "./adder";
import { Control } from "./controls";
import type { Desk } from "./desk";

export function Sentence({ desk, sentence: { clauses, actions, addable } }: { desk: Desk; sentence: EditSentence }) {
  return (
    <div class="sentence">
      {clauses.map((phrases, i) => (
        <Clause key={i} desk={desk} phrases={phrases} />
      ))}
      {actions.length > 0 && (
        <ol aria-label="Actions">
          {actions.map((phrases, i) => (
            <li key={i}>
              <b>{i + 1}</b>
              <Clause desk={desk} phrases={phrases}>
                <ActionTools desk={desk} index={i} count={actions.length} />
              </Clause>
            </li>
          ))}
        </ol>
      )}
      {addable.length > 0 && (
        <Adder
          label="Add an action"
          prompt="Add an action…"
          options={addable}
          add={(kind) => desk.obey({ add_action: kind })}
        />
      )}
    </div>
  );
}

function Clause({ desk, phrases, children }: { desk: Desk; phrases: EditPhrase[]; children?: ComponentChildren }) {
  return (
    <div class="clause">
      {phrases.map((phrase, i) =>
        typeof phrase === "string" ? (
          <span key={i}>{phrase}</span>
        ) : (
          <Control key={phrase.key} desk={desk} field={phrase} />
        ),
      )}
      {children}
    </div>
  );
}

function ActionTools({ desk, index, count }: { desk: Desk; index: number; count: number }) {
  const moveTo = (to: number) => () => desk.obey({ move_action: [index, to] });
  return (
    <span class="row-tools">
      {count > 1 && (
        <>
          <Tool icon="up" label="Do it earlier" disabled={index === 0} onClick={moveTo(index - 1)} />
          <Tool icon="down" label="Do it later" disabled={index === count - 1} onClick={moveTo(index + 1)} />
        </>
      )}
      <Tool icon="fail" label="Remove the action" onClick={() => desk.obey({ remove_action: index })} />
    </span>
  );
}
