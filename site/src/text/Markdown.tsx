// An author's text. It may be a stranger's, so it becomes elements of our own choice and never HTML, and it loads nothing.
import { Marked, type MarkedToken, type Token, type TokenizerExtension } from "marked";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Text } from "../state/documents";
import { withChanges } from "../state/scene";
import { edit } from "../state/store";
import { textOf } from "./language";
import { Tex } from "./Prose";

function mathBetween(name: string, opening: RegExp, whole: RegExp): TokenizerExtension {
  return {
    name,
    level: "inline",
    start: (text) => opening.exec(text)?.index,
    tokenizer(text) {
      const [raw, ...groups] = whole.exec(text) ?? [];
      const [tex, mark] = groups.filter((group) => group !== undefined);
      // Punctuation goes into the formula, or it could wrap to a line of its own.
      return raw ? { type: name, raw, text: mark ? `${tex}\\text{${mark}}` : tex } : undefined;
    },
  };
}

const markdown = new Marked({
  // An e-mail address or www.… in the text stays text.
  tokenizer: { html: () => undefined, tag: () => undefined, url: () => undefined },
  extensions: [
    // As in Pandoc, so that "$5 and $10" is no formula.
    mathBetween(
      "math",
      /\$|\\\(/,
      /^(?:\$(?![\s$])((?:\\.|[^\\$])+?)(?<!\s)\$(?!\d)|\\\((.+?)\\\))([.,:;?，。：；？])?/s,
    ),
    mathBetween("displayed", /\$\$|\\\[/, /^(?:\$\$(.+?)\$\$|\\\[(.+?)\\\])/s),
    {
      // CommonMark wants a space between a closing "。**" and the next word, and Chinese has none.
      name: "bold",
      level: "inline",
      tokenizer(text) {
        const [raw, inner] = /^\*\*([^\s*][^\n]*?)\*\*(?!\*)/.exec(text) ?? [];
        return raw && inner ? { type: "strong", raw, tokens: this.lexer.inlineTokens(inner) } : undefined;
      },
    },
  ],
});

function settingOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** [raise the batch](set:runs[0].batch=8) changes the scene. Any other link must be to the web. */
function Link({ href, children }: { href: string; children: ComponentChildren }) {
  if (href.startsWith("set:")) {
    const changes = [...new URLSearchParams(href.slice(4))].map(([path, text]) => ({ path, value: settingOf(text) }));
    const act = (event: Event) => {
      event.preventDefault();
      void edit((scene) => withChanges(scene, changes), { replay: changes.some(({ path }) => path === "view.race") });
    };
    // A button could not wrap with its sentence.
    return (
      // biome-ignore lint/a11y/useSemanticElements: see above.
      <span
        class="action"
        role="button"
        tabIndex={0}
        onClick={act}
        onKeyDown={(event) => ["Enter", " "].includes(event.key) && act(event)}
      >
        {children}
      </span>
    );
  }
  if (/^#lesson=[\w./-]+$/.test(href)) return <a href={href}>{children}</a>;
  if (!/^(https?:\/\/|mailto:)/i.test(href)) return <>{children}</>;
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

const deepest = 12;

function elementOf(given: Token, depth: number): ComponentChildren {
  if (depth > deepest) return given.raw;
  const all = (tokens: Token[] = []) => tokens.map((child) => elementOf(child, depth + 1));
  if (given.type === "math" || given.type === "displayed")
    return <Tex tex={given.text} display={given.type === "displayed"} />;
  const token = given as MarkedToken;
  switch (token.type) {
    case "space":
    case "def":
      return null;
    case "paragraph":
      return <p>{all(token.tokens)}</p>;
    case "heading":
      return token.depth > 2 ? <h3>{all(token.tokens)}</h3> : <h2>{all(token.tokens)}</h2>;
    case "blockquote":
      return <blockquote>{all(token.tokens)}</blockquote>;
    case "list": {
      const items = token.items.map((item) => <li>{all(item.tokens)}</li>);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case "table":
      return (
        <table class="grid">
          <thead>
            <tr>
              {token.header.map((cell) => (
                <th scope="col">{all(cell.tokens)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {token.rows.map((row) => (
              <tr>
                {row.map((cell) => (
                  <td>{all(cell.tokens)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      );
    case "code":
      return <pre>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "strong":
      return <strong>{all(token.tokens)}</strong>;
    case "em":
      return <em>{all(token.tokens)}</em>;
    case "del":
      return <del>{all(token.tokens)}</del>;
    case "br":
      return <br />;
    case "hr":
      return <hr />;
    case "link":
      return <Link href={token.href}>{all(token.tokens)}</Link>;
    case "image":
      return <Link href={token.href}>[{token.text}]</Link>;
    case "text":
      return token.tokens ? all(token.tokens) : token.text;
    case "escape":
      return token.text;
    default:
      return token.raw;
  }
}

function elementsOf(text: string, inline: boolean): ComponentChildren {
  try {
    const tokens = inline ? new markdown.Lexer(markdown.defaults).inlineTokens(text) : markdown.lexer(text);
    return tokens.map((token) => elementOf(token, 0));
  } catch {
    // Nesting too deep for the stack.
    return text;
  }
}

/** With `inline`, a line that has no paragraphs or lists. */
export function Markdown({ text, inline = false }: { text: Text | undefined; inline?: boolean }) {
  const own = textOf(text);
  return <>{useMemo(() => elementsOf(own, inline), [own, inline])}</>;
}
