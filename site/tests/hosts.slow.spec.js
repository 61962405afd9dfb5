// Course platforms, sandboxes and older browsers.
import { readdirSync, readFileSync } from "node:fs";
import sirv from "sirv";
import { bowl, button, expect, inkAt, open, run, settled, singleFile, test } from "./lab.js";

const files = sirv("dist/site");
const policy = /^ {4}(default-src .+)$/m.exec(readFileSync("docs/slides.md", "utf8"))[1];

const under = (serve, text) =>
  serve((request, response) => files(request, response.setHeader("content-security-policy", text)));

test("the page works under the policy that the docs give", async ({ page, serve }) => {
  await page.goto(`${await under(serve, policy)}/#lesson=line-fit&explore=1`);
  await settled(page);
  await expect(page.locator("canvas")).toBeVisible();
  await button(page, "Export").click();
  await Promise.all([page.waitForEvent("download"), button(page, "PNG").click()]);
  await expect(page.locator("#forbidden")).toBeHidden();
});

test("under a stricter policy it says what the host forbids", async ({ context, serve }) => {
  for (const [stricter, named] of [
    ["default-src 'self'", "'unsafe-inline'"],
    [policy.replace("'wasm-unsafe-eval'", ""), "'wasm-unsafe-eval'"],
    [policy.replace(/worker-src[^;]*;/, ""), "worker-src blob:"],
    [policy.replace(/style-src[^;]*;/, ""), "style-src"],
  ]) {
    // A page of its own, on which errors are expected.
    const page = await context.newPage();
    await page.goto(await under(serve, stricter));
    await expect(page.locator("#forbidden")).toBeVisible();
    await expect(page.locator("#forbidden code")).toContainText(named);
    expect(await page.locator("body").innerText()).not.toContain("undefined");
    await page.close();
  }
});

test("a download that a sandbox may block is not silent", async ({ context, site }) => {
  const page = await context.newPage();
  await page.setContent(
    `<iframe src="${site}/#lesson=unbiased&explore=1" sandbox="allow-scripts" width="1200" height="680">`,
  );
  const frame = page.frameLocator("iframe");
  for (const name of ["Export", "Save as JSON"]) await button(frame, name).click();
  await expect(frame.getByRole("dialog")).toContainText("blocks downloads");
});

test("the offline copy retires when the site is taken down, but not when the host fails", async ({
  context,
  serve,
}) => {
  const page = await context.newPage();
  let status = 200;
  await page.goto(
    await serve((request, response) =>
      status === 200 ? files(request, response) : response.writeHead(status).end("No site"),
    ),
  );
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  status = 503;
  await page.reload();
  await settled(page);
  status = 404;
  await expect(async () => {
    await page.reload();
    expect(await page.locator("body").innerText()).toBe("No site");
  }).toPass();
  expect(
    await page.evaluate(async () => [await caches.keys(), await navigator.serviceWorker.getRegistrations()]),
  ).toEqual([[], []]);
});

test("a browser older than Safari 17.2 computes nothing, and is told why in three languages", async ({ page }) => {
  await page.addInitScript(() => delete CanvasRenderingContext2D.prototype.reset);
  await page.goto(singleFile);
  await expect(page.locator("#unsupported")).toBeVisible();
  await expect(page.locator("p:visible")).toHaveText([/wrong\s+numbers.+iOS/s, /неверными.+iOS/s, /错误的数值.+iOS/s]);
  await expect(run(page, bowl(1))).rejects.toThrow("newer browser");
  expect(page.workers()).toEqual([]);
});

test("nothing needs what Chrome 110, Firefox 115 or Safari 17.2 lack", async ({ page }) => {
  await page.addInitScript(() => {
    for (const [owner, names] of [
      [AbortSignal, ["any"]],
      [Promise, ["withResolvers", "try"]],
      [Object, ["groupBy"]],
      [Map, ["groupBy"]],
      [Array, ["fromAsync"]],
      [URL, ["canParse", "parse"]],
      [Uint8Array, ["fromBase64"]],
      [Uint8Array.prototype, ["toBase64"]],
      [Response.prototype, ["bytes"]],
      [Blob.prototype, ["bytes"]],
      [Set.prototype, ["union", "intersection", "difference"]],
      [Iterator.prototype, ["map", "filter", "some", "every", "find", "toArray", "forEach", "reduce"]],
      [window, ["requestIdleCallback", "scheduler"]],
    ]) {
      for (const name of names) delete owner[name];
    }
  });
  await open(page);
  await expect.poll(() => inkAt(page, [1, -0.3], 1)).toBeGreaterThan(30);
  await button(page, "Share").click();
  await settled(page);
  const styles = readdirSync("site/src/styles").map((name) => readFileSync(`site/src/styles/${name}`, "utf8"));
  expect(styles.join("")).not.toMatch(/:has\(|color-mix\(|light-dark\(|subgrid/);
});
