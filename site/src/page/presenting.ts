// Presenter mode: the first screen alone, as large as it goes, worked by a clicker.
import { effect } from "@preact/signals";
import { sourceLesson } from "../state/lessons";
import { presenting, setOption } from "../state/options";
import { offStage, stepBy, togglePlay } from "../state/playback";
import { closePrediction } from "../state/prediction";
import { predicting } from "../state/route";
import { turnBeat } from "./beats";
import { turnOf } from "./clicker";
import { enlarge, enlarged } from "./views";

export function togglePresenting(): void {
  setOption("present", presenting.value ? undefined : "1");
  offStage.value = false;
  // The address is not written while a prediction is open.
  if (predicting.value && !presenting.value && sourceLesson.value) void closePrediction(sourceLesson.value.lesson);
  // Where full screen is not allowed, the mode still fills the window.
  if (presenting.value) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) void document.exitFullscreen();
}

function blank(): void {
  offStage.value = !offStage.value;
}

/** A clicker's third and fourth buttons send a full stop or B, and F5. */
const presenterKeys: Record<string, () => void> = {
  Period: blank,
  KeyB: blank,
  F5: togglePlay,
  Escape: () => (enlarged.value === undefined ? togglePresenting() : enlarge(undefined)),
};

function actionOf(event: KeyboardEvent): (() => void) | undefined {
  const turn = turnOf(event);
  if (offStage.value && (turn || event.code in presenterKeys || event.code === "Space")) return blank;
  if (turn) return () => turnBeat(turn);
  const isText = (event.target as Element).closest("input[type=text], textarea, dialog");
  if (event.ctrlKey || event.altKey || event.metaKey || (isText && event.code !== "F5")) return undefined;
  if (event.shiftKey && event.code === "Period") return () => stepBy(1);
  return presenterKeys[event.code];
}

export function followPresenting(): void {
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement && presenting.value) togglePresenting();
  });
  effect(() => {
    const { classList } = document.documentElement;
    classList.toggle("presenting", presenting.value);
    classList.toggle("blanked", presenting.value && offStage.value);
  });
  const listener = (event: KeyboardEvent) => {
    const action = presenting.value && actionOf(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
  addEventListener("keydown", listener, { capture: true });
  addEventListener("pointerdown", () => presenting.value && offStage.value && blank());
}
