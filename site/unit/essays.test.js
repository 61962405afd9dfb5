// Lessons of format 1 become parts, and lose nothing on the way.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { withParts } from "../src/scene/essays";
import { upgradedCourse } from "../src/scene/migrations";
import { partsOf } from "../src/scene/parts";
import { sceneWith, seeded } from "./fakes.js";

const lessonWith = (more) => ({ id: "a", title: "Title", variants: [{ id: "main", scene: sceneWith() }], ...more });
const paragraph = (words, word = "word") => `A ${`${word} `.repeat(words - 1).trim()}.`;
const textsOf = (lesson) => withParts(lesson).parts.map(({ text }) => text);

test("the released course keeps its words, sliders, prediction and check", () => {
  const released = JSON.parse(readFileSync("sim/testdata/released/v1.course.json", "utf8"));
  const [before, after] = [released.lessons[1], upgradedCourse(released).lessons[1]];
  const parts = partsOf(after);
  const squeezed = (texts) =>
    texts
      .map((text) => text?.en ?? text ?? "")
      .join("")
      .replace(/\s/g, "");
  const written = parts.filter(({ text }) => text !== undefined);
  assert.equal(squeezed(written.flatMap(({ heading, text }) => [heading, text])), squeezed([before.lead, before.body]));
  assert.deepEqual(parts[0].controls, before.variants[0].controls);
  assert.deepEqual(
    parts.flatMap(({ predict }) => predict ?? []),
    [before.predict],
  );
  assert.deepEqual(
    parts.slice(-2).map(({ check, task }) => check?.key ?? task.id),
    ["linear-scaling/1", "floor"],
  );
  assert.equal(withParts(after), after);
});

test("a body is cut at its headings and after about 90 words, but never inside a block or before a formula", () => {
  const [formula, code] = ["$$\na\n\n+ b\n$$", "```\nx\n\ny\n```"];
  const body = [paragraph(60), paragraph(89), formula, "## Second", code, "See [it][a].", "[a]: https://example.org"];
  assert.deepEqual(
    withParts(lessonWith({ lead: "The point.", body: body.join("\n\n") })).parts.map(({ heading, text }) => [
      heading,
      text,
    ]),
    [
      ["The point.", [body[0], body[6]].join("\n\n")],
      [undefined, [body[1], formula, body[6]].join("\n\n")],
      ["Second", [code, body[5], body[6]].join("\n\n")],
    ],
  );
});

test("every language keeps all its paragraphs, in order, in the same number of parts", () => {
  const below = seeded(1);
  for (let round = 0; round < 50; round++) {
    const bodyOf = (code) =>
      Array.from({ length: 1 + below(30) }, (_, i) => paragraph(2 + below(120), code + i)).join("\n\n");
    const body = { en: bodyOf("en"), ru: bodyOf("ru") };
    const texts = textsOf(lessonWith({ body }));
    for (const code of ["en", "ru"]) assert.equal(texts.map((text) => text[code]).join("\n\n"), body[code]);
    assert.ok(texts.length <= 12 && texts.every(({ en, ru }) => en && ru));
  }
});

test("a shared body is read once, and one that no variant showed is kept too", () => {
  const variant = (id, body) => ({ id, name: id, scene: sceneWith(), body });
  const parts = (...variants) =>
    withParts(lessonWith({ body: "Shared", variants })).parts.map(({ variant, text }) => `${variant} ${text}`);
  assert.deepEqual(parts(variant("a", "Own"), variant("b"), variant("c")), ["a Own", "b Shared", "c "]);
  assert.deepEqual(parts(variant("a", "Own")), ["a Own", "a Shared"]);
});

test("a question keeps the panel that it asked about", () => {
  const scene = sceneWith({ view: { panels: [{ kind: "chart" }, { kind: "wells", below: true }] } });
  const question = { question: "?", options: ["a", "b"], answer: 0, panel: 1 };
  const lesson = lessonWith({
    variants: [{ id: "main", scene }],
    predict: { ...question, changes: { steps: 20 } },
    checks: [question],
  });
  const [, predict, check] = partsOf(withParts(lesson));
  assert.deepEqual([predict.views, predict.outcome.steps, check.views, check.scene], [[1], 20, [1], scene]);
});
