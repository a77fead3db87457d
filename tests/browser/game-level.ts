// A small level that is a game. The player starts in a safe room, facing the card and then its door.

import { box } from "./support";

export const TUNING = { "player.walk_speed": 2 };

export const GAME = {
  format: "custodian-level",
  version: 1,
  name: "Key and power",
  rooms: [
    { id: "office", name: "Office", polygon: box(0, 6), surface: "carpet", closed_to: ["custodian"] },
    { id: "hall", name: "Hall", polygon: box(6, 24) },
  ],
  openings: [{ id: "gate", from: [6, 3.3], to: [6, 4.7], state: "locked", key: "card" }],
  obstacles: [
    {
      id: "bed",
      look: "bed",
      material: "low",
      polygon: [
        [11, 5.7],
        [12, 5.7],
        [12, 7.7],
        [11, 7.7],
      ],
    },
  ],
  markers: [{ id: "corner", name: "the corner", at: [8, 1] }],
  wake_points: [{ id: "cot", at: [2, 7] }],
  items: [{ id: "card", name: "the card", at: [3.5, 4] }],
  exits: [{ id: "out", name: "the fire door", at: [10, 4] }],
  props: [
    { id: "breaker", name: "the breaker", kind: "switch", at: [1, 1], lights: ["hall"] },
    { id: "reader", name: "the reader", kind: "lever", at: [5, 7], key: "card" },
  ],
  machines: [{ id: "c1", name: "Matron", kind: "custodian", at: [20, 4], facing: 180, dormant: true }],
  beats: [
    {
      id: "rise",
      name: "Rise",
      when: { event: "stole", item: "card" },
      delay: 2,
      then: [
        { do: "light", id: "hall", level: 0 },
        { do: "tune", tuning: { "sight.range": 21 } },
        { do: "stage", who: "c1", marker: "corner", within: 3 },
      ],
    },
  ],
  objectives: [
    { id: "card", text: "Find the <b>card</b>", until: { event: "stole", item: "card" } },
    { id: "leave", text: "Get out", after: "rise", until: { event: "escaped" } },
  ],
  stakes: { lives: 2, drops: "all" },
  player: { at: [3, 4], facing: 0 },
};

/** Takes the card at 1 s. The beat fires at 3 s, and misses at 6 s, since she is dormant. */
export const THEFT = [{ t: 1, do: "use" }];

/** Is put before her twice, so that she takes both lives. */
export const DOOM = [
  ...THEFT,
  // Or nobody could be woken behind it, once the card is dropped.
  { t: 7, do: "door", id: "gate", state: "closed" },
  { t: 7, do: "activate", who: "c1" },
  { t: 7, do: "light", id: "hall", level: 1 },
  { t: 7, do: "place", to: [18.5, 4] },
  { t: 30, do: "place", who: "c1", to: [20, 4], facing: 180 },
  { t: 30, do: "place", to: [18.5, 4] },
];
