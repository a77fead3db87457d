// The probe's panels. They are fetched when it is first started.

export { Layer } from "./layer";
export { Notes } from "./notes";
export { Toolbar } from "./toolbar";
