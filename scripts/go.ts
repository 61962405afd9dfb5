import { execFileSync } from "node:child_process";

if (!process.env.BROWSER_GO) throw new Error("Build through make, which chooses the Go toolchain");
const settings = Object.fromEntries(process.env.BROWSER_GO.split(" ").map((setting) => setting.split("=")));

/** Runs the go command that builds the browser's programs, and returns what it prints. */
export const browserGo = (...args: string[]): string =>
  execFileSync("go", args, {
    encoding: "utf8",
    env: { ...process.env, ...settings },
    stdio: ["ignore", "pipe", "inherit"],
  }).trim();
