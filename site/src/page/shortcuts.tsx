import { turnOf } from "../controls/clicker";
import { Dialog } from "../controls/Dialog";
import { reseed } from "../controls/Transport";
import { allViews } from "../scene/suits";
import { t } from "../text/catalogue";
import type { DialogName } from "../workspace/screen";
import type { Workspace } from "../workspace/workspace";
import { toggleSettings } from "./Masthead";
import { togglePresenting } from "./presenting";

interface Shortcut {
  key: string;
  /** Its place on the keyboard, for layouts that put other letters there. */
  code: string;
  text: string;
  act(workspace: Workspace): unknown;
  inEmbeds?: boolean;
}

type Action = Shortcut["act"];

/** A key that is pressed while the engine still loads waits for the scene. */
const withScene =
  (act: Action): Action =>
  (workspace) =>
    workspace.store.study.value ? act(workspace) : workspace.store.whenShown().then(() => act(workspace));

const toggleView = (name: "cloud" | "surface") =>
  withScene(({ store }) => store.set(`view.${name}`, !store.latest.value?.view[name]));

const opening =
  (dialog: DialogName): Action =>
  ({ screen }) =>
    screen.showDialog(dialog);

const shortcuts: Shortcut[] = [
  { key: " ", code: "Space", text: "shortcut.play", act: ({ playback }) => playback.togglePlay(), inEmbeds: true },
  { key: ",", code: "Comma", text: "transport.back", act: ({ playback }) => playback.stepBy(-1), inEmbeds: true },
  { key: ".", code: "Period", text: "transport.forward", act: ({ playback }) => playback.stepBy(1), inEmbeds: true },
  { key: "b", code: "KeyB", text: "shortcut.beginning", act: ({ playback }) => playback.scrub(0) },
  { key: "r", code: "KeyR", text: "transport.reseed", act: withScene(reseed) },
  { key: "c", code: "KeyC", text: "transport.cloud", act: toggleView("cloud") },
  { key: "d", code: "KeyD", text: "shortcut.surface", act: toggleView("surface") },
  { key: "[", code: "BracketLeft", text: "page.previous", act: ({ route }) => route.turnLesson(-1) },
  { key: "]", code: "BracketRight", text: "page.next", act: ({ route }) => route.turnLesson(1) },
  { key: "a", code: "KeyA", text: "page.allSettings", act: toggleSettings },
  { key: "s", code: "KeyS", text: "share.title", act: opening("share") },
  { key: "e", code: "KeyE", text: "export.title", act: opening("export") },
  { key: "f", code: "KeyF", text: "page.present", act: togglePresenting },
  { key: "?", code: "", text: "shortcut.title", act: opening("shortcuts") },
];

function actionOf(workspace: Workspace, { key, code }: KeyboardEvent): Action | undefined {
  const { embedded } = workspace.options;
  const { enlarge, enlarged, toggleEnlarged } = workspace.screen;
  const { study } = workspace.store;
  const number = Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]);
  if (number && !embedded.value && !workspace.reading.beingRead.value)
    return withScene(() => study.value && toggleEnlarged(allViews(study.value)[number - 1]));
  if (key === "Escape" && enlarged.value !== undefined) return () => enlarge(undefined);
  const isLatin = /^[ -~]$/.test(key);
  const shortcut = shortcuts.find((one) => (isLatin ? one.key === key.toLowerCase() : one.code === code));
  return !embedded.value || shortcut?.inEmbeds ? shortcut?.act : undefined;
}

/** Ctrl+Z undoes, and Ctrl+Shift+Z or Ctrl+Y redoes. A text that is not in the scene has the browser's own undoing. */
function travelOf(workspace: Workspace, event: KeyboardEvent): (() => void) | undefined {
  const { isTyping } = workspace.drafts;
  const { redo, undo } = workspace.history;
  const box = (event.target as Element).closest("input[type=text], textarea");
  const isOwnText =
    box && (!box.hasAttribute("data-path") || isTyping() || box.getAttribute("aria-invalid") === "true");
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isOwnText || document.querySelector("dialog[open]"))
    return undefined;
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  if (letter === "Z") return event.shiftKey ? redo : undo;
  return letter === "Y" && event.ctrlKey ? redo : undefined;
}

/** A clicker turns the parts outside a talk too. Arrows are left to a control that has the focus, and to scrolling. */
function partTurnOf(workspace: Workspace, event: KeyboardEvent): (() => void) | undefined {
  const { beingRead, turnPart } = workspace.reading;
  const isNeeded = event.key.startsWith("Page")
    ? "textarea, select, aside"
    : "input, textarea, select, aside, .pictures";
  const turn = turnOf(workspace, event, { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 });
  const isFree = beingRead.value && !workspace.options.embedded.value && !(event.target as Element).closest(isNeeded);
  return turn && isFree ? () => turnPart(turn) : undefined;
}

export function listenForShortcuts(workspace: Workspace): void {
  const { commitBefore } = workspace.drafts;
  // A tap, or a click in Safari, works a button and leaves the focus in the field. What was typed must still come first.
  for (const type of ["click", "input", "change"])
    addEventListener(type, ({ target }) => commitBefore(target), { capture: true });
  addEventListener("keydown", (event) => {
    const travel = travelOf(workspace, event) ?? partTurnOf(workspace, event);
    if (travel) {
      event.preventDefault();
      return travel();
    }
    const target = event.target as Element;
    const typing = target.closest("input[type=text], textarea, select");
    const pressing = event.key === " " && target.closest("button:not(.start), summary, input[type=checkbox]");
    const action = actionOf(workspace, event);
    if (
      !action ||
      typing ||
      pressing ||
      document.querySelector("dialog[open]") ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey
    )
      return;
    event.preventDefault();
    action(workspace);
  });
}

export function ShortcutList() {
  const rows = [
    ...shortcuts.map(({ key, text }) => [key === " " ? t("shortcut.space") : key.toUpperCase(), t(text)]),
    ["Ctrl+Z", t("page.undo")],
    ["Ctrl+Shift+Z", t("page.redo")],
    ["1 … 9", t("shortcut.enlarge")],
    ["PgUp PgDn ← →", t("shortcut.clicker")],
    ["B . F5 >", t("shortcut.presenter")],
    ["← ↑ ↓ →", t("shortcut.arrows")],
    ["+ − 0", t("shortcut.zoom")],
  ];
  return (
    <Dialog title={t("shortcut.title")}>
      <dl class="shortcuts">
        {rows.map(([keys, text]) => [
          <dt key={keys}>
            <kbd>{keys}</kbd>
          </dt>,
          <dd key={text}>{text}</dd>,
        ])}
      </dl>
    </Dialog>
  );
}
