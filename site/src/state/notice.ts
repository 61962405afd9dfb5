import { signal } from "@preact/signals";
import type { Message } from "../text/catalogue";

export interface Notice extends Message {
  /** Set if the field that it names was changed by a control, whose label the user knows it by. */
  ofControl?: boolean;
  undo?(): void;
}

/** What the page has to tell the user, until their next change. */
export const notice = signal<Notice | null>(null);
