import { effect } from "@preact/signals";

export const pause = (milliseconds = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Waits for all of the promises, but no longer than so many milliseconds. */
export const within = (milliseconds: number, ...promises: Promise<unknown>[]): Promise<unknown> =>
  Promise.race([Promise.allSettled(promises), pause(milliseconds)]);

/** Resolves after the next frame's callbacks. A hidden page has no frames. */
export const nextFrame = (): Promise<void> => new Promise(requestAnimationFrame).then(() => pause());

/** Resolves as soon as a condition on signals holds. */
export const until = (condition: () => unknown): Promise<void> =>
  new Promise((resolve) => {
    const stop = effect(() => {
      if (condition()) queueMicrotask(() => resolve(stop()));
    });
  });
