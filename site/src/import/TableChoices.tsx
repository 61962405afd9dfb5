import { Check } from "../controls/Toggle";
import type { SheetPreview } from "../generated/engine";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { type Choices, fitsNumbers, withTarget } from "./tables";

interface Props {
  preview: SheetPreview;
  choices: Choices;
  onChange(change: Partial<Choices>): void;
}

export function Choice({
  label,
  value,
  options,
  onChange,
}: {
  label: string;
  value: string;
  options: string[][];
  onChange(value: string): void;
}) {
  return (
    <label class="toggle">
      {label}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text ?? option}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The top of the table, with a box on each column that makes it a feature. */
export function TablePreview({ preview: { columns, lines, rows }, choices: { target, features }, onChange }: Props) {
  const toggle = (name: string, on: boolean) =>
    onChange({
      features: columns
        .map((column) => column.name)
        .filter((other) => (other === name ? on : features.includes(other))),
    });
  return (
    <>
      <div class="buttons">
        <p class="aside">{t("import.size", { rows, columns: columns.length })}</p>
        <button type="button" class="link" onClick={() => onChange({ features: [] })}>
          {t("import.untick")}
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <div class="sheet" tabIndex={0}>
        <table class="grid">
          <thead>
            <tr>
              <th scope="col">{t("import.row")}</th>
              {columns.map(({ name, role }) => (
                <th key={name} scope="col" data-target={name === target}>
                  {name === target ? (
                    name
                  ) : (
                    <Check label={name} on={features.includes(name)} onChange={(on) => toggle(name, on)} />
                  )}
                  <small>
                    {name === target
                      ? t("import.target")
                      : role !== "numbers" && t(`import.role.${role === "distinct" ? "counter" : role}`)}
                  </small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Array.from(lines, (line, row) => (
              <tr key={line}>
                <th scope="row">{line}</th>
                {columns.map(({ name, cells }) => (
                  <td key={name} data-used={name === target || features.includes(name)}>
                    {cells[row]?.slice(0, 30)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

const models = ["least-squares", "logistic", "network.squared", "network.logistic", "network.softmax"];

function switchesFor({ columns }: SheetPreview, choices: Choices) {
  const { kind, target, features, ignoreCase } = choices;
  // If the target's labels differ only in case, the dialog asks about that first, and shows the switch after the answer.
  const caseMatters = columns.some(
    ({ name, hasCaseTwins }) =>
      hasCaseTwins && (features.includes(name) || (name === target && ignoreCase !== undefined)),
  );
  const offered = {
    standardize: true,
    standardizeTarget: fitsNumbers(choices),
    intercept: kind !== "network",
    dropRows: true,
    ignoreCase: caseMatters,
  };
  return (Object.keys(offered) as (keyof typeof offered)[]).filter((name) => offered[name]);
}

export function TableChoices({ preview, choices, onChange }: Props) {
  const { target, features, kind, loss, classes } = choices;
  const labels = preview.columns.find(({ name }) => name === target)?.labels ?? [];
  const numbers = (values: number[], current: number) => [...new Set([...values, current])].sort((a, b) => a - b);
  const switches = switchesFor(preview, choices);
  const changeTarget = (next: string) => {
    const freed = preview.columns.find((column) => column.name === target && column.suggested);
    const wanted = preview.columns.filter((column) => column === freed || features.includes(column.name));
    onChange(
      withTarget(
        preview,
        next,
        wanted.map(({ name }) => name),
      ),
    );
  };
  return (
    <div class="choices">
      <Choice
        label={t("import.target")}
        value={target}
        options={preview.columns.map(({ name }) => [name])}
        onChange={changeTarget}
      />
      <Choice
        label={t("import.loss")}
        value={kind === "network" ? `network.${loss}` : kind}
        options={models.map((model) => [model, t(`problem.${model}`)])}
        onChange={(next) =>
          onChange({ kind: next.split(".")[0], loss: next.split(".")[1], classes: undefined, ignoreCase: undefined })
        }
      />
      {(kind === "network" ? loss : kind) === "logistic" &&
        classes?.map((label, i) => (
          <Choice
            key={i}
            label={t("import.class", { index: i + 1 })}
            value={label}
            options={[...new Set([label, ...labels])]
              .filter((other) => other !== classes[1 - i])
              .map((other) => [other])}
            onChange={(next) => onChange({ classes: classes.with(i, next) })}
          />
        ))}
      <Choice
        label={t("field.l2")}
        value={String(choices.l2)}
        options={numbers([0, 0.0001, 0.001, 0.01, 0.1, 1], choices.l2).map((l2) => [String(l2)])}
        onChange={(next) => onChange({ l2: Number(next) })}
      />
      <Choice
        label={t("import.holdOut")}
        value={String(choices.holdOut)}
        options={numbers([0, 0.1, 0.2, 0.3, 0.5], choices.holdOut).map((share) => [
          String(share),
          `${formatNumber(100 * share)} %`,
        ])}
        onChange={(next) => onChange({ holdOut: Number(next) })}
      />
      {switches.map((name) => (
        <Check
          key={name}
          label={t(`field.${name}`)}
          on={choices[name] ?? true}
          onChange={(on) => onChange({ [name]: on })}
        />
      ))}
      {choices.l2 > 0 && choices.intercept && kind !== "network" && <p class="aside">{t("import.ridgeOnIntercept")}</p>}
    </div>
  );
}
