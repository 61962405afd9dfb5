// Keeps one whole release of the site for use offline. The page names its assets by their hashes, so
// it can only ever load those of its own release.

/** Supplied by scripts/build.ts. */
declare const RELEASE: { version: string; files: string[] };

interface Lifetime {
  waitUntil(work: Promise<unknown>): void;
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: { scope: string; unregister(): Promise<boolean> };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: Lifetime) => void): void;
};

const { scope } = worker.registration;
const prefix = `sgdlab ${scope} `;
const own = prefix + RELEASE.version;

async function install(): Promise<void> {
  const page = await fetch("index.html", { cache: "no-cache" });
  const text = await page.text();
  // In the middle of an upload, the page and this script may be of different releases.
  if (!text.includes(RELEASE.version)) throw new Error("The page is of another release.");
  const cache = await caches.open(own);
  await cache.addAll(RELEASE.files);
  await cache.put(scope, new Response(text, { headers: { "content-type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

/** The release before this one stays, for pages of it that are still open. */
async function activate(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== own);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Gives up the offline copy if the host says that the site is gone. No answer, or a server's failure, says no such thing. */
async function retireIfGone(): Promise<void> {
  const response = await fetch(location.href, { cache: "no-store" }).catch(() => undefined);
  // Some hosts answer any unknown address with their front page.
  const isPage = response?.ok && response.headers.get("content-type")?.includes("html") && !response.redirected;
  if (response?.status !== 404 && response?.status !== 410 && !isPage) return;
  await worker.registration.unregister();
  await Promise.all((await caches.keys()).filter((name) => name.startsWith(prefix)).map((name) => caches.delete(name)));
}

/** On a bad network, a visit waits no longer than this for the host's answer. */
const patience = 700;

async function respond(event: Lifetime): Promise<Response> {
  const { request } = event;
  if (request.mode === "navigate") {
    const check = retireIfGone();
    event.waitUntil(check);
    await Promise.race([check, new Promise((resolve) => setTimeout(resolve, patience))]);
  }
  const url = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const current = await caches.match(url, { cacheName: own, ignoreVary: true });
  return current ?? (await caches.match(url, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.replace(scope, "");
  const isOurs = /^(index\.html)?([?#]|$)|^assets\//.test(path) || RELEASE.files.includes(path);
  if (event.request.method === "GET" && isOurs) event.respondWith(respond(event));
});

export {};
