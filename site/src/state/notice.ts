import { signal } from "@preact/signals";
import type { Message } from "../text/catalogue";

/** What the page has to tell the user, until their next change. */
export const notice = signal<Message | null>(null);
