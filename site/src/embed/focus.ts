// A click in a frame takes the keyboard from the deck, so the frame hands it back.

import { cameByTab, deckTurnOf } from "../controls/clicker";
import type { Workspace } from "../workspace/workspace";

/** A field or a menu that was clicked and then left alone for so long is not going to be used. */
const idleTime = 4000;

function handBack(workspace: Workspace): void {
  const { commitDraft } = workspace.drafts;
  if (cameByTab()) return;
  commitDraft();
  (document.activeElement as HTMLElement | null)?.blur();
  parent.focus();
}

/** reveal.js takes a message. Any other deck can be sent the key itself, but only from its own origin. */
function passOn({ key, code, keyCode }: KeyboardEvent, turn: number): void {
  const deck = frameElement?.ownerDocument;
  if (deck && !deck.querySelector(".reveal")) {
    deck.body.dispatchEvent(new KeyboardEvent("keydown", { key, code, keyCode, bubbles: true, cancelable: true }));
  } else {
    parent.postMessage(JSON.stringify({ method: turn > 0 ? "next" : "prev" }), "*");
  }
}

/** Returns the function that undoes it. */
export function leaveClickerToDeck(workspace: Workspace): () => void {
  const { isTyping } = workspace.drafts;
  const stopper = new AbortController();
  const listen = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
    addEventListener(type, listener, { capture: true, signal: stopper.signal });
  const within = (event: Event, selector: string) => (event.target as Element).closest?.(selector);
  let timer: number | undefined;
  const handBackIn = (delay: number) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => document.hasFocus() && !isTyping() && handBack(workspace), delay);
  };

  listen("pointerdown", () => clearTimeout(timer));
  listen("pointerup", (event) => handBackIn(within(event, "input[type=text]") ? idleTime : 0));
  // A label would put the focus into its field, and a menu has it while it is open.
  listen("click", (event) => within(event, "label[for]") && event.preventDefault());
  listen("pointerup", (event) => within(event, "select") && handBackIn(2 * idleTime));
  listen("change", (event) => within(event, "select, [type=checkbox]") && handBackIn(0));
  listen("pointerout", (event) => {
    const leavesFrame = !event.relatedTarget && event.pointerType === "mouse" && event.buttons === 0;
    if (leavesFrame && !document.activeElement?.matches("select")) handBackIn(0);
  });
  listen("keydown", (event) => {
    if (event.key === "Enter" || event.key === "Escape") handBackIn(0);
    const turn = deckTurnOf(workspace, event);
    if (!turn) return;
    event.preventDefault();
    event.stopPropagation();
    handBack(workspace);
    passOn(event, turn);
  });
  return () => {
    clearTimeout(timer);
    stopper.abort();
  };
}
