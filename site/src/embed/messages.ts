// The postMessage interface of docs/slides.md. It listens to the parent alone, and tells it nothing of the scene.

import { effect, untracked } from "@preact/signals";
import { asFault, Fault } from "../text/catalogue";
import type { Workspace } from "../workspace/workspace";
import { slideOf } from "./slide";

interface Command {
  type?: unknown;
  lesson?: unknown;
  scene?: unknown;
  at?: unknown;
}

const tell = (event: string, more = {}) => parent.postMessage({ type: `sgdlab:${event}`, ...more }, "*");

function commandsOf(workspace: Workspace) {
  const { play, pause, seek } = workspace.playback;
  const { findLesson } = workspace.library;
  return new Map<unknown, (command: Command) => unknown>([
    ["sgdlab:play", play],
    ["sgdlab:pause", pause],
    [
      "sgdlab:seek",
      ({ at }) => {
        if (at === "end") return seek(Infinity);
        if (typeof at !== "number" || Number.isNaN(at)) throw new Fault({ key: "embed.seek" });
        seek(at);
      },
    ],
    [
      "sgdlab:load",
      async ({ lesson, scene }) => {
        if (lesson !== undefined && !findLesson(String(lesson))) {
          throw new Fault({ key: "embed.noLesson", args: { id: String(lesson).slice(0, 60) } });
        }
        const refusal = await (lesson === undefined
          ? workspace.store.loadNew(scene)
          : workspace.route.openLesson(String(lesson)));
        if (refusal) throw refusal;
        tell("loaded");
      },
    ],
  ]);
}

export function listenToHost(workspace: Workspace): void {
  const { clear } = workspace.notices;
  const { finishes, offStage } = workspace.playback;
  const { enterSlide, leavePlaybackAlone, leaveSlide } = slideOf(workspace);
  const { whenShown } = workspace.store;
  const commands = commandsOf(workspace);
  let queue: Promise<unknown> = Promise.resolve();
  addEventListener("message", ({ source, data }: MessageEvent<Command | string | null>) => {
    if (source !== parent) return;
    if (data === "slide:start") void enterSlide();
    if (data === "slide:stop") leaveSlide();
    const obey = commands.get((data as Command | null)?.type);
    if (!obey) return;
    if ((data as Command).type !== "sgdlab:load") leavePlaybackAlone();
    queue = queue
      .then(whenShown)
      .then(() => {
        clear();
        return obey(data as Command);
      })
      .catch((error) => tell("error", { message: asFault(error).message }));
  });
  addEventListener("pointerdown", () => {
    offStage.value = false;
    leavePlaybackAlone();
  });
  effect(() => {
    if (finishes.value > 0) untracked(() => tell("finished"));
  });
  tell("ready");
}
