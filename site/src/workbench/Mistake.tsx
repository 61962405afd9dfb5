import { t } from "../text/catalogue";
import type { Message } from "../text/message";
import type { Workspace } from "../workspace/workspace";

/** A mistake in a formula or a rule, marked in an excerpt of its line. */
export function Mistake({ text, mistake, name }: { text: string; mistake: Message; name: string }) {
  const { line, position, text: marked = "" } = mistake.args ?? {};
  const characters = [...(line ? (text.split("\n")[Number(line) - 1] ?? "") : text)];
  const from = Number(position) - 1;
  const to = from + Math.max([...String(marked)].length, 1);
  return (
    <div class="mistake" role="status">
      {position && (
        <code>
          {characters.slice(Math.max(from - 24, 0), from).join("")}
          <mark>{characters.slice(from, to).join("") || " "}</mark>
          {characters.slice(to, to + 12).join("")}
        </code>
      )}
      <p>{t(mistake.key, { ...mistake.args, field: name })}</p>
    </div>
  );
}

/** A mistake is marked under its field, and needs no notice besides. */
export function hushMistake(workspace: Workspace, refusal: Message | null): Message | null {
  const { clear } = workspace.notices;
  if (/^(formula|rule)\./.test(refusal?.key ?? "")) clear();
  return refusal;
}
