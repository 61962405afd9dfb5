// The Stop button: it ends all computing, until the user goes on or changes the scene.
import { signal } from "@preact/signals";
import { Fault } from "../text/catalogue";
import { stopThreads } from "./pool";

export const halted = signal(false);

const key = "page.stopped";

/** Whether work ended with this error because it was stopped. */
export const isHalt = (error: unknown): boolean => error instanceof Fault && error.key === key;

/** Building a problem hears no message, so the busy workers are ended. New ones start on demand. */
export function halt(): void {
  halted.value = true;
  stopThreads(new Fault({ key }));
}
