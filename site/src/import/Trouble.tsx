// Why a table is refused, and the ways forward.
import { sum } from "d3-array";
import type { ColumnPreview, SheetPreview } from "../generated/engine";
import { type Fault, t } from "../text/catalogue";
import type { Choices } from "./tables";

export function Trouble({ fault: { key, args } }: { fault: Fault }) {
  const noFeature = key === "refuse.list" && String(args.field).endsWith("features");
  const field = t(String(args.field).endsWith("target") ? "import.theTarget" : "import.theTable");
  // The engine's message names fields for a script to set. Here the buttons below do that.
  const text = t(noFeature ? "import.noFeature" : key === "table.decimal" ? "import.whichDecimal" : key, {
    ...args,
    field,
  });
  return <p role="alert">{text.replace(/ ?[(（](dropRows|classes|ignoreCase)[)）]/, "")}</p>;
}

interface Props {
  fault: Fault;
  preview: SheetPreview;
  choices: Choices;
  onChange(change: Partial<Choices>): void;
}

interface Remedy {
  key: string;
  /** How many rows are usable after it. */
  kept: number;
  change: Partial<Choices>;
}

/** Those that apply, the one that keeps most rows first. */
function remediesOf({ fault: { key, args }, preview, choices: { target, features } }: Props): Remedy[] {
  const { labels, counts } = preview.columns.find(({ name }) => name === target) as ColumnPreview;
  const remedies: Remedy[] = [];
  if (Number(args.keptByDropping) > 0) {
    remedies.push({ key: "import.dropThem", kept: Number(args.keptByDropping), change: { dropRows: true } });
  }
  if (features.includes(String(args.column)) && features.length > 1) {
    const change = { features: features.filter((name) => name !== args.column) };
    const kept = Number(key === "table.levels" ? preview.rows : args.keptWithoutColumn);
    if (kept >= 0) remedies.push({ key: "import.leaveOut", kept, change });
  }
  if (key === "table.case") {
    remedies.push({ key: "import.twoClasses", kept: 0, change: { ignoreCase: false } });
    remedies.push({ key: "import.oneClass", kept: 0, change: { ignoreCase: true } });
  }
  if (key === "table.thirdClass") {
    const classes = labels.length > 1 ? labels.slice(0, 2) : [String(args.first), String(args.second)];
    remedies.push({ key: "import.pickClasses", kept: sum(counts.slice(0, 2)), change: { classes, ignoreCase: true } });
    remedies.push({
      key: "import.allClasses",
      kept: preview.rows,
      change: { kind: "network", loss: "softmax", l2: 0, classes: undefined, ignoreCase: undefined },
    });
  }
  return remedies.sort((a, b) => b.kept - a.kept);
}

export function Remedies(props: Props) {
  const { fault, preview, onChange } = props;
  return (
    <div class="buttons remedies">
      {remediesOf(props).map(({ key, kept, change }) => (
        <button key={key} type="button" onClick={() => onChange(change)}>
          {t(key, fault.args)}
          {kept > 0 && <small> {t("import.keeps", { kept, rows: preview.rows })}</small>}
        </button>
      ))}
    </div>
  );
}
