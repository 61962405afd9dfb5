import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import {
  asLecturer,
  bowl,
  button,
  expect,
  field,
  open,
  saved,
  sceneOf,
  settled,
  show,
  singleFile,
  test,
  type,
} from "./lab.js";

const box = (scope, name) => scope.getByRole("textbox", { name, exact: true });
const title = (page) => page.getByRole("heading", { level: 1 });

test("a lesson is written without JSON, survives a reload, and saves as a course of its own", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await asLecturer(page, "Write a lesson from this scene");
  const editor = page.locator(".editor");
  await box(editor, "Title").fill("Steps and batches");
  await box(editor, "Text").fill("The floor is **about** $\\alpha/b$.");
  await expect(title(page)).toHaveText("Steps and batches");
  await expect(page.locator("article .katex")).toHaveCount(1);
  await expect(page.locator("article")).toContainText("Not by SGD Lab");
  await box(editor, "Author, as students see it").fill("The lecturer");
  await expect(page.locator(".provenance")).toHaveText("By The lecturer");

  await editor.getByRole("combobox", { name: "Add a slider" }).first().selectOption("runs[0].batch");
  await editor.getByRole("checkbox", { name: "keeps its ratio" }).check();
  await editor.getByRole("combobox", { name: "Picture", exact: true }).selectOption("2");
  await expect(page.locator(".pictures > :visible")).toHaveAttribute("data-kind", "chart");
  await button(editor, "Add a part").click();
  await expect(page.locator(".where")).toHaveText("2 of 2");
  await box(editor, "Heading that states the point").fill("Half the batch");
  await expect(page.locator("article > h2")).toHaveText("Half the batch");
  await button(editor, "Add a prediction").click();
  await expect(editor.locator(".unfinished")).toContainText("Part 2 › Prediction › Question must not be blank");
  for (const [name, text] of Object.entries({ Question: "And then?", "Option 1": "Same", "Option 2": "Lower" }))
    await box(editor, name).fill(text);
  await button(editor, "Record what changes").click();
  await expect(button(editor, "That is the change")).toBeVisible();
  await page.locator(".lesson-controls").getByRole("slider").press("Home");
  await button(editor, "That is the change").click();
  await expect(editor).toContainText("Step size α of run 1 → 0.5; Batch size b of run 1 → 1");
  await button(editor, "Add a task").click();
  await box(editor, "What to do").fill("Settle down.");
  await box(editor, "At most").fill("10");
  await expect(editor).toContainText("The opening settings meet this goal already");
  await box(editor, "At most").blur();
  await box(editor, "At most").fill("");
  await box(editor, "At most").pressSequentially("10^-x");
  await expect(editor).toContainText("This is not a number. Write it as 0.001, 1e-3 or 10^-3. Until then it stays 10.");
  await box(editor, "At most").fill("2×10^-3");
  await box(editor, "Text").fill(
    "[a](set:runs[3].batch=2) [b](set:runs[0].batch=0) [c](set:runs[0].batch=2) [d](#lesson=gone)",
  );
  await expect(editor.locator(".unfinished .mistake")).toHaveText([
    /runs\[3\].+must name a setting/,
    /batch=0/,
    /no such lesson/,
  ]);
  await box(editor, "At most").fill("0,002");
  await page.reload();
  await settled(page);
  for (const name of ["Show the answer", "Next"]) await button(page, name).click();
  await expect(page.locator(".task-card")).toContainText("Settle down.Goal: mean gap ≤ 0.002");

  await asLecturer(page, "Arrange and save");
  await page.getByRole("combobox", { name: "Add a built-in lesson" }).selectOption("unbiased");
  const course = JSON.parse(readFileSync(await saved(page, "Save the course file", page.getByRole("dialog")), "utf8"));
  expect(course.lessons).toMatchObject([
    { parts: [{ show: [{ kind: "chart", y: "gap" }] }, { heading: { en: "Half the batch" } }] },
    "unbiased",
  ]);
  await page.goto(pathToFileURL(await saved(page, "Save as one HTML file", page.getByRole("dialog"))).href);
  await settled(page);
  await expect(page.getByRole("combobox", { name: "Lesson" }).locator("option")).toHaveText([/Steps and/, /./]);
  await button(page, "Next").click();
  await button(page, "Same").click();
  await expect.poll(async () => (await sceneOf(page)).runs[0]).toMatchObject({ batch: 1, step: { size: 0.5 } });
  await page.keyboard.press("f");
  await expect
    .poll(() => page.keyboard.press("PageDown").then(async () => (await sceneOf(page)).lesson))
    .toBe("unbiased");
});

