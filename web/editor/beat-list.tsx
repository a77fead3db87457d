// The level's beats and objectives. The selected one unfolds into its form.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { EditCommand, EditListed } from "#types";
import { Icon, Tool } from "../panels/icon";
import type { Desk } from "./desk";
import { FieldRows } from "./properties";
import { Sentence } from "./sentence";

interface Kind {
  title: string;
  noun: string;
  add: EditCommand;
  /** Shown while there are none. */
  about: string;
}

const KINDS: Record<"beats" | "objectives", Kind> = {
  beats: {
    title: "Beats",
    noun: "beat",
    add: "add_beat",
    about: "When the player does something, wake her, stage a glimpse or cut the lights.",
  },
  objectives: {
    title: "Objectives",
    noun: "objective",
    add: "add_objective",
    about: "With none, the player is told to take every item and leave.",
  },
};

export function BeatList({ desk, list }: { desk: Desk; list: keyof typeof KINDS }) {
  const { title, noun, add, about } = KINDS[list];
  const rows = desk.listed.value.filter((row) => row.list === list);
  return (
    <section class="beat-list" aria-label={title}>
      <header class="line">
        <h2 class="grow">{title}</h2>
        <button
          type="button"
          class="button"
          title="Select an item, a room, a door or a switch first, and it will wait for that"
          onClick={() => desk.obey(add)}
        >
          <Icon name="plus" />
          New {noun}
        </button>
      </header>
      {rows.length === 0 && <p>{about}</p>}
      <ul>
        {rows.map((row, i) => (
          <Row key={row.key} desk={desk} row={row} noun={noun} isFirst={i === 0} isLast={i === rows.length - 1} />
        ))}
      </ul>
    </section>
  );
}

interface RowProps {
  desk: Desk;
  row: EditListed;
  noun: string;
  isFirst: boolean;
  isLast: boolean;
}

function Row({ desk, row, noun, isFirst, isLast }: RowProps) {
  const { fields, sentence } = desk.properties.value;
  const isOpen = desk.first.value === row.key;
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (isOpen) item.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  return (
    <li ref={item} data-open={isOpen}>
      <div class="line">
        <button
          type="button"
          class="beat-row"
          aria-expanded={isOpen}
          onClick={() => desk.show({ key: isOpen ? null : row.key })}
        >
          <span class="line">
            <Icon name="fold" />
            <b class="words">{row.label}</b>
            {row.is_idle && <small class="asking">no trigger</small>}
            {row.names_selection && <small>names the selection</small>}
          </span>
          {!isOpen && <span class="summary">{row.summary}</span>}
        </button>
        {isOpen && (
          <span class="row-tools">
            <Tool
              icon="up"
              label={`Move the ${noun} up`}
              disabled={isFirst}
              onClick={() => desk.obey({ reorder: false })}
            />
            <Tool
              icon="down"
              label={`Move the ${noun} down`}
              disabled={isLast}
              onClick={() => desk.obey({ reorder: true })}
            />
            <Tool icon="copy" label={`Duplicate the ${noun}`} onClick={() => desk.obey("duplicate")} />
            <Tool icon="bin" label={`Delete the ${noun}`} onClick={() => desk.obey("delete")} />
          </span>
        )}
      </div>
      {isOpen && sentence && (
        <div class="properties">
          <FieldRows desk={desk} fields={fields.filter(({ key }) => key !== "id")} />
          <Sentence desk={desk} sentence={sentence} />
          <FieldRows desk={desk} fields={fields.filter(({ key }) => key === "id")} />
        </div>
      )}
    </li>
  );
}
