import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "../src/text/parse.ts";

const tex = String.raw;

/** The pieces as text: tag(children), ⟨inline TeX⟩ and ⟪displayed TeX⟫. */
const sketch = (pieces) =>
  pieces
    .map((piece) => {
      if (typeof piece === "string") return piece;
      if (piece.tag) return `${piece.tag}(${sketch(piece.children)})`;
      const flat = piece.tex.replace(/\s+/g, " ").trim();
      return piece.display ? `⟪${flat}⟫` : `⟨${flat}⟩`;
    })
    .join("");

function reads(name, cases) {
  test(name, () => {
    for (const [text, expected] of cases) {
      assert.equal(sketch(parse(text, false)), expected, text);
      assert.equal(sketch(parse(text.replaceAll("\n", "\r\n"), false)), expected, `with CRLF: ${text}`);
    }
  });
}

for (const [open, close] of [
  ["$$", "$$"],
  ["\\[", "\\]"],
]) {
  reads(
    `no line of ${open}…${close} starts a block`,
    ["- b", "+ b", "> b", "=", "---", "# b", "1. b", "* b *", "~~~ b", "    b"].flatMap((line) => {
      const formula = `⟪a ${line.trim()} c⟫`;
      const lines = [open, "a", line, "c", close];
      return [
        [lines.join("\n"), `p(${formula})`],
        [`So ${open}a\n${line}\nc${close}. Next`, `p(So ${formula}. Next)`],
        [`- item\n  ${lines.join("\n  ")}\n- next`, `ul(li(item\n${formula})li(next))`],
        [`> ${lines.join("\n> ")}`, `blockquote(p(${formula}))`],
        [`1. > ${lines.join("\n   > ")}`, `ol(li(blockquote(p(${formula}))))`],
      ];
    }),
  );
}

reads("an environment needs no dollar signs", [
  ...["align*", "align", "aligned", "equation", "gather*", "cases", "pmatrix"].map((name) => [
    `So\n\\begin{${name}}\na \\\\\n- b_1 * c_2 *\n\\end{${name}}\nholds`,
    `p(So\n⟪\\begin{${name}} a \\\\ - b_1 * c_2 * \\end{${name}}⟫\nholds)`,
  ]),
  [tex`$\begin{pmatrix}a\end{pmatrix}$`, tex`p(⟨\begin{pmatrix}a\end{pmatrix}⟩)`],
  [tex`\begin{proof} $x$ \end{proof}`, tex`p(\begin{proof} ⟨x⟩ \end{proof})`],
  [tex`\newcommand{\x}{x_*}`, tex`p(⟪\newcommand{\x}{x_*}⟫)`],
  ["$$\na\n\n- b\n$$", "p(⟪a - b⟫)"],
  [tex`\[a \\[2pt] b\]`, tex`p(⟪a \\[2pt] b⟫)`],
  [tex`$$a \text{ if $b$}$$`, tex`p(⟪a \text{ if $b$}⟫)`],
]);

reads("emphasis and links go around formulas", [
  ["*Claim: $x^*$ is unique.*", "p(em(Claim: ⟨x^*⟩ is unique.))"],
  [tex`_Claim: \(x_{k}\) and $y_{*}_$ hold_`, "p(em(Claim: ⟨x_{k}⟩ and ⟨y_{*}_⟩ hold))"],
  ["**$x^{**}$ wins**", "p(strong(⟨x^{**}⟩ wins))"],
  ["**Bound.**$x$ and a**$k$**th", "p(strong(Bound.)⟨x⟩ and astrong(⟨k⟩)th)"],
  ["$x^*_k + y^*$ and $a~b~c$", "p(⟨x^*_k + y^*⟩ and ⟨a~b~c⟩)"],
  ["[on $[0,1)$ only](https://example.org)", "p(a(on ⟨[0,1)⟩ only))"],
  ["$f[x](y)$", "p(⟨f[x](y)⟩)"],
  ["## The $k$th *step $x^*$*", "h2(The ⟨k⟩th em(step ⟨x^*⟩))"],
  ["![$x$](https://example.org/a.png)", "p(a([⟨x⟩]))"],
  ["Take $x$, then $a +\nb$.", tex`p(Take ⟨x\text{,}⟩ then ⟨a + b\text{.}⟩)`],
]);

