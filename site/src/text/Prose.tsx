import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { applyStyle, runScript } from "../assets";
import { plainTex } from "./plainTex";
import type * as Typesetter from "./typesetter";

const typesetter = signal<typeof Typesetter | null>(null);

/** Until these arrive, formulas are plain text, or are set in the system's fonts. */
export const loadTypesetting = () =>
  Promise.allSettled([
    runScript<typeof Typesetter>("typesetter").then((loaded) => (typesetter.value = loaded)),
    applyStyle("fonts"),
  ]);

export function Tex({ tex, display = false }: { tex: string; display?: boolean }) {
  const html = useMemo(() => typesetter.value?.typeset(tex, display), [tex, display, typesetter.value]);
  if (!typesetter.value)
    return <span class={display ? "formula" : undefined}>{plainTex(tex).replace(/\\(text)?/g, "")}</span>;
  if (html === undefined) return <code class="broken-tex">{tex}</code>;
  return <span class={display ? "formula" : undefined} dangerouslySetInnerHTML={{ __html: html }} />;
}

/** A line of catalogue text with $formulas$ and **emphasis**. */
export function Line({ text }: { text: string }) {
  return (
    <>
      {text.split(/(\$[^$]+\$[.,:;?，。：；？]?|\*\*.+?\*\*)/).map((piece) => {
        // Punctuation goes into the formula, or it could wrap to a line of its own.
        const [, tex, mark] = /^\$(.+)\$(.?)$/.exec(piece) ?? [];
        if (tex) return <Tex tex={mark ? `${tex}\\text{${mark}}` : tex} />;
        return piece.startsWith("**") ? <strong>{piece.slice(2, -2)}</strong> : piece;
      })}
    </>
  );
}

/** Catalogue text with a paragraph, or a $$displayed formula$$, on each line. */
export function Prose({ text }: { text: string }) {
  return (
    <>
      {text.split("\n").map((line) => (
        <p key={line}>{line.startsWith("$$") ? <Tex tex={line.slice(2, -2)} display /> : <Line text={line} />}</p>
      ))}
    </>
  );
}
