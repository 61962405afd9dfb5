// A clicker sends PageDown and PageUp, or arrows. A control that was clicked before must not swallow them.
import type { Workspace } from "../workspace/workspace";

const turns: Record<string, 1 | -1> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

let tabbed = false;
addEventListener("pointerdown", () => (tabbed = false), { capture: true });
addEventListener("keyup", ({ key }) => (tabbed ||= key === "Tab"), { capture: true });

/** Someone who came to a control by Tab works it by the keyboard. */
export const cameByTab = (): boolean => tabbed;

/** The way that a key turns the slides, unless it is an arrow that a keyboard user or a text needs. */
export function turnOf(workspace: Workspace, event: KeyboardEvent, keys = turns): 1 | -1 | undefined {
  const { isTyping } = workspace.drafts;
  const inText = isTyping() || (event.target as Element).closest?.("textarea, .card-head input");
  const isNeeded = !event.key.startsWith("Page") && (tabbed || inText);
  const modified = event.ctrlKey || event.altKey || event.metaKey;
  return isNeeded || modified || document.querySelector("dialog[open]") ? undefined : keys[event.key];
}

/** Decks also go forward on Space. */
export const deckTurnOf = (workspace: Workspace, event: KeyboardEvent) =>
  turnOf(workspace, event, { ...turns, " ": 1 });
