// What is open on the page, apart from the scene.

import { computed, signal } from "@preact/signals";
import type { Study } from "../scene/study";
import { allViews, nameOfView, type View } from "../scene/suits";
import type { Workspace } from "./workspace";

export type DialogName =
  "share" | "export" | "data" | "course" | "handIn" | "restore" | "marking" | "shortcuts" | "about";

export function createScreen(workspace: Pick<Workspace, "reading" | "store">) {
  const { partShown } = workspace.reading;
  const { charted, study, visit } = workspace.store;

  const openDialog = signal<DialogName | null>(null);

  function showDialog(name: DialogName | null): void {
    openDialog.value = name;
  }

  const workbenchOpen = signal(false);

  /** The index of a panel that was just added, until it has been scrolled into view. */
  const newPanel = signal<number | null>(null);

  const chosen = signal<{ view: View; visit: number } | null>(null);

  /** The view that has the whole figure, until another scene is shown. */
  const enlarged = computed(() => {
    const { view, visit: during } = chosen.value ?? {};
    return study.value && during === visit.value && allViews(study.value).includes(view as View) ? view : undefined;
  });

  function enlarge(view: View | undefined): void {
    chosen.value = view === undefined ? null : { view, visit: visit.value };
  }

  const toggleEnlarged = (view: View | undefined): void => enlarge(view === enlarged.value ? undefined : view);

  /** The enlarged view as a link's `enlarge`. */
  const enlargedName = computed(() => (enlarged.value === undefined ? undefined : nameOfView(enlarged.value)));

  const unwanted = signal({ ids: [] as number[], visit: -1 });

  /** Hides the runs with these ids, until another scene is shown. */
  function hideRuns(ids: number[]): void {
    unwanted.value = { ids, visit: visit.value };
  }

  /** The ids of the runs that the part or the reader has hidden, as a link's `hide`. A reader cannot hide them all. */
  const hiddenRuns = computed(() => {
    const ids = (study.value?.runs ?? []).map(({ id }) => id);
    const own = unwanted.value.visit === visit.value ? unwanted.value.ids : [];
    const hidden = ids.filter((id) => (partShown.value ? partShown.value.hide : own)?.includes(id));
    return hidden.length < ids.length || partShown.value ? hidden.join(",") : "";
  });

  const isHidden = (id: number): boolean => hiddenRuns.value.split(",").includes(String(id));

  const withoutHidden = (whole: Study | null): Study | null =>
    whole && hiddenRuns.value ? { ...whole, runs: whole.runs.filter(({ id }) => !isHidden(id)) } : whole;

  /** The store's `study` and `charted`, with only the runs that are drawn. */
  const visibleStudy = computed(() => withoutHidden(study.value));
  const visibleCharted = computed(() => withoutHidden(charted.value));

  return {
    openDialog,
    showDialog,
    workbenchOpen,
    newPanel,
    enlarged,
    enlarge,
    toggleEnlarged,
    enlargedName,
    hideRuns,
    hiddenRuns,
    isHidden,
    visibleStudy,
    visibleCharted,
  };
}
