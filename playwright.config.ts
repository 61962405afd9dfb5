import { defineConfig } from "@playwright/test";
import { chromiumFlags, findChromium, findHeadlessShell } from "./scripts/browser";

export default defineConfig({
  testDir: "site/tests",
  forbidOnly: true,
  // The page under test can use every core itself. A second test fills the time in which the first only waits.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: Number(process.env.PATIENCE ?? 30_000) },
  reporter: "list",
  // A test is slow if its file's name or its tag says so.
  projects: [
    { name: "quick", grepInvert: /[.@]slow/ },
    { name: "slow", grep: /[.@]slow/ },
  ],
  use: {
    actionTimeout: Number(process.env.PATIENCE ?? 0),
    viewport: { width: 1280, height: 720 },
    locale: "en-GB",
    // Lessons then open at their last step instead of playing.
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: findHeadlessShell() ?? findChromium(),
      // Most tests end before the optimised code of a page's start-up would be used, so only much hotter code is optimised.
      args: [...chromiumFlags, "--js-flags=--wasm-tiering-budget=200000000 --no-wasm-inlining"],
    },
  },
});
