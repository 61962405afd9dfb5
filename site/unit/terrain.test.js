import assert from "node:assert/strict";
import { test } from "node:test";
import { cross, pairs, range, sum } from "d3-array";
import { scaleLinear } from "d3-scale";
import { around, overlap, placeLabels } from "../src/stage/placement.ts";

Object.assign(globalThis, { addEventListener() {}, matchMedia: () => ({ addEventListener() {} }) });
const { look, rampOf, theme } = await import("../src/plot/theme.ts");

/** On linear RGB: Machado, Oliveira and Fernandes (2009) at full severity, and the grey of ITU-R BT.601 that printers use. */
const visions = {
  usual: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deuteranopia: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritanopia: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
  grey: range(3).flatMap(() => [0.299, 0.587, 0.114]),
};

const channels = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);
const dot = (a, b) => sum(a, (value, i) => value * b[i]);

/** Luminance and contrast are those of WCAG 2. */
function luminance(colour, vision) {
  const linear = colour.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  const seen = [0, 3, 6].map((row) => Math.min(Math.max(dot(linear, vision.slice(row)), 0), 1));
  return dot(seen, [0.2126, 0.7152, 0.0722]);
}
const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

for (const scheme of ["light", "dark"]) {
  test(`a run's name can be read in its ${scheme} colour`, () => {
    look.scheme.value = scheme;
    const seen = (hex) => luminance(channels(hex), visions.usual);
    for (const run of theme.value.runs) assert.ok(contrast(seen(run), seen(theme.value.paper)) >= 4.5, run);
  });

  test(`paths stand out from the ${scheme} terrain, for colour-blind readers and in grey`, () => {
    look.scheme.value = scheme;
    const { runs, paper } = theme.value;
    const tint = scaleLinear(range(4), rampOf(theme.value).map(channels));
    const ramp = range(0, 3.01, 0.25).map((share) => [...tint(share)]);
    // The deepest shadow of the relief is less than a fifth of dark blue.
    const grounds = [...ramp, ...ramp.map((colour) => colour.map((c, j) => 0.8 * c + 0.2 * [0, 0.13, 0.3][j]))];
    for (const [name, vision] of Object.entries(visions)) {
      const seen = (colour) => luminance(colour, vision);
      const halo = seen(channels(paper));
      const rises = pairs(ramp.map(seen)).every(([lower, higher]) => higher > lower);
      assert.ok(rises, `higher ground is not always lighter in ${name}`);
      for (const [run, ground] of cross(runs, grounds)) {
        const [path, under] = [seen(channels(run)), seen(ground)];
        assert.ok(contrast(path, halo) >= 3, `${run} on its halo in ${name}`);
        assert.ok(Math.max(contrast(path, under), contrast(halo, under)) >= 1.8, `${run} on ${ground} in ${name}`);
      }
    }
  });
}

test("labels of one point in a corner all find room, inside the picture and apart", () => {
  const area = { left: 10, top: 0, width: 340, height: 220 };
  const head = around([14, 4], 9);
  const wishes = range(4).map(() => ({ width: 110, height: 18, anchors: [[14, 4]], clearance: 13 }));
  const boxes = placeLabels(wishes, [], area, [head]);
  for (const [i, { left, top, width, height }] of boxes.entries()) {
    assert.ok(left >= 10 && top >= 0 && left + width <= 350 && top + height <= 220);
    assert.ok(![head, ...boxes.slice(0, i)].some((other) => overlap(boxes[i], other)));
  }
});
