// The parts of the chart library that the Lab draws with. They are bundled apart from the page, as `charts.js`.

export { areaY, barX, cell, dot, lineY, plot, rect, ruleX, ruleY, text } from "@observablehq/plot";
