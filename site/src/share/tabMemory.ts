// Carries the lessons' edits, and any that the address does not hold yet, through a reload of the tab.
import type { Signal } from "@preact/signals";
import { commitDraft, drafts } from "../state/drafts";
import { type Listed, visitors } from "../state/library";
import { embedded } from "../state/options";
import { keep, kept, placeOf, predicting, untouchedLesson } from "../state/route";
import type { Scene } from "../state/scene";
import { latest, shownScene, study } from "../state/store";
import { type Lightened, lightened, withStoredData } from "./storedData";

const key = `sgdlab-tab ${location.pathname}`;

interface Memory {
  places: [place: string, saved: Lightened][];
  drafts: Record<string, string>;
  visitors?: Listed[];
  others?: Record<string, unknown>;
  /** The place that was on screen with edits, and the fragment at that moment. */
  shown?: { place: string; fragment: string };
}

const others = new Map<string, { holder: Signal<unknown>; matters(): boolean }>();

/** Carries a signal's value through a reload too, if it then matters. */
export function outlastingReloads<T>(name: string, holder: Signal<T>, matters = () => true): Signal<T> {
  others.set(name, { holder, matters });
  return holder;
}

function remember(): void {
  if (embedded.value || !latest.value) return;
  commitDraft();
  const { window, orbit } = (shownScene() as Scene).view;
  const scene = { ...latest.value, view: { window, orbit, ...latest.value.view } };
  const isEdited = !predicting.value && (!untouchedLesson.value || latest.value !== study.value?.scene);
  const scenes = new Map([...kept, ...(isEdited ? [[placeOf(scene), scene] as const] : [])]);
  const memory: Memory = {
    places: [...scenes].map(([place, one]) => [place, lightened(one)]),
    drafts: drafts.value,
    others: Object.fromEntries(
      [...others].flatMap(([name, { holder, matters }]) => (matters() ? [[name, holder.value]] : [])),
    ),
    visitors: visitors.value.filter(({ key }) => [...scenes.keys()].some((place) => place.startsWith(key))),
    shown: isEdited ? { place: placeOf(scene), fragment: location.hash } : undefined,
  };
  try {
    sessionStorage.setItem(key, JSON.stringify(memory));
  } catch {
    // A sandbox has no storage. The address still holds the scene on screen.
  }
}

function recalled(): Memory | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

/** Brings back what the tab held. Resolves to the scene that was on screen, if this is a reload of it. */
export async function recallTab(): Promise<Scene | undefined> {
  addEventListener("pagehide", remember);
  const memory = embedded.value ? undefined : recalled();
  if (!memory) return undefined;
  drafts.value = memory.drafts;
  visitors.value = memory.visitors ?? [];
  for (const [name, { holder }] of others) holder.value = memory.others?.[name] ?? holder.value;
  for (const [place, saved] of memory.places) keep(place, await withStoredData(saved).catch(() => undefined));
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isReturn = navigation?.type !== "navigate" && memory.shown?.fragment === location.hash;
  return isReturn ? kept.get(memory.shown?.place as string) : undefined;
}
