import { useState } from "preact/hooks";
import type { Unknown } from "../generated/engine";
import { t } from "../text/catalogue";
import { parseNumber } from "../text/numbers";

interface Props {
  unknown: Unknown[];
  onMake(constants: Record<string, number>): void;
}

/** Leaving the rule's box would apply its text, and move the button away under the pointer. */
export const keepFocus = (event: Event) => event.preventDefault();

/** Offers to make constants of a rule's unknown names. Only a conventional value is filled in; any other is asked for. */
export function NewConstants({ unknown, onMake }: Props) {
  const [typed, setTyped] = useState(new Map<string, string>());
  const [wasTried, setTried] = useState(false);
  const textOf = ({ name, usual }: Unknown) => typed.get(name) ?? (usual ? String(usual) : "");
  const values = unknown.map((one) => [one.name, parseNumber(textOf(one), false)] as const);
  const missing = values.find(([, value]) => typeof value !== "number")?.[0];
  const submit = (event: Event) => {
    event.preventDefault();
    setTried(missing !== undefined);
    if (missing === undefined) onMake(Object.fromEntries(values) as Record<string, number>);
    else (event.currentTarget as HTMLFormElement).querySelector<HTMLElement>("[data-missing]")?.focus();
  };
  return (
    <form class="settings" onSubmit={submit}>
      {unknown.map((one) => (
        <div key={one.name} class="field">
          <span aria-hidden="true">{one.name} =</span>
          <input
            type="text"
            inputMode="decimal"
            autocomplete="off"
            aria-label={t("rule.valueOf", { name: one.name })}
            aria-invalid={wasTried && one.name === missing}
            data-missing={one.name === missing || undefined}
            value={textOf(one)}
            onInput={(event) => setTyped(new Map(typed).set(one.name, event.currentTarget.value))}
          />
        </div>
      ))}
      {wasTried && missing && (
        <p class="mistake" role="status">
          {t("rule.needsValue", { name: missing })}
        </p>
      )}
      <div class="buttons">
        <button type="submit" onMouseDown={keepFocus}>
          {t("rule.makeConstants", { names: unknown.map(({ name }) => name).join(", ") })}
        </button>
      </div>
    </form>
  );
}
