// The three engines behind one small interface. Firefox and WebKit are the system's own builds, and need a display for WebGL2.
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "puppeteer-core";
import { chromiumFlags, findChromium, onPath } from "../browser";

export interface Driver {
  goto(url: string): Promise<unknown>;
  /** Evaluates an expression, which may be a promise, to a JSON value. */
  evaluate(expression: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

async function puppet(options: Parameters<typeof launch>[0]): Promise<Driver> {
  const browser = await launch({ ...options, defaultViewport: { width: 1280, height: 720 } });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await new Promise((resolve) => server.once("listening", resolve));
  const { port } = server.address() as { port: number };
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function webkit(): Promise<Driver> {
  const port = await freePort();
  const server = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { stdio: "ignore" });
  let base = `http://127.0.0.1:${port}`;
  const post = async (path: string, body?: object, method = body ? "POST" : "GET") => {
    const { value } = await (await fetch(base + path, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    for (let tries = 0; tries < 50 && !(await post("/status").catch(() => false)); tries++) await sleep(200);
    const { sessionId } = await post("/session", { capabilities: { alwaysMatch: { timeouts: { script: 180_000 } } } });
    base += `/session/${sessionId}`;
    await post("/window/rect", { width: 1280, height: 800 });
  } catch (error) {
    server.kill();
    throw error;
  }
  return {
    goto: (url) => post("/url", { url }),
    evaluate: (expression) => post("/execute/sync", { script: `return ${expression}`, args: [] }),
    screenshot: async () => Buffer.from(await post("/screenshot"), "base64"),
    close: () => post("", undefined, "DELETE").finally(() => server.kill()),
  };
}

export const findFirefox = (): string | undefined => process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox");

export const drivers: Record<string, () => Promise<Driver>> = {
  chromium: () =>
    puppet({
      executablePath: findChromium(),
      args: [...chromiumFlags, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    }),
  firefox: () =>
    puppet({
      browser: "firefox",
      executablePath: findFirefox(),
      headless: false,
      extraPrefsFirefox: { "webgl.force-enabled": true },
    }),
  webkit,
};
