// Presenter mode: a part or a figure as large as it goes, worked by a clicker.

import { effect } from "@preact/signals";
import { turnOf } from "../controls/clicker";
import { IconButton } from "../controls/IconButton";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import type { Workspace } from "../workspace/workspace";

export function togglePresenting(workspace: Workspace): void {
  const { presenting, setOption } = workspace.options;
  const { offStage } = workspace.playback;
  setOption("present", presenting.value ? undefined : "1");
  offStage.value = false;
  // Where full screen is not allowed, the mode still fills the window.
  if (presenting.value) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) void document.exitFullscreen();
}

export function LeavePresenting() {
  const workspace = useWorkspace();
  return workspace.options.presenting.value ? (
    <IconButton icon="close" label={t("page.stopPresenting")} onClick={() => togglePresenting(workspace)} />
  ) : null;
}

function blank(workspace: Workspace): void {
  const { offStage } = workspace.playback;
  offStage.value = !offStage.value;
}

/** A clicker's third and fourth buttons send a full stop or B, and F5. */
const presenterKeys: Record<string, (workspace: Workspace) => void> = {
  Period: blank,
  KeyB: blank,
  F5: ({ playback }) => playback.togglePlay(),
  Escape(workspace) {
    if (workspace.screen.enlarged.value === undefined) togglePresenting(workspace);
    else workspace.screen.enlarge(undefined);
  },
};

function actionOf(workspace: Workspace, event: KeyboardEvent): (() => void) | undefined {
  const { offStage, stepBy } = workspace.playback;
  const turn = turnOf(workspace, event);
  if (offStage.value && (turn || event.code in presenterKeys || event.code === "Space")) return () => blank(workspace);
  if (turn) return () => workspace.reading.turnPart(turn);
  const isText = (event.target as Element).closest("input[type=text], textarea, dialog");
  if (event.ctrlKey || event.altKey || event.metaKey || (isText && event.code !== "F5")) return undefined;
  if (event.shiftKey && event.code === "Period") return () => stepBy(1);
  const act = presenterKeys[event.code];
  return act && (() => act(workspace));
}

export function followPresenting(workspace: Workspace): void {
  const { presenting } = workspace.options;
  const { offStage } = workspace.playback;
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement && presenting.value) togglePresenting(workspace);
  });
  effect(() => {
    const { classList } = document.documentElement;
    classList.toggle("presenting", presenting.value);
    classList.toggle("blanked", presenting.value && offStage.value);
  });
  const listener = (event: KeyboardEvent) => {
    const action = presenting.value && actionOf(workspace, event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
  addEventListener("keydown", listener, { capture: true });
  addEventListener("pointerdown", () => presenting.value && offStage.value && blank(workspace));
}
