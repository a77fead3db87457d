// The level's storeys, from the top down. With nothing selected, the one that is shown unfolds into its form.

import type { EditStoreyRow } from "#types";
import { StoreyPicker } from "../floor-plan/storey-picker";
import { Icon, Tool } from "../panels/icon";
import type { Desk } from "./desk";
import { FieldRows } from "./properties";

const COPIES = "Add a storey above this one, with a copy of its rooms, openings, walls and furniture";

export function StoreyList({ desk }: { desk: Desk }) {
  const { rows } = desk.storeys.value;
  const add = (label: string, isAbove: boolean) => (
    <button
      type="button"
      class="button"
      aria-label={`New storey ${label.toLowerCase()}`}
      title={`Add an empty storey ${label.toLowerCase()} this one`}
      onClick={() => desk.obey({ add_storey: isAbove })}
    >
      <Icon name="plus" />
      {label}
    </button>
  );
  return (
    <section class="storey-list" aria-label="Storeys">
      <header class="line">
        <h2 class="grow">Storeys</h2>
        {add("Above", true)}
        {add("Below", false)}
        <button
          type="button"
          class="button"
          aria-label="Copy the storey"
          title={COPIES}
          onClick={() => desk.obey("copy_storey")}
        >
          <Icon name="copy" />
          Copy
        </button>
      </header>
      <ul>{rows.map((row, rank) => <Row key={rank} desk={desk} row={row} rank={rank} />).toReversed()}</ul>
    </section>
  );
}

function Row({ desk, row, rank }: { desk: Desk; row: EditStoreyRow; rank: number }) {
  const { rows, fields, holds } = desk.storeys.value;
  const isShown = desk.storey.value === rank;
  const open = () => {
    desk.obey({ select: [] });
    desk.obey({ show_storey: rank });
  };
  return (
    <li data-shown={isShown}>
      <div class="line">
        <button type="button" class="line storey-row" aria-current={isShown} onClick={open}>
          <span class="words">{row.label}</span>
          <small>{row.elevation} m</small>
        </button>
        {isShown && rows.length > 1 && (
          <span class="row-tools">
            <Tool
              icon="up"
              label="Move the storey up"
              disabled={rank === rows.length - 1}
              onClick={() => desk.obey({ move_storey: true })}
            />
            <Tool
              icon="down"
              label="Move the storey down"
              disabled={rank === 0}
              onClick={() => desk.obey({ move_storey: false })}
            />
            <Tool icon="bin" label={`Remove the storey, with ${holds}`} onClick={() => desk.obey("remove_storey")} />
          </span>
        )}
      </div>
      {isShown && desk.selected.value === 0 && (
        <div class="properties">
          <FieldRows
            desk={desk}
            fields={fields}
            set={(key, value) => desk.obey({ set_storey: [key, value] })}
            of="Storey"
          />
        </div>
      )}
    </li>
  );
}

/** Unlike the list, it leaves a pick or a route under way. */
export function ShownStorey({ desk }: { desk: Desk }) {
  return (
    <StoreyPicker
      storeys={desk.storeys.value.rows}
      shown={desk.storey.value}
      show={(rank) => desk.obey({ show_storey: rank })}
    />
  );
}

/** Over a corner of the board, while a tool for connectors is in hand. */
export function LeadsTo({ desk }: { desk: Desk }) {
  const { rows } = desk.storeys.value;
  const [shown, leadsTo] = [desk.storey.value, desk.leadsTo.value];
  if (leadsTo === null || rows.length < 2) return null;
  const option = ({ label }: EditStoreyRow, rank: number) => (
    <option key={rank} value={rank}>
      {rank === shown ? "along this storey" : `${rank > shown ? "up" : "down"} to ${label}`}
    </option>
  );
  return (
    <label class="line leads-to">
      Leads
      <select value={leadsTo} onChange={(event) => desk.obey({ lead_to: Number(event.currentTarget.value) })}>
        {rows.map(option).toReversed()}
      </select>
    </label>
  );
}
