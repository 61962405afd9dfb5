import assert from "node:assert/strict";
import { test } from "node:test";
import { typeset } from "../src/text/typesetter.ts";

const tex = String.raw;

/** The characters that each formula draws, or its fault. */
const drawn = (...formulas) =>
  typeset(formulas.map((tex) => ({ tex, display: true }))).map(
    ({ html, fault }) => fault ?? html.replace(/<annotation.*/s, "").replace(/<.*?>|\u2061/g, ""),
  );

test("a macro lasts for all formulas of one lesson, and for no other", () => {
  const lesson = [tex`\opt`, tex`\newcommand{\opt}{x^*}`, tex`\def\sq#1{#1^2}\sq y`, tex`\sq z`];
  for (let times = 0; times < 2; times++) assert.deepEqual(drawn(...lesson), ["x∗", "", "y2", "z2"]);
  assert.deepEqual(drawn(tex`\opt`), ["unreadable"]);
  assert.deepEqual(drawn(tex`\def\a{1}\a`, tex`\a`, tex`\renewcommand{\a}{2}\a`, tex`\a`), ["1", "1", "2", "2"]);
  assert.deepEqual(typeset([{ tex: tex`\newcommand{\a}{1} \def\b{2}`, display: false }]), [{ html: "" }]);
});

test("a paper's preamble is understood", () => {
  const preamble = tex`\newcommand{\R}{Q} \newcommand*\norm[1]{\|#1\|} \DeclareMathOperator*{\argmin}{am} \DeclareMathOperator{\tr}{tr}`;
  assert.deepEqual(drawn(preamble, preamble, tex`\R\norm x\label{eq:a}`, tex`\argmin\tr`), ["", "", "Q∥x∥", "amtr"]);
});

test("a tag or a colour stays in its formula", () => {
  const [, after] = typeset([tex`\color{red}a\tag{1}`, tex`\left(b\right)`].map((tex) => ({ tex, display: true })));
  assert.doesNotMatch(after.html, /red|tag/);
});

test("long derivations are typeset, ten to a lesson", () => {
  const line = tex`&\le \E\,\norm{x_k - x^*}^2 - 2\alpha\,\langle g_k,\, x_k\rangle + \dots \iff a \neq b \quad \\`;
  const derivation = tex`\begin{align*}${line.repeat(30)}\end{align*}`;
  const preamble = tex`\newcommand{\E}{\mathbb{E}}\newcommand{\norm}[1]{\left\|#1\right\|}`;
  for (const text of drawn(preamble, ...Array(10).fill(derivation)).slice(1)) assert.equal(text.split("≤").length, 31);
});

test("macros that expand without measure are refused at once", () => {
  const names = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => `\\z${letter}`);
  const chain = (link) => names.slice(1).map((name, i) => link(name, names[i]));
  const doubling = [tex`\def\za#1{#1}`, ...chain((name, last) => tex`\def${name}#1{${last}{#1#1}}`), tex`\zz x`];
  const bombs = [
    [doubling.join("")],
    doubling,
    [tex`\def\za{x}`, ...chain((name, last) => tex`\def${name}{${last}${last}}`), tex`\zz`],
    [tex`\def\za{x}`, ...chain((name, last) => tex`\edef${name}{${last}${last}}`).slice(0, 14)],
    [tex`\def\a{\a}\a`],
    [tex`\def\a#1{${"#1".repeat(4000)}}\a{${"x".repeat(9000)}}`],
    [tex`\def\a{${"x".repeat(5000)}}`, ...Array(2000).fill(tex`\a`)],
    [tex`\begin{alignat}{999999999}a\end{alignat}`],
    [tex`\def\n{999}\begin{alignedat}{\n\n\n}a\end{alignedat}`],
  ];
  for (const formulas of bombs) {
    const started = performance.now();
    const results = drawn(...formulas, "y");
    assert.deepEqual(results.slice(-2), ["tooLarge", "y"], formulas[0].slice(0, 60));
    assert.ok(performance.now() - started < 3000, formulas[0].slice(0, 60));
  }
});
