// The lessons, the offline file and an embed in Chromium, Firefox and WebKit.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import sirv from "sirv";
import { handInOf } from "../../site/tests/classroom.js";
import { colours, countPixels } from "../../site/tests/lab.js";
import { lessonNames } from "../lessons.ts";
import { drivers } from "./drivers.ts";

async function serve(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await new Promise((resolve) => server.once("listening", resolve));
  after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const site = await serve(sirv("dist/site"));
const host = await serve((_, response) =>
  response
    .setHeader("content-type", "text/html")
    .end(`<script>heard = []; onmessage = ({ data }) => heard.push(data.type)</script>
    <iframe src="${site}/#lesson=line-fit&embed=1&theme=light&panels=stage&controls=none" sandbox="allow-scripts" width="900" height="560"></iframe>`),
);

async function until(what, condition) {
  for (const deadline = Date.now() + 120_000; !(await condition()); await sleep(200))
    assert.ok(Date.now() < deadline, what);
}

/** How many pixels have the colour of one of the first three runs. */
async function ink(driver, name) {
  const bytes = Buffer.from(await driver.screenshot());
  mkdirSync("test-results/browsers", { recursive: true });
  writeFileSync(`test-results/browsers/${name.replace("/", "-")}.png`, bytes);
  const picture = PNG.sync.read(bytes);
  return colours.reduce((sum, colour) => sum + countPixels(picture, colour, 29), 0);
}

const released = readdirSync("sim/testdata/released").filter((name) => name.endsWith(".scene.json"));
// Long chaotic paths make any difference in a last digit plain.
const chaotic = {
  version: 1,
  problem: { kind: "two-wells" },
  start: [-2, 1],
  steps: 600,
  repeats: 300,
  theory: true,
  runs: [{ step: { size: 0.04 }, batch: 1 }],
};
const scenes = [
  ...released.map((name) => readFileSync(`sim/testdata/released/${name}`, "utf8")),
  JSON.stringify(chaotic),
];
let firstNumbers;

for (const [browser, start] of Object.entries(drivers)) {
  test(browser, async (t) => {
    const driver = await start();
    t.after(() => driver.close());

    await t.test("lessons run from the offline file, on a WebGL stage", async () => {
      await driver.goto(`${pathToFileURL("dist/sgdlab.html")}#lesson=unbiased&theme=light`);
      await driver.evaluate(
        `void (window.faults = [], onerror = (text) => faults.push(text), onunhandledrejection = ({ reason }) => faults.push(String(reason)))`,
      );
      // In Chromium, site/tests/layout.slow.spec.js draws them all.
      for (const name of browser === "chromium" ? lessonNames.slice(0, 2) : lessonNames) {
        await driver.evaluate(`void location.replace("#lesson=${name}&theme=light&at=end")`);
        const done = `sgdlab.scene()?.lesson === "${name}" && !!document.querySelector("canvas") && !document.querySelector("[data-busy], .trail")`;
        await until(`${name} finishes`, () => driver.evaluate(done));
        await until(`${name} is drawn`, async () => (await ink(driver, `${browser}-${name}`)) > 500);
        assert.deepEqual(
          await driver.evaluate(
            `[...faults, ...document.querySelectorAll("[role=alert]")].map((one) => one.textContent ?? one)`,
          ),
          [],
        );
      }
    });

    await t.test("scenes give the same numbers as in the first browser, to the last bit", async () => {
      const numbers = [];
      for (const scene of scenes) numbers.push(await driver.evaluate(`sgdlab.run(${scene}).then(JSON.stringify)`));
      firstNumbers ??= numbers;
      assert.ok(numbers.every((text) => JSON.parse(text).runs[0].finals.length > 0));
      assert.deepEqual(numbers, firstNumbers);
    });

    await t.test("a hand-in restores the work in a second copy of the file, where it outlasts a reload", async () => {
      const copy = `test-results/browsers/${browser} (1).html`;
      copyFileSync("dist/sgdlab.html", copy);
      const visit = async () => {
        await driver.goto(host);
        await driver.goto(`${pathToFileURL(copy)}#lesson=noise-floor&explore=1&lang=en`);
        await until("it opens", () => driver.evaluate(`!!document.querySelector(".pictures .layer")`));
      };
      const card = `document.querySelector(".task-card")`;
      const isRestored = () =>
        driver.evaluate(
          `${card}.textContent.includes("Goal met") && ${card}.querySelector("textarea").value === "Слишком медленно"`,
        );
      const answers = { "noise-floor/lower": { attempt: { "run.batch": 30 }, text: "Слишком медленно" } };
      await visit();
      await driver.evaluate(`void (() => {
        const files = new DataTransfer();
        files.items.add(new File([${JSON.stringify(handInOf("A", answers, { course: "sgdlab" }))}], "hand-in.json"));
        const event = Object.assign(new Event("drop", { bubbles: true }), { dataTransfer: files });
        document.querySelector("main").dispatchEvent(event);
      })()`);
      const restore = `[...document.querySelectorAll("dialog button")].find((one) => one.textContent.includes("restore my work"))`;
      await until("it asks", () => driver.evaluate(`!!${restore}`));
      await driver.evaluate(`void ${restore}.click()`);
      await until("the work is back", isRestored);
      await visit();
      await until("the work is kept", isRestored);
    });

    await t.test("a sandboxed embed from another origin takes commands and draws", async () => {
      await driver.goto(host);
      await until("it is ready", () => driver.evaluate(`heard.includes("sgdlab:ready")`));
      await driver.evaluate(
        `void [{ type: "sgdlab:seek", at: 290 }, { type: "sgdlab:play" }].map((command) => frames[0].postMessage(command, "*"))`,
      );
      await until("it finishes", () => driver.evaluate(`heard.includes("sgdlab:finished")`));
      await until("its path is drawn", async () => (await ink(driver, `${browser}-embed`)) > 1200);
    });
  });
}
