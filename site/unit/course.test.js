// The built-in course's texts, in every language.
import assert from "node:assert/strict";
import { test } from "node:test";
import katex from "katex";
import { glossaryIn, lessonsIn } from "../../scripts/lessons.ts";
import { wordsIn } from "../src/scene/essays";
import { partsOf, runIdsOf } from "../src/scene/parts";
import { symbolsIn, withTerms } from "../src/text/glossary";
import { languages } from "../src/text/language";
import { formulasIn, parse } from "../src/text/parse";

function textsOf({ heading, text, predict, check, task }) {
  const question = predict ?? check?.check;
  return [heading, text, task?.text, question?.question, question?.options, question?.why].flat().filter(Boolean);
}

const partsIn = (language) =>
  lessonsIn(language).flatMap((lesson) =>
    partsOf(lesson).map((part) => ({ name: `${lesson.id}/${part.id}`, lesson: lesson.id, part, texts: textsOf(part) })),
  );

const termsIn = (pieces) =>
  pieces.flatMap(({ tag, attributes, children = [] }) =>
    tag === "term" ? attributes.ids.split(" ") : termsIn(children),
  );

/** The terms that are used before the part that introduces them, or not in that part. */
function termsOutOfOrder(parts, terms) {
  const firstUses = new Map();
  for (const { name, lesson, texts } of parts) {
    const used = texts.flatMap((text) => termsIn(withTerms(parse(text, false), terms, lesson)));
    for (const id of used) if (!firstUses.has(id)) firstUses.set(id, name);
  }
  return terms.filter(({ id, from }) => firstUses.get(id) !== from).map(({ id }) => `${id}: ${firstUses.get(id)}`);
}

/** What a student knows from school, and what only lays a formula out. */
const notSymbols = new Set(
  "frac tfrac sqrt sum le ge approx pm cdot times infty big Big qquad max log sin cos"
    .split(" ")
    .map((name) => `\\${name}`),
);

const shapeOf = (text) => ({
  blocks: text.split("\n\n").length,
  links: text.match(/\]\(.+?\)/g)?.sort(),
  displayed: text.match(/\$\$.+?\$\$/g)?.map((tex) => tex.replace(/\\text\{.*?\}/g, "")),
});

const english = partsIn("en");

for (const language of Object.keys(languages)) {
  const [parts, terms] = [partsIn(language), glossaryIn(language)];

  test(`in ${language}, each term is first used in the part that introduces it`, () => {
    assert.deepEqual(termsOutOfOrder(parts, terms), []);
  });

  test(`in ${language}, every formula can be typeset, and each of its symbols has a meaning`, () => {
    const unknown = parts.flatMap(({ name, lesson, texts }) =>
      formulasIn(texts.flatMap((text) => parse(text, false))).flatMap(({ tex }) => {
        katex.renderToString(tex, { strict: false });
        return symbolsIn(tex, terms, lesson).flatMap(([symbol, term]) =>
          term || notSymbols.has(symbol) ? [] : `${name}: ${symbol}`,
        );
      }),
    );
    assert.deepEqual(unknown, []);
    for (const { tex } of formulasIn(terms.flatMap(({ name, meaning }) => parse(`${name} ${meaning}`, true))))
      katex.renderToString(tex, { strict: false });
  });

  test(`in ${language}, each part has the English paragraphs, links and formulas`, () => {
    for (const [i, { name, texts }] of parts.entries())
      assert.deepEqual(texts.map(shapeOf), english[i].texts.map(shapeOf), name);
  });
}

test("a term that comes before its introduction is found", () => {
  const early = english.with(0, { ...english[0], texts: [...english[0].texts, "An epoch, at a step of $\\alpha$."] });
  assert.deepEqual(termsOutOfOrder(early, glossaryIn("en")), ["step-size: start/guess", "epoch: start/guess"]);
});

test("a part has a heading, at most 90 words and two sliders, and names only the runs that it draws", () => {
  const faults = english.flatMap(
    ({ name, part: { heading, text = "", controls = [], hide = [], scene, check, task } }) => {
      const named = Array.from(text.matchAll(/\(run:(\d+)\)/g), ([, id]) => Number(id));
      const ids = runIdsOf(scene);
      const checks = {
        heading: heading || check || task,
        words: wordsIn(text.replace(/\]\(.+?\)/g, "")) <= 90,
        sliders: controls.length <= 2,
        runs: named.every((id) => ids.includes(id) && !hide.includes(id)),
      };
      return Object.keys(checks).flatMap((what) => (checks[what] ? [] : `${name}: ${what}`));
    },
  );
  assert.deepEqual(faults, []);
});
