// The postMessage interface of docs/slides.md. It listens to the parent alone, and tells it nothing of the scene.
import { effect, untracked } from "@preact/signals";
import { findLesson } from "../state/library";
import { notice } from "../state/notice";
import { finishes, offStage, pause, play, seek } from "../state/playback";
import { openLesson } from "../state/route";
import { loadNew, whenShown } from "../state/store";
import { asFault, Fault } from "../text/catalogue";
import { enterSlide, leavePlaybackAlone, leaveSlide } from "./slide";

interface Command {
  type?: unknown;
  lesson?: unknown;
  scene?: unknown;
  at?: unknown;
}

const tell = (event: string, more = {}) => parent.postMessage({ type: `sgdlab:${event}`, ...more }, "*");

const commands = new Map<unknown, (command: Command) => unknown>([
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
      const refusal = await (lesson === undefined ? loadNew(scene) : openLesson(String(lesson)));
      if (refusal) throw refusal;
      tell("loaded");
    },
  ],
]);

export function listenToHost(): void {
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
        notice.value = null;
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
