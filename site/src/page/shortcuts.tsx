import { reseed } from "../controls/Transport";
import { lessons, nameOf, sourceLesson } from "../state/lessons";
import { embedded } from "../state/options";
import { scrub, stepBy, togglePlay } from "../state/playback";
import { visitLesson } from "../state/route";
import { draft, set } from "../state/store";
import { t } from "../text/catalogue";
import { toggleWorkbench } from "../workbench/Workbench";
import { Dialog, opener } from "./Dialog";
import { presenting, togglePresenting } from "./presenting";

function turnPage(by: number): void {
  const next = lessons[lessons.findIndex(({ id }) => id === sourceLesson.value?.lesson.id) + by];
  if (next) visitLesson(next.id);
}

/** A clicker has only two keys, so it goes through the variants as well. */
function turnSlide(by: number): void {
  const slides = lessons.flatMap((lesson) => lesson.variants.map((variant) => ({ lesson, variant })));
  const next = slides[slides.findIndex(({ variant }) => variant === sourceLesson.value?.variant) + by];
  if (next) visitLesson(nameOf(next.lesson, next.variant));
}

interface Shortcut {
  key: string;
  /** Its place on the keyboard, for layouts that put other letters there. */
  code: string;
  text: string;
  act(): void;
  inEmbeds?: boolean;
}

const shortcuts: Shortcut[] = [
  { key: " ", code: "Space", text: "shortcut.play", act: togglePlay, inEmbeds: true },
  { key: ",", code: "Comma", text: "transport.back", act: () => stepBy(-1), inEmbeds: true },
  { key: ".", code: "Period", text: "transport.forward", act: () => stepBy(1), inEmbeds: true },
  { key: "b", code: "KeyB", text: "shortcut.beginning", act: () => scrub(0) },
  { key: "r", code: "KeyR", text: "transport.reseed", act: reseed },
  { key: "c", code: "KeyC", text: "transport.cloud", act: () => set("view.cloud", !draft.value?.view.cloud) },
  { key: "[", code: "BracketLeft", text: "page.previous", act: () => turnPage(-1) },
  { key: "]", code: "BracketRight", text: "page.next", act: () => turnPage(1) },
  { key: "a", code: "KeyA", text: "page.allSettings", act: toggleWorkbench },
  { key: "s", code: "KeyS", text: "share.title", act: opener("share") },
  { key: "e", code: "KeyE", text: "export.title", act: opener("export") },
  { key: "f", code: "KeyF", text: "page.present", act: togglePresenting },
  { key: "?", code: "", text: "shortcut.title", act: opener("shortcuts") },
];

const whilePresenting: Record<string, () => void> = {
  PageDown: () => turnSlide(1),
  PageUp: () => turnSlide(-1),
  Escape: togglePresenting,
};

function actionOf({ key, code }: KeyboardEvent): (() => void) | undefined {
  const isLatin = /^[ -~]$/.test(key);
  const shortcut = shortcuts.find((one) => (isLatin ? one.key === key.toLowerCase() : one.code === code));
  if (embedded.value) return shortcut?.inEmbeds ? shortcut.act : undefined;
  return shortcut?.act ?? (presenting.value ? whilePresenting[key] : undefined);
}

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    const target = event.target as Element;
    const typing = !event.key.startsWith("Page") && target.closest("input[type=text], textarea, select");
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
    ["PgUp PgDn", t("shortcut.clicker")],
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
