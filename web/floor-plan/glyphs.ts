/** The picture of each piece that stands at a point, as a path in a box of 16. The tool that makes it wears it too. */
export const GLYPHS = {
  player: "M7 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M13 6l2 2-2 2",
  custodian: "M14.5 8 3 2.5 5.5 8 3 13.5z",
  bob: "M4 4h8v8H4zM12 8h2.5",
  pacifier: "M14 8l-3 5H5L2 8l3-5h6z",
  marker: "M7 3l5 5-5 5-5-5zM12 8h3",
  wake_point: "M4 4h8l-8 8h8",
  station: "M11.5 4.5a5 5 0 1 0 0 7M8 8h7",
  item: "m8 1.8 1.8 4.2 4.5.4-3.4 3 1 4.4L8 11.5l-3.9 2.3 1-4.4-3.4-3L6.2 6z",
  exit: "M8 3H3v10h5M7 8h7M11 5l3 3-3 3",
  switch: "M4 2.5h8v11H4zM6.5 5h3v3h-3zM8 8v3",
  stairs: "M2 14v-4h4V6h4V2h4v12z",
  ladder: "M4.5 1.5v13M11.5 1.5v13M4.5 4.5h7M4.5 8h7M4.5 11.5h7",
  vent: "M2.5 2.5h11v11h-11zM5 5.5h6M5 8h6M5 10.5h6",
  prop: "M3 6v4h3l5 3V3L6 6zM13.5 6.5v3",
};
