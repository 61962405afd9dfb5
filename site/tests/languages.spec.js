import { readdirSync, readFileSync } from "node:fs";
import katex from "katex";
import { lessonsIn } from "../../scripts/lessons.ts";
import { button, expect, open, saved, sceneOf, test } from "./lab.js";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const catalogue = (code) =>
  Object.assign({}, ...readdirSync(`site/locales/${code}`).map((file) => read(`site/locales/${code}/${file}`)));
const english = { ...catalogue("en"), ...read("sim/message/en.json") };

const formulasOf = (text) => text.match(/\$\$.+?\$\$|\$.+?\$/g) ?? [];
const shapeOf = (text) => ({
  placeholders: [...new Set(text.replace(/\$.+?\$/g, "").match(/\{\w+\}/g))].sort(),
  lines: text.split("\n").length,
  actions: text.match(/\(set:.+?\)/g),
  displayed: formulasOf(text).filter((tex) => tex.startsWith("$$") && !tex.includes("\\text")),
});

for (const code of ["ru", "zh"]) {
  test(`${code} has every message, with the same placeholders, lines and formulas`, () => {
    const translated = catalogue(code);
    expect(Object.keys(translated).sort()).toEqual(Object.keys(english).sort());
    for (const [key, text] of Object.entries(translated)) {
      expect(shapeOf(text), key).toEqual(shapeOf(english[key]));
      for (const tex of formulasOf(text)) katex.renderToString(tex.replace(/^\$+|\$+$/g, ""), { strict: false });
    }
  });
}

test("every key that the code names is in the catalogue", () => {
  const groups = [...new Set(Object.keys(english).map((key) => key.split(".")[0]))].filter(
    (group) => group !== "problem",
  );
  const patterns = {
    "site/src": /(?:\bt\(|key: )"(\w+\.[\w.-]+)"/g,
    sim: new RegExp(`(?:New|Refuse|fail)\\("((?:problem|${groups.join("|")})\\.\\w+)"`, "g"),
  };
  for (const [folder, pattern] of Object.entries(patterns)) {
    const sources = readdirSync(folder, { recursive: true }).filter((name) => /\.(tsx?|go)$/.test(name));
    const keys = sources.flatMap((name) =>
      Array.from(readFileSync(`${folder}/${name}`, "utf8").matchAll(pattern), (match) => match[1]),
    );
    expect(keys.length).toBeGreaterThan(20);
    expect(keys.filter((key) => !(key in english))).toEqual([]);
  }
});

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru-RU" });

  test("the page, its errors and its exports are Russian, until the switch says otherwise", async ({ page }) => {
    const [ru, zh] = [catalogue("ru"), catalogue("zh")];
    await open(page, "lesson=line-fit");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(
      lessonsIn("ru").find(({ id }) => id === "line-fit").title,
    );
    const step = page.getByRole("textbox", { name: ru["field.size"] });
    await step.fill("0,05");
    await step.press("Enter");
    await expect.poll(async () => (await sceneOf(page)).runs[0].step.size).toBe(0.05);
    await step.fill("-1");
    await step.press("Enter");
    await expect(page.getByRole("alert")).toHaveText(/^Шаг α в запуске 1: .+[а-я]{4}/);

    await page.getByRole("combobox", { name: ru["page.language"] }).selectOption("zh");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect.poll(() => page.url()).toContain("lang=zh");
    await button(page, zh["export.title"]).click();
    expect(readFileSync(await saved(page, "SVG"), "utf8")).toContain(zh["axis.slope"]);
  });
});

test("a chosen language is kept for later visits, and a link's own wins without replacing it", {
  tag: "@slow",
}, async ({ page, site }) => {
  await page.goto(`${site}/#lesson=unbiased&explore=1`);
  await page.getByRole("combobox", { name: "Language" }).selectOption("ru");
  for (const [fragment, expected] of [
    ["", "ru"],
    ["lesson=unbiased&lang=zh", "zh-Hans"],
    ["lesson=unbiased&embed=1&lang=en", "en"],
    ["lesson=line-fit", "ru"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${site}/#${fragment}`);
    await expect(page.locator("main")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", expected);
  }
});
