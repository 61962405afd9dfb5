// How an embed behaves in someone else's page.
import { effect, untracked } from "@preact/signals";
import { releaseThreads } from "../engine/pool";
import { embedded } from "../state/options";
import { awake, sleep, wake } from "../state/sleep";
import { listenToHost } from "./messages";

/** Passing through a slide's transition is no reason to give everything up. */
const grace = 400;

/** Holds workers and a WebGL context only while in sight: a browser has few contexts for all frames together. */
function sleepOutOfSight(): () => void {
  let timer: number | undefined;
  const observer = new IntersectionObserver(
    (entries) => {
      clearTimeout(timer);
      const { width = 0, height = 0 } = entries.at(-1)?.intersectionRect ?? {};
      if (width > 0 && height > 0) wake();
      else if (awake.peek()) timer = window.setTimeout(() => sleep().then(releaseThreads), grace);
    },
    { threshold: [0, 0.01] },
  );
  observer.observe(document.getElementById("app") as HTMLElement);
  return () => {
    clearTimeout(timer);
    observer.disconnect();
    untracked(wake);
  };
}

const clickerKeys: Record<string, string> = {
  PageDown: "next",
  ArrowRight: "next",
  ArrowDown: "next",
  " ": "next",
  PageUp: "prev",
  ArrowLeft: "prev",
  ArrowUp: "prev",
};

/**
 * A click in a frame takes the keyboard from the deck. So the focus is handed back after it, and
 * clicker keys that still arrive go on to reveal.js. Someone who came by Tab keeps the arrows and Space.
 */
function leaveClickerToDeck(): () => void {
  const stopper = new AbortController();
  const listen = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
    addEventListener(type, listener, { capture: true, signal: stopper.signal });
  const matches = (event: Event, selector: string) => (event.target as Element).closest?.(selector);
  let byKeyboard = false;
  const handBack = () =>
    setTimeout(() => {
      if (byKeyboard) return;
      (document.activeElement as HTMLElement | null)?.blur();
      parent.focus();
    });

  listen("pointerdown", () => {
    byKeyboard = false;
  });
  listen("keyup", (event) => {
    byKeyboard ||= event.key === "Tab";
  });
  listen("pointerup", (event) => matches(event, "input[type=text], select, label") || handBack());
  listen("change", (event) => matches(event, "select, [type=checkbox]") && handBack());
  listen("keydown", (event) => {
    if (event.key === "Enter" && matches(event, "input[type=text]")) handBack();
    const method = clickerKeys[event.key];
    const keeps = !event.key.startsWith("Page") && (byKeyboard || matches(event, "input[type=text]"));
    if (!method || keeps || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    parent.postMessage(JSON.stringify({ method }), "*");
  });
  return () => stopper.abort();
}

export function behaveAsGuest(): void {
  effect(() => (embedded.value ? sleepOutOfSight() : undefined));
  if (parent === window) return;
  effect(() => (embedded.value ? leaveClickerToDeck() : undefined));
  listenToHost();
}
