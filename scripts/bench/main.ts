// Prints the figures of docs/performance.md: all, or the groups named on the command line.
import { cpus } from "node:os";
import { rules, scaling, shapes, speed } from "./engine";
import { marking } from "./marking";
import { networkLessons, networkShapes, networks } from "./networks";
import { arrival, bytes, frames, memory, sliders } from "./page";
import { browser, closeRig } from "./rig";

const groups = {
  speed,
  shapes,
  networks,
  networkShapes,
  networkLessons,
  rules,
  scaling,
  sliders,
  frames,
  bytes,
  arrival,
  memory,
  marking,
};
const wanted = process.argv.slice(2);

console.log(`Chromium ${browser.version()}, software WebGL, ${cpus().length} × ${cpus()[0]?.model}`);
try {
  for (const [name, measure] of Object.entries(groups))
    if (wanted.length === 0 || wanted.includes(name)) await measure();
} finally {
  await closeRig();
}
