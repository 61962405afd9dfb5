// What is open on the page, apart from the scene.

import { computed, signal } from "@preact/signals";
import { allViews, nameOfView, type View } from "../scene/suits";
import type { Workspace } from "./workspace";

export type DialogName =
  "share" | "export" | "data" | "course" | "handIn" | "restore" | "marking" | "shortcuts" | "about";

export function createScreen(workspace: Pick<Workspace, "store">) {
  const { study, visit } = workspace.store;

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

  return { openDialog, showDialog, workbenchOpen, newPanel, enlarged, enlarge, toggleEnlarged, enlargedName };
}
