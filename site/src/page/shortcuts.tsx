import { reseed } from "../controls/Transport";
import { embedded } from "../state/options";
import { scrub, stepBy, togglePlay } from "../state/playback";
import { turnLesson } from "../state/route";
import { latest, set, study, whenShown } from "../state/store";
import { t } from "../text/catalogue";
import { toggleWorkbench } from "../workbench/Workbench";
import { Dialog, opener } from "./Dialog";
import { togglePresenting } from "./presenting";
import { allViews, enlarge, enlarged, toggleEnlarged } from "./views";

interface Shortcut {
  key: string;
  /** Its place on the keyboard, for layouts that put other letters there. */
  code: string;
  text: string;
  act(): unknown;
  inEmbeds?: boolean;
}

/** A key that is pressed while the engine still loads waits for the scene. */
const withScene = (act: () => unknown) => () => (study.value ? act() : whenShown().then(act));

const toggleView = (name: "cloud" | "surface") => withScene(() => set(`view.${name}`, !latest.value?.view[name]));

const shortcuts: Shortcut[] = [
  { key: " ", code: "Space", text: "shortcut.play", act: togglePlay, inEmbeds: true },
  { key: ",", code: "Comma", text: "transport.back", act: () => stepBy(-1), inEmbeds: true },
  { key: ".", code: "Period", text: "transport.forward", act: () => stepBy(1), inEmbeds: true },
  { key: "b", code: "KeyB", text: "shortcut.beginning", act: () => scrub(0) },
  { key: "r", code: "KeyR", text: "transport.reseed", act: withScene(reseed) },
  { key: "c", code: "KeyC", text: "transport.cloud", act: toggleView("cloud") },
  { key: "d", code: "KeyD", text: "shortcut.surface", act: toggleView("surface") },
  { key: "[", code: "BracketLeft", text: "page.previous", act: () => turnLesson(-1) },
  { key: "]", code: "BracketRight", text: "page.next", act: () => turnLesson(1) },
  { key: "a", code: "KeyA", text: "page.allSettings", act: toggleWorkbench },
  { key: "s", code: "KeyS", text: "share.title", act: opener("share") },
  { key: "e", code: "KeyE", text: "export.title", act: opener("export") },
  { key: "f", code: "KeyF", text: "page.present", act: togglePresenting },
  { key: "?", code: "", text: "shortcut.title", act: opener("shortcuts") },
];

function actionOf({ key, code }: KeyboardEvent): (() => unknown) | undefined {
  const number = Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]);
  if (number && !embedded.value)
    return withScene(() => study.value && toggleEnlarged(allViews(study.value)[number - 1]));
  if (key === "Escape" && enlarged.value !== undefined) return () => enlarge(undefined);
  const isLatin = /^[ -~]$/.test(key);
  const shortcut = shortcuts.find((one) => (isLatin ? one.key === key.toLowerCase() : one.code === code));
  return !embedded.value || shortcut?.inEmbeds ? shortcut?.act : undefined;
}

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    const target = event.target as Element;
    const typing = target.closest("input[type=text], textarea, select");
    const pressing = event.key === " " && target.closest("button:not(.start), summary, input[type=checkbox]");
    const action = actionOf(event);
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
    action();
  });
}

export function ShortcutSheet() {
  const rows = [
    ...shortcuts.map(({ key, text }) => [key === " " ? t("shortcut.space") : key.toUpperCase(), t(text)]),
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
