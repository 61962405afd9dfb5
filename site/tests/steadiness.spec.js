import { readdirSync, readFileSync } from "node:fs";
import { bowl, expect, inkAt, open, run, sceneOf, settled, show, test } from "./lab.js";

const released = "sim/testdata/released";
const fixtures = readdirSync(released)
  .filter((name) => name.endsWith(".expected.json"))
  .map((name) => JSON.parse(readFileSync(`${released}/${name}`, "utf8")));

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
  await Promise.all(page.workers().map((worker) => worker.evaluate(() => void setTimeout(close))));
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

/** Puts a seeded generator into the page. */
const seedPage = (page, seed) =>
  page.evaluate((state) => {
    window.below = (count) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return Math.floor((state / 2 ** 32) * count);
    };
  }, seed);

test("a mutated link opens its own scene or says that it is damaged, and nothing else", async ({ page }) => {
  await open(page, "lesson=unbiased");
  await seedPage(page, 1);
  const outcomes = await page.evaluate(
    async (links) => {
      const seen = new Set();
      for (let i = 0; i < 150; i++) {
        const link = links[i % links.length];
        const at = 6 + below(link.indexOf("&") - 6);
        const junk = ["", "A", "-", "%", ".", "=", "é", "\u0000", link.slice(at - 5, at)][below(9)];
        await window.sgdlab.show({ ...window.sgdlab.scene(), lesson: "marker" });
        location.replace(`#${link.slice(0, at)}${junk}${below(4) ? link.slice(at + below(2)) : ""}&n=${i}`);
        while (window.sgdlab.scene().lesson === "marker") await new Promise((resolve) => setTimeout(resolve, 5));
        await new Promise((resolve) => setTimeout(resolve));
        const { lesson, seed } = window.sgdlab.scene();
        seen.add(
          lesson
            ? `${lesson}: ${/damaged|newer/.test(document.querySelector("[role=alert]")?.textContent)}`
            : `seed ${seed}`,
        );
      }
      return [...seen];
    },
    fixtures.map(({ link }) => link),
  );
  expect(outcomes).toContain("narrow-wide: true");
  expect(outcomes.filter((outcome) => !["narrow-wide: true", "seed 2026"].includes(outcome))).toEqual([]);
});

/** Works a number of controls at random, faster than any hand, and returns whatever NaN it saw. */
async function monkeyAround(count) {
  const pick = (items) => items[below(items.length)];
  const typed = [
    "0",
    "1",
    "2",
    "7",
    "0,3",
    "1e-3",
    "40",
    "-1",
    "1e9",
    "1e-200",
    "abc",
    "",
    "full",
    "x^2",
    "ln(x)+y",
    "1/x",
    "exp(x^2)",
  ];
  const fire = (element, ...types) => types.map((type) => element.dispatchEvent(new Event(type, { bubbles: true })));
  for (let done = 0; done < count; done++) {
    const control = pick([
      ...document.querySelectorAll(
        "main :is(button, input, select, .surface), .workbench :is(button, input, select), nav select",
      ),
    ]);
    if (control.matches("select")) {
      control.value = pick([...control.options].filter((option) => !option.disabled)).value;
      fire(control, "change");
    } else if (control.matches("[type=range]")) {
      // The largest sizes are only slow.
      control.value = (Number(control.max) * below(70)) / 100;
      fire(control, "input");
    } else if (control.matches("[type=text]")) {
      control.value = pick(typed);
      fire(control, "input");
      await Promise.resolve();
      fire(control, "change", "blur", "focusout");
    } else if (control.matches(".surface, .start")) {
      control.dispatchEvent(
        new KeyboardEvent("keydown", { key: pick(["ArrowLeft", "ArrowUp", "+", "-", "0"]), bubbles: true }),
      );
    } else {
      control.click();
    }
    await new Promise((resolve) => setTimeout(resolve, below(12)));
    document.querySelector("dialog")?.close();
    const found =
      done % 5 === 0 &&
      /.{0,150}(NaN|Infinity|undefined|engine failed).{0,30}/.exec(document.querySelector("#app").innerHTML);
    if (found) return `${found[0]} in ${JSON.stringify(window.sgdlab.scene()).slice(0, 1500)}`;
  }
  return null;
}

test("3,000 random actions leave no error, NaN or stale result", async ({ page, context }) => {
  test.setTimeout(900_000);
  await open(page, "lesson=line-fit");
  await page.keyboard.press("a");
  await seedPage(page, Number(process.env.MONKEY_SEED ?? 1));
  const witness = await context.newPage();
  await open(witness, "lesson=unbiased");
  await witness.keyboard.press("a");
  const results = (target) =>
    target.locator(".spoken, .legend ul strong, .constants, .card .outcome, .rise").allTextContents();

  for (let round = 0; round < 20; round++) {
    await page.bringToFront();
    expect(await page.evaluate(monkeyAround, 150)).toBeNull();
    // What is on screen must be what a page that went through none of this shows for the same scene.
    await settled(page);
    await witness.bringToFront();
    await show(witness, await sceneOf(page));
    await expect(async () => expect(await results(page)).toEqual(await results(witness))).toPass({ timeout: 20_000 });
  }
});
