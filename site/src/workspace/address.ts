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
    | "reading"
    | "route"
    | "screen"
    | "sleep"
    | "storageOpened"
    | "store"
    | "tabMemory"
    | "tasks"
    | "topic"
  >,
) {
  const { host, life } = workspace;
  const { commitDraft } = workspace.drafts;
  const { firstPartOf, frontPage } = workspace.library;
  const { fieldsOf, sceneOfLink } = workspace.link;
  const { notice, tell, warn, withdraw } = workspace.notices;
  const { embedded, options, readFragment } = workspace.options;
  const { filming, fraction, playing, position } = workspace.playback;
  const { adopted } = workspace.portable;
  const { partShown } = workspace.reading;
  const { currentPlace, exploring, kept, loadSaved, openLesson, partAsked, placeAsked, placeOf, untouchedLesson } =
    workspace.route;
  const { enlarge, enlargedName, hiddenRuns, hideRuns } = workspace.screen;
  const { whenAwake } = workspace.sleep;
  const { camera, lastChange, load, orbit, shownScene, study } = workspace.store;
  const { recallTab } = workspace.tabMemory;
  const { enterTaskAt, openTask } = workspace.tasks;
  const { sourceLesson } = workspace.topic;
  const { effect } = life;

  /** What the current history entry holds, and when it last changed. */
  let recorded = { study: null as Study | null, exploring: false, time: -Infinity };
  /** Counts visits to history entries. Nothing is written while one is being opened. */
  let visit = 0;
  let opening = false;
  /** The fragment last opened or written. Any other is a navigation whose event has yet to come, and must not be overwritten. */
  let knownFragment = "";

  /** The playhead as a link's `at`. A lesson that has played to its end needs none, and plays for whoever opens it. */
  function sharedAt(): string | undefined {
    if (partShown.value?.at === position.value) return undefined;
    if (fraction.value < 1) return String(Math.round(position.value));
    return untouchedLesson.value ? undefined : "end";
  }

  /** The fields that say which part is open, or that the whole figure is, and which runs are drawn. */
  function layoutFields() {
    const { part, answered, task } = sourceLesson.value ?? {};
    const isFigure = part ? exploring.value : !task && (exploring.value || untouchedLesson.value);
    return {
      part: part && String(part.number),
      answer: answered ? "1" : undefined,
      explore: isFigure ? "1" : undefined,
      hide: (!partShown.value && hiddenRuns.value) || undefined,
    };
  }

  /** What a link or a saved file needs, besides the scene, to open on the picture on screen. */
  const sharedView = () => ({ ...layoutFields(), at: sharedAt(), enlarge: enlargedName.value });

  const playheadField = (): string | undefined => (playing.value || openTask.value ? undefined : sharedAt());

  /** Set while the address holds only a key to the scene's rows. */
  const dataInStorage = signal(false);

  async function write(): Promise<void> {
    const [scene, current, during] = [shownScene(), study.value, visit];
    if (!scene || opening || filming.value) return;
    const rest = { ...sharedView(), at: playheadField(), ...options.value };
    const fields = await fieldsOf(scene, "this browser").catch(() => undefined);
    if (fields) withdraw("link.notStored");
    else warn({ key: "link.notStored" });
    dataInStorage.value = fields?.data !== undefined;
    const address = `#${fragmentOf({ ...fields, ...rest })}`;
    if (!fields || during !== visit || host.address.fragment() !== knownFragment || address === host.address.fragment())
      return;

    const [isNew, hasTurned] = [current !== recorded.study, exploring.value !== recorded.exploring];
    const continues = performance.now() - recorded.time < oneGesture && !lastChange.value?.replay;
    host.address[hasTurned || (isNew && !continues) ? "push" : "replace"](address);
    knownFragment = host.address.fragment();
    const time = lastChange.value?.replay || hasTurned ? -Infinity : performance.now();
    if (isNew || hasTurned) recorded = { study: current, exploring: exploring.value, time };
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
    exploring.value = fragment.get("explore") === "1";
    if (!embedded.value) host.address.replace();
    await whenAwake();
    if (options.value.course) await workspace.storageOpened;
    if (!resumed || fragment.has("task") || (await load(resumed, at))) await openFragment(fragment, at, during, isBack);
    if (during !== visit) return;
    const large = fragment.get("enlarge");
    // An embed's own choice of panels comes before what its file was saved with.
    if (large && !fragment.has("panels")) enlarge(viewNamed(large));
    hideRuns(fragment.get("hide")?.split(",").map(Number) ?? []);
    opening = false;
    recorded = { study: study.value, exploring: exploring.value, time: -Infinity };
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
      const named = placeOf(((await adopted(scene)) ?? { lesson: placeAsked(fragment) }) as Scene);
      const part = partAsked(named, fragment);
      const place = part ?? named;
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
        ? openLesson(placeAsked(fragment), at)
        : loadSaved(scene, at, fragment));
      if (refusal && scene !== undefined) throw refusal;
      if (!refusal && named && fragment.has("part") && !part)
        tell({ key: "part.unknown", args: { part: String(fragment.get("part")).slice(0, 20) } });
    } catch (error) {
      if (during !== visit) return;
      if (!(await openLesson(embedded.value ? frontPage() : firstPartOf(frontPage()))))
        tell({ key: "link.frontPage", cause: asFault(error) });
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
        exploring.value,
        hiddenRuns.value,
        enlargedName.value,
        playheadField(),
      ];
      untracked(() => opening || writeSoon());
    });
    await first;
  }

  return { sharedView, dataInStorage, followAddress };
}
