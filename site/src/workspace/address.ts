// Keeps the address and the screen in step, both ways.

import { signal, untracked } from "@preact/signals";
import { pause } from "../platform/wait";
import type { Scene } from "../scene/scene";
import type { Study } from "../scene/study";
import { viewNamed } from "../scene/suits";
import { asFault } from "../text/catalogue";
import { fragmentOf } from "./link";
import { type Options, optionsOf } from "./options";
import { ownPlace } from "./route";
import type { Workspace } from "./workspace";

/** Browsers refuse more frequent changes of address. */
const writeEvery = 350;
/** Edits that follow one another faster than this are one step back. */
const oneGesture = 1200;

export function createAddress(
  workspace: Pick<
    Workspace,
    | "drafts"
    | "host"
    | "library"
    | "life"
    | "link"
    | "notices"
    | "options"
    | "playback"
    | "portable"
    | "route"
    | "screen"
    | "sleep"
    | "storageOpened"
    | "store"
    | "tabMemory"
    | "tasks"
  >,
) {
  const { host, life } = workspace;
  const { commitDraft } = workspace.drafts;
  const { frontPage } = workspace.library;
  const { fieldsOf, sceneOfLink } = workspace.link;
  const { notice, tell, warn, withdraw } = workspace.notices;
  const { embedded, options, readFragment } = workspace.options;
  const { filming, fraction, playing, position } = workspace.playback;
  const { adopted } = workspace.portable;
  const { currentPlace, kept, loadSaved, openLesson, placeOf, predicting, untouchedLesson } = workspace.route;
  const { enlarge, enlargedName } = workspace.screen;
  const { whenAwake } = workspace.sleep;
  const { camera, lastChange, load, orbit, shownScene, study } = workspace.store;
  const { recallTab } = workspace.tabMemory;
  const { enterTaskAt, openTask } = workspace.tasks;
  const { effect } = life;

  /** The study that the current history entry holds, and when it last changed. */
  let recorded = { study: null as Study | null, time: -Infinity };
  /** Counts visits to history entries. Nothing is written while one is being opened. */
  let visit = 0;
  let opening = false;
  /** The fragment last opened or written. Any other is a navigation whose event has yet to come, and must not be overwritten. */
  let knownFragment = "";

  /** The playhead as a link's `at`. A lesson that has played to its end needs none, and plays for whoever opens it. */
  function sharedAt(): string | undefined {
    if (fraction.value < 1) return String(Math.round(position.value));
    return untouchedLesson.value ? undefined : "end";
  }

  /** What a link or a saved file needs, besides the scene, to open on the picture on screen. */
  const sharedView = () => ({ at: sharedAt(), enlarge: enlargedName.value });

  const playheadField = (): string | undefined => (playing.value || openTask.value ? undefined : sharedAt());

  /** Set while the address holds only a key to the scene's rows. */
  const dataInStorage = signal(false);

  async function write(): Promise<void> {
    const [scene, current, during] = [shownScene(), study.value, visit];
    // A prediction's settings are not the user's, so a reload or Back must not find them.
    if (!scene || opening || filming.value || predicting.value) return;
    const rest = { at: playheadField(), enlarge: enlargedName.value, ...options.value };
    const fields = await fieldsOf(scene, "this browser").catch(() => undefined);
    if (fields) withdraw("link.notStored");
    else warn({ key: "link.notStored" });
    dataInStorage.value = fields?.data !== undefined;
    const address = `#${fragmentOf({ ...fields, ...rest })}`;
    if (!fields || during !== visit || host.address.fragment() !== knownFragment || address === host.address.fragment())
      return;

    const isNew = current !== recorded.study;
    const continues = performance.now() - recorded.time < oneGesture && !lastChange.value?.replay;
    host.address[isNew && !continues ? "push" : "replace"](address);
    knownFragment = host.address.fragment();
    if (isNew) recorded = { study: current, time: lastChange.value?.replay ? -Infinity : performance.now() };
  }

  let wanted = false;
  let writing = false;

  async function writeSoon(): Promise<void> {
    wanted = true;
    if (writing) return;
    writing = true;
    while (wanted && !life.signal.aborted) {
      wanted = false;
      const before = host.address.fragment();
      await write();
      if (host.address.fragment() !== before) await pause(writeEvery);
    }
    writing = false;
  }

  async function sceneOfPage(fragment: URLSearchParams): Promise<unknown> {
    if (fragment.has("scene")) return sceneOfLink(fragment);
    return fragment.has("lesson") ? undefined : host.savedScene();
  }

  /** The language, the colours and presenter mode are the reader's, and Back leaves them alone. */
  function optionsAfter(fragment: URLSearchParams, isBack: boolean): Options {
    const { lang, theme, present } = options.value;
    const given = optionsOf(fragment);
    // A link that rests at a step is about that one picture, and later lessons play as usual.
    if (fragment.has("at") && given.embed !== "1") given.autoplay = undefined;
    return isBack ? { ...given, lang, theme, present } : given;
  }

  /** `resumed` is the scene that a reload has interrupted, which may be newer than the address. */
  async function open(resumed?: Scene): Promise<void> {
    const during = ++visit;
    knownFragment = host.address.fragment();
    const fragment = readFragment();
    const given = fragment.get("at");
    const at = given === "end" ? Infinity : given && Number(given) >= 0 ? Number(given) : undefined;
    const isBack = during > 1 && host.address.isSeen();
    opening = true;
    commitDraft();
    options.value = optionsAfter(fragment, isBack);
    if (!embedded.value) host.address.replace();
    await whenAwake();
    if (options.value.course) await workspace.storageOpened;
    if (!resumed || fragment.has("task") || (await load(resumed, at))) await openFragment(fragment, at, during, isBack);
    if (during !== visit) return;
    const large = fragment.get("enlarge");
    // An embed's own choice of panels comes before what its file was saved with.
    if (large && !fragment.has("panels")) enlarge(viewNamed(large));
    opening = false;
    recorded = { study: study.value, time: -Infinity };
    if (!embedded.value && (isBack || resumed || fragment.has("data")) && notice.value?.key !== "link.frontPage")
      void writeSoon();
  }

  async function openFragment(
    fragment: URLSearchParams,
    at: number | undefined,
    during: number,
    isBack: boolean,
  ): Promise<void> {
    try {
      const scene = await sceneOfPage(fragment);
      // Back to another lesson finds it as it was left, even if its last edits never reached the address.
      const place = placeOf(((await adopted(scene)) ?? { lesson: fragment.get("lesson") ?? frontPage() }) as Scene);
      if (during !== visit) return;
      if (!embedded.value && fragment.has("task") && (await enterTaskAt(place, fragment.get("task") as string))) return;
      if (
        isBack &&
        place !== ownPlace &&
        place !== currentPlace.value &&
        kept.has(place) &&
        !(await load(kept.get(place), at))
      )
        return;
      const refusal = await (scene === undefined
        ? openLesson(fragment.get("lesson") ?? frontPage(), at)
        : loadSaved(scene, at));
      if (refusal && scene !== undefined) throw refusal;
    } catch (error) {
      if (during !== visit) return;
      if (!(await openLesson(frontPage()))) tell({ key: "link.frontPage", cause: asFault(error) });
    }
  }

  async function followAddress(): Promise<void> {
    const resumed = await recallTab();
    host.on("hashchange", () => open(), life.signal);
    const first = open(resumed);
    // An embed shares its history with the page around it, and leaves that alone.
    effect(() => {
      if (embedded.value || filming.value) return;
      void [
        study.value,
        camera.value,
        orbit.value,
        options.value,
        predicting.value,
        enlargedName.value,
        playheadField(),
      ];
      untracked(() => opening || writeSoon());
    });
    await first;
  }

  return { sharedView, dataInStorage, followAddress };
}
