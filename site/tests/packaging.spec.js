import { readFileSync, statSync } from "node:fs";
import { unzipSync } from "fflate";
import { button, expect, inkAt, open, settled, singleFile, test } from "./lab.js";

test("the single file is at most 7 MB and makes no request", async ({ page }) => {
  expect(statSync("dist/sgdlab.html").size).toBeLessThanOrEqual(7e6);
  const requests = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await open(page);
  await expect.poll(() => inkAt(page, [1, -0.3], 1)).toBeGreaterThan(30);
  expect(requests).toEqual([singleFile]);
});

test("the zip works under a sub-path, shows progress and contacts no other origin", async ({ page, serve }) => {
  const files = unzipSync(readFileSync("dist/sgdlab-site.zip"));
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const origin = await serve(async (request, response) => {
    const name = request.url.replace("/course/week3/", "") || "index.html";
    if (/engine-0-/.test(name)) await released;
    const type = name.endsWith(".html") ? "text/html" : "text/javascript";
    response.writeHead(files[name] ? 200 : 404, { "content-type": type }).end(files[name]);
  });
  const origins = new Set();
  page.on("request", (request) => request.url().startsWith("data:") || origins.add(new URL(request.url()).origin));

  await page.goto(`${origin}/course/week3/`, { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Narrow and wide minima");
  await expect.poll(() => page.locator(".loading progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await expect(page.locator(".loading .contour").first()).toBeVisible();
  release();
  await settled(page);
  await expect.poll(() => inkAt(page, [1, -0.3], 1)).toBeGreaterThan(30);
  expect([...origins]).toEqual([origin]);
});

test("without WebAssembly the page says so, and the lesson can still be read", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(singleFile);
  await expect(page.getByRole("alert")).toContainText("WebAssembly, which this browser lacks");
  await expect(page.locator("article")).toContainText("It rolls into the nearest well");
  await button(page, "Next").click();
  await expect(page.locator("article")).toContainText("The narrow well is the deeper one");
});
