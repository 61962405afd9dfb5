// KaTeX is a third of the page's script, so it is an asset of its own, and comes after the first picture.
import katex from "katex";

/** KaTeX trusts no command that links, loads or styles. Returns nothing for what it cannot read. */
export function typeset(tex: string, displayMode: boolean): string | undefined {
  try {
    return katex.renderToString(tex, { displayMode, strict: false, trust: false, maxSize: 12, maxExpand: 200 });
  } catch {
    return undefined;
  }
}
