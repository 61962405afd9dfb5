import { effect, signal } from "@preact/signals";
import { lastCrash } from "../engine/thread";
import type { Message } from "../text/message";

export interface Notice extends Message {
  /** Set if the field that it names was changed by a control, whose label the user knows it by. */
  ofControl?: boolean;
  undo?(): void;
}

/** What the page has to tell the user, until their next change. */
export const notice = signal<Notice | null>(null);

effect(() => {
  if (lastCrash.value) notice.value = { key: "page.workerReplaced", args: lastCrash.value };
});
