// The toolbox: each tool's name, key, picture and a line on how to use it.

import type { EditTool } from "#types";
import { GLYPHS } from "../floor-plan/glyphs";

interface ToolInfo {
  label: string;
  key?: string;
  /** A path in a box of 16. */
  icon: string;
  hint: string;
}

const OUTLINE = "Drag a rectangle, or click corner by corner and then the first again.";
const OPENING = "Click a wall, or drag along it for another width.";
const ENDS = "Or click each end, with Page Up or Down between.";
const PLACE = "Click to place it, or drag to turn it as you do.";
const ROUTE = "Click its points; Shift-click to pause at one. Enter or a double-click ends it.";

export const TOOLS: Record<EditTool, ToolInfo> = {
  select: {
    label: "Select",
    key: "V",
    icon: "M3 2l9.5 5.5-4.2 1.2L6.5 13z",
    hint: "Click or drag a box to select; Shift adds. Drag with the right button, or with Space, to pan.",
  },
  room: { label: "Room", key: "R", icon: "M2 3h12v10H2z", hint: OUTLINE },
  wall: { label: "Wall", key: "W", icon: "M2 13V4h7v5h5", hint: "Drag a line, or click its corners and press Enter." },
  obstacle: { label: "Obstacle", key: "O", icon: "M3 5h10v6H3zM5 11l4-6M9 11l4-6", hint: OUTLINE },
  door: { label: "Door", key: "D", icon: "M1 13h3V4a9 9 0 0 1 9 9h2", hint: OPENING },
  archway: { label: "Archway", key: "A", icon: "M1 8h3V5v6M15 8h-3V5v6", hint: OPENING },
  window: { label: "Window", key: "N", icon: "M1 8h2M13 8h2M3 6h10v4H3z", hint: OPENING },
  stairs: {
    label: "Stairs",
    key: "F",
    icon: GLYPHS.stairs,
    hint: `Drag from the floor where they start to the floor where they come out. ${ENDS}`,
  },
  ladder: {
    label: "Ladder",
    key: "H",
    icon: GLYPHS.ladder,
    hint: "Click for one that goes straight up or down, or drag from end to end.",
  },
  vent: {
    label: "Vent",
    key: "G",
    icon: GLYPHS.vent,
    hint: `Only Custodians use it, unseen. Drag from one mouth to the other. ${ENDS}`,
  },
  player: {
    label: "Player",
    key: "P",
    icon: GLYPHS.player,
    hint: "Click where the player starts, or drag to turn them.",
  },
  custodian: { label: "Custodian", key: "C", icon: GLYPHS.custodian, hint: PLACE },
  bob: { label: "BOB", icon: GLYPHS.bob, hint: PLACE },
  pacifier: { label: "Pacifier", icon: GLYPHS.pacifier, hint: PLACE },
  marker: {
    label: "Marker",
    key: "M",
    icon: GLYPHS.marker,
    hint: "Click where she might stand and watch; drag to turn it.",
  },
  wake_point: {
    label: "Wake point",
    key: "K",
    icon: GLYPHS.wake_point,
    hint: "Click where a captured player may wake.",
  },
  station: {
    label: "Station",
    icon: GLYPHS.station,
    hint: "Click where a machine works, then add it to her Stations.",
  },
  locker: {
    label: "Locker",
    key: "L",
    icon: "M4 2h8v12H4zM6.5 5h3M6.5 7.5h3",
    hint: "Click to place it; drag towards the side that its door is on.",
  },
  item: {
    label: "Item",
    key: "I",
    icon: GLYPHS.item,
    hint: "Click where there is something to steal.",
  },
  exit: {
    label: "Exit",
    key: "X",
    icon: GLYPHS.exit,
    hint: "Click where a player who has every item can leave.",
  },
  prop: {
    label: "Prop",
    icon: GLYPHS.prop,
    hint: "A tannoy, a vending machine or a lever. Click to place it, then choose its Kind.",
  },
  switch: {
    label: "Switch",
    key: "S",
    icon: GLYPHS.switch,
    hint: "Click to place a light switch. It works the room that it is in; add others under Lights.",
  },
  patrol: {
    label: "Patrol",
    key: "T",
    icon: "M3 12 5 3l8 2-2 8z",
    hint: `For the selected machine, or else the nearest. ${ROUTE}`,
  },
  player_route: {
    label: "Bot's route",
    key: "U",
    icon: "M2 13l4-8 4 5 4-7M11 3h3v3",
    hint: `For the bot to follow. ${ROUTE}`,
  },
};

export const GROUPS: [title: string, tools: EditTool[]][] = [
  ["", ["select"]],
  ["Build", ["room", "wall", "obstacle", "door", "archway", "window", "stairs", "ladder", "vent"]],
  ["Cast", ["player", "custodian", "bob", "pacifier"]],
  ["Stalk", ["marker", "wake_point", "patrol", "player_route"]],
  ["Furnish", ["locker", "item", "exit", "switch", "station", "prop"]],
];
