import katex from "katex";
import { useMemo } from "preact/hooks";

/** Typesets TeX from the catalogue or the engine; never a user's own text. */
export function Tex({ tex, display = false }: { tex: string; display?: boolean }) {
  const html = useMemo(
    () => katex.renderToString(tex, { displayMode: display, strict: false, throwOnError: false }),
    [tex, display],
  );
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
