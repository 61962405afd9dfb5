// A word or a formula that gives its meaning on hover, tap or focus.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { glossary } from "../text/glossary";
import { Line } from "../text/Prose";
import { perWorkspace, useWorkspace } from "../workspace/context";

const explainedOf = perWorkspace(() => signal<{ ids: string[]; element: Element } | null>(null));

const tipId = "term-meaning";

export function Term({
  ids,
  of,
  children,
}: {
  ids: string;
  of: "word" | "formula" | "display";
  children: ComponentChildren;
}) {
  const explained = explainedOf(useWorkspace());
  const explain = ({ currentTarget }: Event) => {
    explained.value = { ids: ids.split(" "), element: currentTarget as Element };
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it stays a word of its sentence, and only shows a tooltip.
    <span
      class="term"
      data-of={of}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard reaches its tooltip so.
      tabIndex={0}
      aria-describedby={tipId}
      onPointerEnter={(event) => event.pointerType === "mouse" && explain(event)}
      onPointerUp={explain}
      onFocus={explain}
      onBlur={() => (explained.value = null)}
    >
      {children}
    </span>
  );
}

/** It stands outside the text, which would cut it off, on the side of the term that has more room. */
export function Meaning() {
  const explained = explainedOf(useWorkspace());
  const { ids = [], element } = explained.value ?? {};
  useEffect(() => {
    if (!element) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const close = () => (explained.value = null);
    const closeOutside = ({ target }: Event) => (target as Element).closest(`.term, #${tipId}`) || close();
    addEventListener("pointerover", closeOutside, options);
    addEventListener("keydown", ({ key }) => key !== "Tab" && close(), options);
    // Scrolling moves the term, and may be the browser's own way of bringing a focused one into view.
    addEventListener("scroll", () => (explained.value = explained.value && { ...explained.value }), options);
    return () => listening.abort();
  }, [element]);
  const box = element?.isConnected ? element.getBoundingClientRect() : undefined;
  const side = box && (box.top > innerHeight - box.bottom ? { bottom: innerHeight - box.top } : { top: box.bottom });
  const style = Object.entries({ "--from": box?.left, ...side }).map(([name, length]) => `${name}: ${length ?? 0}px`);
  return (
    <div id={tipId} role="tooltip" hidden={!box} style={style.join(";")}>
      {ids
        .flatMap((id) => glossary.value.find((term) => term.id === id) ?? [])
        .map(({ id, name, meaning }) => (
          <p key={id}>
            <strong>
              <Line text={name} />
            </strong>{" "}
            <Line text={meaning} />
          </p>
        ))}
    </div>
  );
}
