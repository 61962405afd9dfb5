import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { plainLine, plainTex } from "../src/text/plainTex.ts";
import { statements } from "../src/text/statements.ts";

const tight = (text) => text.replace(/\s/g, "");

test("each theorem reads in plain text as the manual has it", () => {
  const manual = tight(readFileSync("docs/mathematics.md", "utf8").replaceAll("\\*", "*"));
  for (const [id, tex] of Object.entries(statements)) {
    const plain = tight(plainTex(tex)).replace("1/kΣ(j<k)", "(1/k)Σⱼ₌₀..ₖ₋₁");
    assert.ok(manual.includes(`|\`${id}\`|${plain}|`), `${id}: ${plain}`);
  }
  const hypotheses = JSON.parse(readFileSync("site/locales/en/theory.json", "utf8"));
  assert.equal(tight(plainLine(hypotheses["bound.pl-decreasing.if"])), "IffisL-smoothandPL,andαₖ=(2k+1)/(2μ(k+1)²):");
  for (const id of Object.keys(statements)) assert.doesNotMatch(plainLine(hypotheses[`bound.${id}.if`]), /[\\^_$]/);
});
