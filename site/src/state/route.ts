import { signal } from "@preact/signals";
import { findLesson, frontPage, sceneOf } from "./lessons";
import { notice } from "./notice";
import { load } from "./store";

/** The lesson that the address asks for, known before the engine is. */
export const requestedLesson = signal(frontPage);

export const lessonLink = (name: string): string => `#lesson=${name}`;

export async function openLesson(name: string): Promise<void> {
  const found = findLesson(name);
  requestedLesson.value = found ? name : frontPage;
  const refusal = await load({ ...sceneOf(requestedLesson.value), lesson: requestedLesson.value });
  if (!found && !refusal) notice.value = { key: "page.unknownLesson", args: { id: name.slice(0, 60) } };
}

export function goToLesson(name: string): void {
  if (location.hash === lessonLink(name)) void openLesson(name);
  else location.hash = lessonLink(name);
}

export function followAddress(): void {
  const open = () => openLesson(new URLSearchParams(location.hash.slice(1)).get("lesson") ?? frontPage);
  addEventListener("hashchange", open);
  void open();
}
