import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { applyStyle, runScript } from "../platform/assets";
import { t } from "./catalogue";
import type { Formula } from "./formulas";
import { plainTex } from "./plainTex";
import type * as Typesetter from "./typesetter";

export const typesetter = signal<typeof Typesetter | null>(null);

/** Until these arrive, formulas are plain text, or are set in the system's fonts. */
export const loadTypesetting = () =>
  Promise.allSettled([
    runScript<typeof Typesetter>("typesetter").then((loaded) => (typesetter.value = loaded)),
    applyStyle("fonts"),
  ]);

/** A formula as it was typeset, or as plain text until it is. */
export function Maths({ tex, display, typeset }: Formula & { typeset: Typesetter.Typeset | undefined }) {
  const kind = display ? "formula" : undefined;
  if (!typeset) return <span class={kind}>{plainTex(tex).replace(/\\(text)?/g, "")}</span>;
  if ("html" in typeset)
    return typeset.html ? <span class={kind} dangerouslySetInnerHTML={{ __html: typeset.html }} /> : null;
  if (typeset.fault === "tooLarge") return <span class="refused-tex">{t("page.texTooLarge")}</span>;
  return (
    <code class="broken-tex" title={typeset.cause}>
      {tex.replace(/\\text\{(\p{P})\}$/u, "$1")}
    </code>
  );
}

export function Tex({ tex, display = false }: { tex: string; display?: boolean }) {
  const typeset = useMemo(() => typesetter.value?.typeset([{ tex, display }])[0], [tex, display, typesetter.value]);
  return <Maths tex={tex} display={display} typeset={typeset} />;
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
