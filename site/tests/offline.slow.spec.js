import { existsSync, readFileSync } from "node:fs";
import { button, expect, saved, settled, test } from "./lab.js";

const types = { html: "text/html", js: "text/javascript", json: "application/json", svg: "image/svg+xml" };

test("the site is installable, works offline after one visit, and moves to a new release whole", async ({
  page,
  context,
  serve,
}) => {
  const release = /data-release="(\w+)"/.exec(readFileSync("dist/site/index.html", "utf8"))[1];
  // A second release is the first with other names. `renamed` says which files have been uploaded so far.
  const server = { online: true, renamed: [] };
  const origin = await serve((request, response) => {
    if (!server.online) return request.socket.destroy();
    const name = request.url.replace("/lab/", "").replace("assets/next-", "assets/") || "index.html";
    if (!existsSync(`dist/site/${name}`)) return response.writeHead(404).end();
    const text = readFileSync(`dist/site/${name}`, "utf8");
    response.setHeader("content-type", types[name.split(".").at(-1)]).setHeader("cache-control", "no-store");
    response.end(
      server.renamed.includes(name)
        ? text.replaceAll(release, "next").replace(/assets\/(?=\w+-\d+-)/g, "assets/next-")
        : text,
    );
  });
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && !["activated", "redundant"].includes(installing.state))
        await new Promise((resolve) => setTimeout(resolve, 50));
    });
  const reloadOffline = async () => {
    server.online = false;
    await page.reload();
    await settled(page);
    await expect(page.locator("canvas")).toBeVisible();
    server.online = true;
    return page.locator("html").getAttribute("data-release");
  };

  await page.goto(`${origin}/lab/#lesson=unbiased&explore=1`);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect(await reloadOffline()).toBe(release);

  server.renamed = ["sw.js"];
  await update();
  expect(await reloadOffline()).toBe(release);

  server.renamed = ["sw.js", "index.html"];
  await update();
  // The page that is still open can load the rest of its own release.
  server.online = false;
  await button(page, "Export").click();
  const file = await saved(page, "Download SGD Lab as one file");
  expect(readFileSync(file).equals(readFileSync("dist/sgdlab.html"))).toBe(true);
  expect(await reloadOffline()).toBe("next");
});
