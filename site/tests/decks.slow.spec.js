// Share's snippet and an exported figure in the programs that slides are made with. scripts/decks/install.ts installs them.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { bowl, button, expect, field, open, saved, settled, show, test } from "./lab.js";

async function snippetOf(page, site) {
  await page.goto(`${site}/#lesson=line-fit&explore=1`);
  await button(page, "Share").click();
  return field(page, "For HTML slides").inputValue();
}

function written(name, text) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

function quartoDeck(body) {
  // Playwright misplaces its clicks in a frame that is scaled.
  const source = written(
    "deck.qmd",
    `---\nformat:\n  revealjs:\n    embed-resources: true\n    html-math-method: plain\n    transition: none\n    min-scale: 1\n    max-scale: 1\n---\n\n${body}`,
  );
  execFileSync("micromamba", ["run", "-p", resolve(".tools/quarto"), "quarto", "render", source, "--quiet"]);
  return pathToFileURL(source.replace(/qmd$/, "html")).href;
}

function marpDeck(body) {
  const source = written("deck.md", body);
  execFileSync(".tools/marp/node_modules/.bin/marp", ["--html", "--no-stdin", source], { stdio: "ignore" });
  return pathToFileURL(source.replace(/md$/, "html")).href;
}

function revealDeck(slides, transition) {
  const file = (name) => pathToFileURL(`node_modules/reveal.js/dist/${name}`).href;
  const sections = slides.map((slide) => `<section>${slide}</section>`).join("");
  const html = `<!doctype html><link rel="stylesheet" href="${file("reveal.css")}">
    <div class="reveal"><div class="slides">${sections}</div></div>
    <script src="${file("reveal.js")}"></script><script>Reveal.initialize({ transition: "${transition}" })</script>`;
  return pathToFileURL(written("deck.html", html)).href;
}

const laterSlides = {
  ...Object.fromEntries(
    ["none", "fade", "slide", "convex", "concave", "zoom"].map((transition) => [
      `reveal.js with the transition ${transition}`,
      (snippet) => revealDeck(["One", snippet, "Three"], transition),
    ]),
  ),
  Quarto: (snippet) => quartoDeck(`## One\n\n## Two\n\n\`\`\`{=html}\n${snippet}\n\`\`\`\n\n## Three\n`),
  Marp: (snippet) => marpDeck(`# One\n\n---\n\n${snippet}\n\n---\n\n# Three\n`),
};

