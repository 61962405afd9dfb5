import { stepBy, togglePlay } from "../state/playback";

const shortcuts: Record<string, () => void> = {
  " ": togglePlay,
  ",": () => stepBy(-1),
  ".": () => stepBy(1),
};

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    const target = event.target as Element;
    const typing = target.closest("input[type=text], textarea, select");
    const pressing = event.key === " " && target.closest("button:not(.start), summary, input[type=checkbox]");
    const action = shortcuts[event.key];
    if (!action || typing || pressing || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}