reads("emphasis closes beside Chinese punctuation", [
  ["*注意：*步长很小", "p(em(注意：)步长很小)"],
  ["这是*“斜体”*文字", "p(这是em(“斜体”)文字)"],
  ["**加粗。**其后", "p(strong(加粗。)其后)"],
  ["**注意：**SGD 的*步长$a^*$。*很小", tex`p(strong(注意：)SGD 的em(步长⟨a^*\text{。}⟩)很小)`],
]);

const table = (head, row) => `table(thead(tr(${head}))tbody(tr(${row})))`;

reads("a table keeps a formula's bars, and its own", [
  [`| a | b |\n|-|-|\n${tex`| $\|x\|$ | $|y|$ |`}`, table("th(a)th(b)", tex`td(⟨\|x\|⟩)td(⟨|y|⟩)`)],
  [`$P(a|b)$ | b\n-|-\n${tex`\(\|x\|\) | c \| d`}`, table("th(⟨P(a|b)⟩)th(b)", tex`td(⟨\|x\|⟩)td(c | d)`)],
  ["| price ($) | cost ($) |\n|-|-|\n|$5|$x$|\n\nEnd", `${table("th(price ($))th(cost ($))", "td($5)td(⟨x⟩)")}p(End)`],
  [`| a |\n|-|\n${tex`| $\vert x\vert$ |`}`, table("th(a)", tex`td(⟨\vert x\vert⟩)`)],
]);

reads("prices, code and addresses hold no formula", [
  ["It costs $5 and $10, or $5-$10.", "p(It costs $5 and $10, or $5-$10.)"],
  [tex`\$x\$ and $\$5$`, tex`p($x$ and ⟨\$5⟩)`],
  ["- price ($)\n- cost ($)", "ul(li(price ($))li(cost ($)))"],
  ["Big $$\n\n- and $$", "p(Big $$)ul(li(and $$))"],
  ["`$x$` and `$$` then $$y$$", "p(code($x$) and code($$) then ⟪y⟫)"],
  ["```\n$$\n- a\n```\n$$b$$", "pre($$\n- a)p(⟪b⟫)"],
  ["    $$a$$ $b$", "pre($$a$$ $b$)"],
  ["[a](https://example.org/$a) [b](https://example.org/b$)", "p(a(a) a(b))"],
  ["`[go](set:a=1 + 2)`", "p(code([go](set:a=1 + 2)))"],
]);

reads("entities are read once, and HTML stays text", [
  ["a&nbsp;b &lt;i&gt; &#945; &amp;lt; &#38;lt; R&D &copy &nope;", "p(a\u00a0b <i> α &lt; &lt; R&D &copy &nope;)"],
  ["`&lt;` $a &lt; b$", "p(code(&lt;) ⟨a &lt; b⟩)"],
  ["<script>a</script> <b>$x$</b>", "p(<script>a</script> <b>⟨x⟩</b>)"],
]);

test("a line has formulas and emphasis, but no blocks", () => {
  assert.equal(sketch(parse("- *So $x^*$* is $$a\n- b$$", true)), "- em(So ⟨x^*⟩) is ⟪a - b⟫");
});

test("the longest text is read quickly, whatever it repeats", () => {
  for (const unit of [
    "$a ",
    "$$a\n",
    "\\[",
    "\\(",
    "\\begin{align}",
    "`a``",
    "](set:(",
    "](",
    "$a$",
    "> ",
    "|$a\n|-\n",
  ]) {
    const started = performance.now();
    parse(unit.repeat(20_000 / unit.length), false);
    assert.ok(performance.now() - started < 3000, unit);
  }
});