test.describe("Share's iframe of an edited scene, on a later slide", () => {
  let snippet;
  for (const [name, deckOf] of Object.entries(laterSlides)) {
    test(`plays on arrival and on return in ${name}`, async ({ context, site }) => {
      const page = await context.newPage();
      if (!snippet) {
        await page.goto(`${site}/#lesson=line-fit&explore=1`);
        // It plays for two seconds.
        await show(page, bowl(0.1, { steps: 60, view: { speed: 2, panels: [] } }));
        await button(page, "Share").click();
        snippet = await field(page, "For HTML slides").inputValue();
      }
      await page.emulateMedia({ reducedMotion: "no-preference" });
      await page.goto(deckOf(snippet.replace(/http:[^#]+/, `${site}/`)));
      const figure = page.frameLocator("section iframe");
      await expect(figure.locator("main")).toBeAttached();
      // Every step that the figure shows, so that a slow machine misses none.
      const steps = await figure.locator("body").evaluateHandle((body) => {
        const shown = [];
        const note = () => shown.push(Number(/\d+/.exec(body.querySelector(".clock")?.textContent)?.[0] ?? Number.NaN));
        new MutationObserver(note).observe(body, { subtree: true, characterData: true, childList: true });
        return shown;
      });
      const playsThrough = async (key) => {
        await steps.evaluate((shown) => shown.splice(0));
        await page.keyboard.press(key);
        const hasPlayed = (shown) => shown.some((step) => step < 10) && shown.at(-1) === 60;
        await expect.poll(() => steps.evaluate(hasPlayed), { intervals: [100] }).toBe(true);
      };
      // A figure that takes itself to be in sight runs to its end behind the first slide.
      await page.waitForTimeout(500);
      if (await figure.locator(".loading, .figure").count()) await expect(figure.locator(".clock")).toHaveText(/60 of/);
      await playsThrough("PageDown");
      await page.keyboard.press("PageDown");
      await page.waitForTimeout(1000);
      await playsThrough("PageUp");
    });
  }
});

const controls = [
  ".lesson-controls [type=text]",
  ".lesson-controls label",
  ".transport select",
  ".lesson-controls [type=range]",
];

test("a Quarto deck with embedded resources shows the figure, and its arrows work after any click", async ({
  context,
  site,
}) => {
  const page = await context.newPage();
  const body = `## One\n\n\`\`\`{=html}\n${await snippetOf(page, site)}\n\`\`\`\n\n## Two\n`;
  await page.goto(quartoDeck(body));
  const figure = page.frameLocator(".slides iframe");
  const slide = () => page.evaluate(() => Reveal.getIndices().h);
  for (const control of controls) {
    await settled(figure);
    await figure.locator(control).first().click();
    if (control.includes("select")) await page.keyboard.press("Escape");
    await page.keyboard.press("ArrowRight");
    await expect.poll(slide, control).toBe(1);
    await page.keyboard.press("ArrowLeft");
    await expect.poll(slide).toBe(0);
  }
});

test("in a Marp deck the clicker comes back after any click", async ({ context, site }) => {
  const page = await context.newPage();
  await page.goto(marpDeck(`${await snippetOf(page, site)}\n\n---\n\n# Two\n`));
  const figure = page.frameLocator("section iframe");
  const inDeck = () => page.evaluate(() => document.activeElement.tagName !== "IFRAME");
  const turn = async () => {
    await expect.poll(inDeck).toBe(true);
    await page.keyboard.press("PageDown");
    await expect(page).toHaveURL(/#2$/);
    await page.keyboard.press("PageUp");
    await settled(figure);
  };
  await settled(figure);
  for (const control of controls) {
    await figure.locator(control).first().click();
    if (control.includes("select")) await page.keyboard.press("Escape");
    await turn();
  }
  // A deck of another origin cannot be sent a key, so a press during typing only applies the text and frees the clicker.
  await field(figure, "Batch size").fill("5");
  await page.keyboard.press("PageDown");
  await turn();
  await expect(field(figure, "Batch size")).toHaveValue("5");
});

test("LibreOffice draws an exported SVG as the browser does", async ({ page }) => {
  await open(page, "lesson=narrow-wide");
  for (let times = 0; times < 2; times++) await button(page, "Zoom in").click();
  await button(page, "Export").click();
  const file = await saved(page, "SVG");
  const profile = `-env:UserInstallation=${pathToFileURL(test.info().outputPath("profile"))}`;
  execFileSync("soffice", [profile, "--headless", "--convert-to", "png", "--outdir", dirname(file), file]);
  const office = PNG.sync.read(readFileSync(file.replace(/svg$/, "png")));
  await page.goto(pathToFileURL(file).href);
  const boxOf = (locator) => locator.boundingBox();
  const shareIn = ({ x, y, width, height }, wanted) => {
    const scale = office.width / 960;
    let [count, all] = [0, 0];
    for (let row = Math.round(y * scale); row < (y + height) * scale; row++) {
      for (let column = Math.round(x * scale); column < (x + width) * scale; column++, all++) {
        count += wanted(office.data.subarray(4 * (row * office.width + column)).slice(0, 3));
      }
    }
    return count / all;
  };
  const label = await boxOf(page.locator(".stage text", { hasText: "narrow well" }).last());
  expect(shareIn(label, (pixel) => Math.max(...pixel) < 130)).toBeGreaterThan(0.04);
  // Between the legend and the edge of the picture there is only paper.
  expect(shareIn({ x: 20, y: 2, width: 500, height: 7 }, (pixel) => Math.min(...pixel) < 250)).toBe(0);
});
