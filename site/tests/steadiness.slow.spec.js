import { readFileSync } from "node:fs";
import { bowl, expect, fixtures, inkAt, open, released, run, sceneOf, settled, show, test } from "./lab.js";

test("released links open whole, and reach the same numbers", async ({ page }) => {
  for (const { scene: file, link, finals } of fixtures) {
    const saved = JSON.parse(readFileSync(`${released}/${file}`, "utf8"));
    await open(page, link);
    await expect.poll(() => sceneOf(page)).toMatchObject(saved);
    const { runs } = await run(page, await sceneOf(page));
    expect(runs.map((one) => one.finals).flat(2)).toEqual(finals.flat(2).map((value) => expect.closeTo(value, 9)));
  }
});

const curves = (page) => page.locator(".mean").evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));

const deaths = {
  throws: () =>
    void setTimeout(() => {
      throw new Error("broken");
    }),
  "runs out of memory": () => {
    // The engine cannot make its next reply.
    self.postMessage = new Proxy(self.postMessage, {
      apply(send, _, [reply, options]) {
        if (reply.kind === "crash") return send(reply, options);
        throw new RangeError("Out of memory");
      },
    });
  },
};

for (const [how, die] of Object.entries(deaths)) {
  test(`a worker that ${how} is replaced, with a message and the same results`, async ({ context }) => {
    // A page of its own, on which errors are expected.
    const page = await context.newPage();
    await open(page, "lesson=line-fit");
    const scene = bowl(1, { steps: 20_000, repeats: 3000, runs: [{ step: { size: 0.001 }, batch: 2 }] });
    await show(page, scene);
    const whole = await curves(page);
    await show(page, bowl(1));
    await page.evaluate((value) => window.sgdlab.show(value), scene);
    await Promise.all(page.workers().map((worker) => worker.evaluate(die)));
    await expect(page.getByRole("alert")).toContainText("was replaced");
    await settled(page);
    expect(await curves(page)).toEqual(whole);
  });
}

test("a worker that falls silent is replaced too", async ({ page }) => {
  await page.clock.install();
  await open(page, "lesson=line-fit");
  await Promise.all(page.workers().map((worker) => worker.evaluate(() => void setTimeout(() => self.close()))));
  const result = run(page, bowl(1, { steps: 1 }));
  await expect(async () => {
    await page.clock.runFor(20_000);
    await expect(page.getByRole("alert")).toContainText("was replaced", { timeout: 200 });
  }).toPass();
  expect((await result).runs[0].finals).toEqual([[expect.closeTo(2), expect.closeTo(1)]]);
});

test("a worker that has grown is replaced at the next problem, and finishes its work first", async ({ page }) => {
  await open(page, "lesson=narrow-wide");
  await show(page, { ...(await sceneOf(page)), repeats: 2000 });
  const grown = page.workers();
  const long = run(page, { ...(await sceneOf(page)), steps: 5000 });
  await page.waitForTimeout(200);
  await show(page, bowl(1));
  const before = await long;
  expect(before.runs[2].finals).toHaveLength(2000);
  await expect.poll(() => grown.every((worker) => page.workers().includes(worker))).toBe(false);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a stage that is lost is replaced, with a message", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await show(page, bowl(1, { steps: 1 }));
  await page
    .locator("canvas")
    .evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await expect(page.getByRole("alert")).toContainText("restarted");
  await expect(page.locator("canvas")).toHaveCount(1);
  await expect(page.locator(".trail")).toHaveCount(0);
  await expect.poll(() => inkAt(page, [2, 1], 0)).toBeGreaterThan(80);
});
