import katex from "katex";
import { useMemo } from "preact/hooks";

/** KaTeX trusts no command that links, loads or styles. What it cannot read comes back as marked text. */
function typeset(tex: string, displayMode: boolean): string | undefined {
  try {
    return katex.renderToString(tex, { displayMode, strict: false, trust: false, maxSize: 12, maxExpand: 200 });
  } catch {
    return undefined;
  }
}

export function Tex({ tex, display = false }: { tex: string; display?: boolean }) {
  const html = useMemo(() => typeset(tex, display), [tex, display]);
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
