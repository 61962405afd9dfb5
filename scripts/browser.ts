// Finds a Chromium for the tests. Run as a script, it installs one if there is none.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

export const onPath = (name: string): string | undefined =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

export function findChromium(): string | undefined {
  return [
    process.env.CHROMIUM,
    ...["chromium", "chromium-browser", "google-chrome"].map(onPath),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/** Chromium without its window, where there is one. It opens a page with a quarter less work. */
export const findHeadlessShell = (): string | undefined =>
  process.env.CHROMIUM ? undefined : onPath("chromium-headless-shell");

/** Draws as a machine without a graphics chip does, with only WebGL emulated. Makes none of the browser's own traffic. */
export const chromiumFlags = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-gpu-compositing",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
];

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const asRootOnDebian = process.getuid?.() === 0 && onPath("apt-get") && !process.env.CHROMIUM;
  const fromDebian = "apt-get update -q && apt-get install -qy chromium chromium-headless-shell fonts-liberation";
  if (asRootOnDebian && !(findChromium() && findHeadlessShell())) execSync(fromDebian, { stdio: "inherit" });
  else if (!findChromium()) execSync("npx playwright install chromium", { stdio: "inherit" });
}
