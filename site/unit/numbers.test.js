import assert from "node:assert/strict";
import { test } from "node:test";
import { decayStops, logStops, placeOf } from "../src/controls/stops";
import { formatNumber, parseNumber } from "../src/text/numbers";

test("numbers are written for reading", () => {
  const written = [0, 12345, -0.5, 0.123456, 1e-7, 2.5e8 + 0.5, Number.NaN, undefined].map((value) =>
    formatNumber(value),
  );
  assert.deepEqual(written, ["0", "12\u202f345", "−0.5", "0.123", "10⁻⁷", "2.5×10⁸", "–", "–"]);
});

test("numbers are read as people type them, and an ambiguous one is not guessed", () => {
  assert.deepEqual(
    ["0,05", " 5e-2", "−1", "１２", "1,000", "x"].map((text) => parseNumber(text, false)),
    [0.05, 0.05, -1, 12, "1,000", "x"],
  );
  assert.deepEqual(
    ["10 000", "10,000", "1.000"].map((text) => parseNumber(text, true)),
    [10000, 10000, "1.000"],
  );
});

test("a power of ten is read however it is written, and a superscript is never a digit", () => {
  for (const text of ["10^-3", "10⁻³", "10^{-3}", "10^(−3)", "10**-3", "1×10^-3", "0,1 · 10⁻²", "1x10^-3"])
    assert.equal(parseNumber(text, false), 0.001, text);
  assert.deepEqual(
    ["10³", "-10^2", "2²", "10^", "210^2", "1/8", "1/0", "1½"].map((text) => parseNumber(text, true)),
    [1000, -100, "2²", "10^", "210^2", 0.125, "1/0", "1½"],
  );
});

test("a slider's stops rise, are round, and keep their ends", () => {
  for (const stops of [logStops(0.003, 7), logStops(1, 569, true), decayStops]) {
    assert.ok(stops.every((stop, i) => i === 0 || stop > stops[i - 1]));
    assert.ok(stops.every((stop) => stop === Number(stop.toPrecision(3))));
  }
  assert.deepEqual(logStops(1, 4, true), [1, 2, 3, 4]);
  assert.deepEqual(
    [0, 3, 4, 9].map((value) => placeOf([1, 2, 4], value)),
    [0, 1.5, 2, 2],
  );
});