test("a copy of a built-in lesson is edited, and travels in a link and an embed", async ({ page, browser }) => {
  await open(page, "lesson=momentum/noise");
  await asLecturer(page, "Edit a copy");
  await box(page.locator(".editor"), "Title").fill("Heavy ball");
  await page.locator(".part-list").getByRole("button", { name: "5. Momentum does not" }).click();
  await expect(page.locator(".where")).toHaveText("5 of 7");
  await settled(page);
  await button(page, "More").click();
  await button(page, "Share").click();
  await page.getByRole("textbox", { name: "enter its address" }).fill("example.org");
  const fragment = (await box(page, "Link").inputValue()).split("#")[1];

  const reader = await browser.newPage({ reducedMotion: "reduce" });
  await open(reader, fragment);
  await expect(title(reader)).toHaveText("Heavy ball");
  await expect(reader.locator(".where")).toHaveText("5 of 7");
  await button(reader, "Explore").click();
  await button(reader, "All settings").click();
  await expect(button(reader, "Noise dominates")).toHaveAttribute("aria-pressed", "true");
  await type(reader, field(reader, "Momentum β"), "0.5");
  await reader.reload();
  await settled(reader);
  await expect(field(reader, "Momentum β")).toHaveValue("0.5");
  await button(reader, "Reset lesson").click();
  await expect(field(reader, "Momentum β")).toHaveValue("0.9");
  await reader.goto("about:blank");
  await reader.goto(`${singleFile}#${fragment}&embed=1`);
  await expect(reader.locator("main")).toContainText("Not by SGD Lab");
  await reader.close();
});

test("a stranger's text runs nothing and loads nothing, and broken TeX breaks nothing else", async ({
  page,
  serve,
}) => {
  const asked = [];
  const origin = await serve((request, response) => response.end(String(asked.push(request.url))));
  const body = String.raw`<script>window.ran = 1</script> <img src="${origin}/a" onerror="window.ran = 1">

![picture](${origin}/b) [go](javascript:window.ran=1) [web](${origin}/c) $\href{${origin}/d}{x}$ $\includegraphics{${origin}/e}$

It costs $5 and $10. $\frac{1$ and then $x^*_k + y^*$. **加粗。**其后 [Halve it](set:runs[0].step.size=0.25)`;
  await open(page, "lesson=unbiased");
  await show(page, bowl(0.5, { lesson: { title: { zh: "<b>标题</b>" }, lead: `<iframe src="${origin}/f">`, body } }));
  await expect(title(page)).toHaveText("<b>标题</b>");
  const article = page.locator("article");
  await expect(article).toContainText("<script>window.ran = 1</script>");
  await expect(article).toContainText("It costs $5 and $10.");
  await expect(article.locator(".broken-tex")).toHaveText(String.raw`\frac{1`);
  await expect(article.locator("strong")).toHaveText("加粗。");
  await expect(article.locator("a")).toHaveText(["[picture]", "web"]);
  await expect(page.locator("main").locator("img, iframe, script, em")).toHaveCount(0);
  await button(page, "Halve it").click();
  await expect
    .poll(() => sceneOf(page))
    .toMatchObject({ runs: [{ step: { size: 0.25 } }], lesson: { parts: [{ text: body }] } });
  expect([asked, await page.evaluate(() => window.ran)]).toEqual([[], undefined]);
  await expect(show(page, bowl(0.5, { lesson: { title: "A", bodi: "" } }))).rejects.toThrow(
    "lesson.bodi is not a known",
  );
});

test("a lesson's macros hold in all its texts and in no other lesson, and every alphabet has its font", async ({
  page,
}) => {
  const scene = {
    version: 1,
    problem: { kind: "formula", terms: ["x^2"] },
    start: [1],
    steps: 10,
    runs: [{ step: { size: 0.1 }, batch: "full" }],
  };
  const lesson = {
    title: "Macros",
    lead: String.raw`*Claim: $\opt$ is unique.*`,
    body: String.raw`$\newcommand{\opt}{x^*}$ $\mathscr F \mathfrak g \mathsf T \mathtt x \mathit{f}$ a&nbsp;&lt;
[Tilt it](set:problem.terms[0]=x^2 + x)`,
    checks: [
      { question: String.raw`$\opt$?`, options: [String.raw`$\opt$`, "No"], answer: 0, why: String.raw`$\opt$` },
    ],
    tasks: [{ id: "a", text: String.raw`Find $\opt$.`, written: true }],
  };
  await open(page, "lesson=unbiased");
  await show(page, { ...scene, lesson });
  await page.locator("article .question button").first().click();
  await expect(page.locator(".katex-html", { hasText: "x∗" })).toHaveCount(5);
  await expect(page.locator("article")).toContainText("a\u00a0<");
  const fonts = () => [...document.fonts].flatMap((face) => (face.status === "loaded" ? face.family : []));
  await expect
    .poll(() => page.evaluate(fonts))
    .toEqual(expect.arrayContaining(["Script", "Fraktur", "SansSerif", "Typewriter"].map((name) => `KaTeX_${name}`)));
  await button(page, "Tilt it").click();
  await expect.poll(async () => (await sceneOf(page)).problem.terms).toEqual(["x^2 + x"]);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Macros");

  await show(page, { ...scene, lesson: { title: "Other", lead: lesson.lead, body: String.raw`$\def\a{\a}\a$` } });
  await expect(page.locator("h2 .broken-tex")).toHaveText(String.raw`\opt`);
  await expect(page.locator("article")).toContainText("macros expand to too much");
});

test("lessons gather in one course, and the editor outlasts a reload", async ({ page }) => {
  await open(page, "lesson=unbiased");
  await asLecturer(page, "Write a lesson from this scene");
  await expect(page).toHaveURL(/lesson=course-/);
  await page.reload();
  await expect(page.locator(".editor")).toBeVisible();
  await open(page, "lesson=adam");
  await expect(title(page)).toHaveText("Adam");
  await asLecturer(page, "Edit a copy");
  await expect(page.locator(".masthead nav option")).toHaveText(["1. A new lesson", "2. Adam"]);
});
