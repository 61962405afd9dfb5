import { deflateSync } from "node:zlib";
import { bowl, button, expect, open, run, sceneOf, settled, singleFile, test } from "./lab.js";

const linkTo = (json) => `scene=1.${deflateSync(json, { level: 9 }).toString("base64url")}`;

test("a script gets 10,000 finals of 200 features from the workers that it began with", async ({ page }) => {
  await open(page, "lesson=unbiased");
  const sizes = await page.evaluate(async () => {
    const { runs } = await window.sgdlab.run({
      version: 1,
      problem: { kind: "least-squares", data: { generator: "linear", features: 200, n: 300 } },
      start: new Array(200).fill(0),
      steps: 1,
      repeats: 10_000,
      runs: [{ step: { size: 0.001 }, batch: 1 }],
    });
    return [runs[0].finals.length, runs[0].finals.at(-1).length];
  });
  expect(sizes).toEqual([10_000, 200]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a link that unpacks to millions of items is refused before it is parsed, and a large table opens", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.longestParsed = 0;
    JSON.parse = new Proxy(JSON.parse, {
      apply(parse, _, [text]) {
        window.longestParsed = Math.max(window.longestParsed, text.length);
        return parse(text);
      },
    });
  });
  await open(page, linkTo(JSON.stringify(bowl(1)).replace("[4,2]", `[${"0,".repeat(14e6)}0]`)));
  await expect(page.getByRole("alert")).toContainText(/too large.+items in a list.+front page/);
  expect(await page.evaluate(() => window.longestParsed)).toBeLessThan(1e6);

  const data = { x: new Array(300_000).fill([1, 0]), y: new Array(300_000).fill(2) };
  await open(page, linkTo(JSON.stringify(bowl(1, { problem: { kind: "least-squares", data } }))));
  await expect.poll(() => page.evaluate(() => window.sgdlab.scene().problem.data?.y?.length)).toBe(300_000);
});

test("a link that was saved with a row of totals opens without it", async ({ page }) => {
  const csv = "a,name,b,y\n2,p,1,3\n5,q,0,4\n1,r,2,1\n8,Total,3,8";
  await open(page, linkTo(JSON.stringify(bowl(0.01, { problem: { kind: "least-squares", data: { csv } } }))));
  await expect(page.getByRole("alert")).toContainText("Row 5 of the data sums up other rows");
  expect((await sceneOf(page)).problem.data).toMatchObject({ csv, dropRows: true });
});

test("Stop ends a long computation, says how far it came, and the page goes on", async ({ page }) => {
  await open(page, "lesson=unbiased");
  const long = bowl(1, { steps: 100_000, repeats: 20_000, runs: [{ step: { size: 0.001 }, batch: 20 }] });
  await page.evaluate((scene) => window.sgdlab.show(scene), {
    ...long,
    view: { panels: [{ kind: "chart" }, { kind: "step-map" }] },
  });
  await button(page, "Stop").click();
  await expect(page.locator(".status")).toContainText(/Stopped after [1-9][\d\s]* of 20.000 repeats/);
  await expect(page.locator(".mean")).toHaveCount(1);
  await settled(page);
  await expect(page.locator(".cells rect")).toHaveCount(0);

  await button(page, "Compute it all").click();
  await button(page, "Stop").click();
  await page.evaluate((scene) => window.sgdlab.show(scene), bowl(1));
  await settled(page);
  await expect(page.locator(".status")).not.toContainText("Stopped");
  expect((await run(page, bowl(1, { steps: 1 }))).runs[0].finals).toEqual([[expect.closeTo(2), expect.closeTo(1)]]);
});

test("About has the credits and the licences, in the single file and on the site", async ({ page, site }) => {
  const named = ["Go 1.", "gonum", "ebiten/v2", "preact", "katex", "KaTeX fonts", "d3-scale", "mediabunny", "brotli"];
  for (const address of [singleFile, site]) {
    await page.goto(address);
    for (const name of ["More", "About"]) await button(page, name).click();
    const dialog = page.getByRole("dialog");
    await expect(dialog).toContainText(/Wolberg.+Tibshirani/);
    for (const name of named) await expect(dialog.locator("summary", { hasText: name }).first()).toBeVisible();
    await dialog.getByText("KaTeX fonts").click();
    await expect(dialog.getByText("SIL OPEN FONT LICENSE Version 1.1")).toBeVisible();
  }
  expect(await (await page.request.get(`${site}/NOTICES.txt`)).text()).toMatch(/Wolberg.+reveal\.js/s);
});
