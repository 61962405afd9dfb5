import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "../src/text/parse.ts";
import { changesOf } from "../src/text/settings.ts";

test("a set: link changes what it says", () => {
  for (const [address, expected] of [
    ["runs[0].batch=8", { "runs[0].batch": 8 }],
    ["runs[0].step.size=0.02&runs[1].batch=full", { "runs[0].step.size": 0.02, "runs[1].batch": "full" }],
    ["problem.terms[0]=x^2+x", { "problem.terms[0]": "x^2+x" }],
    ["problem.terms[0] = (x - 1)^2 + 2*x*y & steps = 1e+3", { "problem.terms[0]": "(x - 1)^2 + 2*x*y", steps: 1000 }],
    ["a=exp(-abs(sin(cos((x)))))", { a: "exp(-abs(sin(cos((x)))))" }],
    [String.raw`a=\frac{x}{2}+|x|&b=\(x\)`, { a: String.raw`\frac{x}{2}+|x|`, b: "(x)" }],
    ['start=[1, 2]&problem.terms=["x^2 + x", "(x-1)^2"]', { start: [1, 2], "problem.terms": ["x^2 + x", "(x-1)^2"] }],
    ["rule=x = x - alpha*g", { rule: "x = x - alpha*g" }],
    ["name=R&D at 50%, or 10%de&b=1&", { name: "R&D at 50%, or 10%de", b: 1 }],
    ['name="a&b=c :)"&b=null', { name: "a&b=c :)", b: null }],
    ["runs%5B0%5D.name=a%20%2B%26b%3D%CE%B1%25", { "runs[0].name": "a +&b=α%" }],
    ["a=1&amp;b=2", { a: 1, b: 2 }],
    ['a=1 "a title"', { a: 1 }],
  ]) {
    const [, , link, after] = parse(`*So* [go](set:${address}) (or [not](set:b=$1$))`, true);
    const changes = changesOf(link.attributes.href.slice(4));
    assert.deepEqual(Object.fromEntries(changes.map(({ path, value }) => [path, value])), expected, address);
    assert.equal(after, " (or ", address);
  }
});
