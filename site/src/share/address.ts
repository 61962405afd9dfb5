// Keeps the address and the screen in step, both ways.
import { effect, untracked } from "@preact/signals";
import { holderOf, readAsset } from "../assets";
import { frontPage } from "../state/lessons";
import { notice } from "../state/notice";
import { embedded, options, optionsOf, readFragment } from "../state/options";
import { filming, fraction, playing, position } from "../state/playback";
import { openLesson, untouchedLesson } from "../state/route";
import { whenAwake } from "../state/sleep";
import { camera, lastChange, shownScene, study } from "../state/store";
import type { Study } from "../state/study";
import { asFault } from "../text/catalogue";
import { pause } from "../wait";
import { addressFields, type Fields, fragmentOf, sceneOfLink } from "./link";
import { loadSaved } from "./saved";

/** Browsers refuse more frequent changes of address. */
const writeEvery = 350;
/** Edits that follow one another faster than this are one step back. */
const oneGesture = 1200;

/** The study that the current history entry holds, and when it last changed. */
let recorded = { study: null as Study | null, time: -Infinity };
/** Counts visits to history entries. Nothing is written while one is being opened. */
let visit = 0;
let opening = false;
/** The fragment last opened or written. Any other is a navigation whose event has yet to come, and must not be overwritten. */
let knownFragment = "";

/** The playhead as a link's `at`, if it was paused on the way. */
export const pausedAt = (): string | undefined =>
  playing.value || fraction.value === 1 ? undefined : String(position.value);

/** The playhead as a link's `at`, if it rests somewhere that the link would not lead anyway. */
function playheadField(): string | undefined {
  return pausedAt() ?? (playing.value || untouchedLesson.value ? undefined : "end");
}

async function write(): Promise<void> {
  const [scene, current, during] = [shownScene(), study.value, visit];
  if (!scene || opening || filming.value) return;
  const rest = { at: playheadField(), ...options.value };
  const lesson = untouchedLesson.value;
  const fields: Fields | undefined = lesson ? { lesson } : await addressFields(scene).catch(() => undefined);
  if (!fields) notice.value = { key: "link.notStored" };
  const address = `#${fragmentOf({ ...fields, ...rest })}`;
  if (!fields || during !== visit || location.hash !== knownFragment || address === location.hash) return;

  const isNew = current !== recorded.study;
  const continues = performance.now() - recorded.time < oneGesture && !lastChange.value?.replay;
  history[isNew && !continues ? "pushState" : "replaceState"](null, "", address);
  knownFragment = location.hash;
  if (isNew) recorded = { study: current, time: lastChange.value?.replay ? -Infinity : performance.now() };
}

let wanted = false;
let writing = false;

async function writeSoon(): Promise<void> {
  wanted = true;
  if (writing) return;
  writing = true;
  while (wanted) {
    wanted = false;
    const before = location.hash;
    await write();
    if (location.hash !== before) await pause(writeEvery);
  }
  writing = false;
}

async function sceneOfPage(fragment: URLSearchParams): Promise<unknown> {
  if (fragment.has("scene")) return sceneOfLink(fragment);
  return !fragment.has("lesson") && holderOf("scene") ? (await readAsset("scene")).json() : undefined;
}

async function open(): Promise<void> {
  const during = ++visit;
  knownFragment = location.hash;
  const fragment = readFragment();
  const given = fragment.get("at");
  const at = given === "end" ? Infinity : given && Number(given) >= 0 ? Number(given) : undefined;
  opening = true;
  options.value = optionsOf(fragment);
  await whenAwake();
  try {
    const scene = await sceneOfPage(fragment);
    if (during !== visit) return;
    const refusal = await (scene === undefined
      ? openLesson(fragment.get("lesson") ?? frontPage, at)
      : loadSaved(scene, at));
    if (refusal && scene !== undefined) throw refusal;
  } catch (error) {
    if (during !== visit) return;
    if (!(await openLesson(frontPage))) notice.value = { key: "link.frontPage", cause: asFault(error) };
  }
  if (during !== visit) return;
  opening = false;
  recorded = { study: study.value, time: -Infinity };
}

export async function followAddress(): Promise<void> {
  addEventListener("hashchange", open);
  const first = open();
  // An embed shares its history with the page around it, and leaves that alone.
  effect(() => {
    if (embedded.value || filming.value) return;
    void [study.value, camera.value, options.value, playheadField()];
    untracked(() => opening || writeSoon());
  });
  await first;
}
