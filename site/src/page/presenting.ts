import { effect, signal } from "@preact/signals";

/** Presenter mode: the first screen alone, as large as it goes. */
export const presenting = signal(false);

export function togglePresenting(): void {
  presenting.value = !presenting.value;
  // Where full screen is not allowed, the mode still fills the window.
  if (presenting.value) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) void document.exitFullscreen();
}

document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) presenting.value = false;
});

effect(() => void document.documentElement.classList.toggle("presenting", presenting.value));
