// Carries the lessons' edits, and any that the address does not hold yet, through a reload of the tab.

import type { Signal } from "@preact/signals";
import type { Scene } from "../scene/scene";
import type { Listed } from "./library";
import type { Lightened } from "./storedData";
import type { Workspace } from "./workspace";

const key = "sgdlab-tab";

interface Memory {
  places: [place: string, saved: Lightened][];
  drafts: Record<string, string>;
  visitors?: Listed[];
  others?: Record<string, unknown>;
  /** The place that was on screen with edits, and the fragment at that moment. */
  shown?: { place: string; fragment: string };
}

export function createTabMemory(
  workspace: Pick<Workspace, "drafts" | "host" | "library" | "life" | "options" | "route" | "store" | "storedData">,
) {
  const { host, life } = workspace;
  const { commitDraft, drafts } = workspace.drafts;
  const { visitors } = workspace.library;
  const { embedded } = workspace.options;
  const { keep, kept, placeOf, untouchedLesson } = workspace.route;
  const { latest, shownScene, study } = workspace.store;
  const { lightened, withStoredData } = workspace.storedData;

  const memory = embedded.peek() ? undefined : host.session.read<Memory>(key);
  const others = new Map<string, { holder: Signal<unknown>; matters(): boolean }>();

  /** Carries a signal's value through a reload too, if it then matters. */
  function outlastingReloads<T>(name: string, holder: Signal<T>, matters = () => true): Signal<T> {
    others.set(name, { holder, matters });
    holder.value = (memory?.others?.[name] as T | undefined) ?? holder.peek();
    return holder;
  }

  function remember(): void {
    if (embedded.value || !latest.value) return;
    commitDraft();
    const { window, orbit } = (shownScene() as Scene).view;
    const scene = { ...latest.value, view: { window, orbit, ...latest.value.view } };
    const isEdited = !untouchedLesson.value || latest.value !== study.value?.scene;
    const scenes = new Map([...kept, ...(isEdited ? [[placeOf(scene), scene] as const] : [])]);
    const remembered: Memory = {
      places: [...scenes].map(([place, one]) => [place, lightened(one)]),
      drafts: drafts.value,
      others: Object.fromEntries(
        [...others].flatMap(([name, { holder, matters }]) => (matters() ? [[name, holder.value]] : [])),
      ),
      visitors: visitors.value.filter(({ key }) => [...scenes.keys()].some((place) => place.startsWith(key))),
      shown: isEdited ? { place: placeOf(scene), fragment: host.address.fragment() } : undefined,
    };
    // A sandbox has no storage, but the address still holds the scene on screen.
    host.session.write(key, JSON.stringify(remembered));
  }

  /** Brings back what the tab held. Resolves to the scene that was on screen, if this is a reload of it. */
  async function recallTab(): Promise<Scene | undefined> {
    host.on("pagehide", remember, life.signal);
    if (!memory) return undefined;
    drafts.value = memory.drafts;
    visitors.value = memory.visitors ?? [];
    for (const [place, saved] of memory.places) keep(place, await withStoredData(saved).catch(() => undefined));
    const isReturn = host.isReturn() && memory.shown?.fragment === host.address.fragment();
    return isReturn ? kept.get(memory.shown?.place as string) : undefined;
  }

  return { outlastingReloads, recallTab };
}
