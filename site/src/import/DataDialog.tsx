import { useEffect, useMemo, useState } from "preact/hooks";
import { Dialog } from "../controls/Dialog";
import { FileButton } from "../controls/FileButton";
import { Check } from "../controls/Toggle";
import { problemSourceOf } from "../engine/source";
import type { Fit } from "../generated/engine";
import { getIn } from "../scene/json";
import type { ProblemSpec, TableData } from "../scene/scene";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { useWorkspace } from "../workspace/context";
import { useAnswer } from "../workspace/useQuery";
import { changeColumns, startOnTable } from "./scenes";
import { TableChoices, TablePreview } from "./TableChoices";
import { Remedies, Trouble } from "./Trouble";
import {
  type Arrival,
  arrivalOf,
  type Choices,
  encodings,
  firstChoices,
  offerFile,
  offerTable,
  problemOf,
  textOf,
} from "./tables";

function Sources({ study }: { study: Study }) {
  const workspace = useWorkspace();
  const paste = (event: ClipboardEvent) => {
    event.preventDefault();
    offerTable(workspace, { origin: { csv: event.clipboardData?.getData("text/plain") ?? "" } });
  };
  return (
    <div class="buttons sources">
      <FileButton label={t("import.pick")} onFile={(file) => offerFile(workspace, file)} />
      <textarea
        rows={1}
        aria-label={t("import.paste")}
        placeholder={t("import.paste")}
        onPaste={paste}
        onChange={(event) => offerTable(workspace, { origin: { csv: event.currentTarget.value } })}
      />
      {study.outline.datasets.map((dataset) => (
        <button key={dataset} type="button" onClick={() => offerTable(workspace, { origin: { dataset } })}>
          {t(`import.set.${dataset}`)}
        </button>
      ))}
    </div>
  );
}

/** Each encoding with the file's first words as it reads them, so that the right one is plain to see. */
function Encodings({ file }: { file: File }) {
  const workspace = useWorkspace();
  const [samples, setSamples] = useState<string[]>([]);
  useEffect(
    () => void Promise.all(encodings.map((encoding) => textOf(file.slice(0, 20_000), encoding))).then(setSamples),
    [file],
  );
  return (
    <div class="buttons">
      {encodings.map((encoding, i) => (
        <button key={encoding} type="button" onClick={() => offerFile(workspace, file, encoding)}>
          {t(`import.encoding.${encoding}`)}:{" "}
          {samples[i]
            ?.match(/[^\0-~]+/g)
            ?.slice(0, 3)
            .join(" ")
            .slice(0, 24)}
        </button>
      ))}
    </div>
  );
}

function Findings({ fit }: { fit: Fit }) {
  const condition = (value: number) => (Number.isFinite(value) ? formatNumber(value) : "∞");
  return (
    <div role="status">
      <p class="outcome">
        {t(fit.raw === 0 ? "import.fitNetwork" : "import.fit", {
          terms: fit.terms,
          dimension: fit.dimension,
          raw: condition(fit.raw),
          standardised: condition(fit.standardised),
        })}
      </p>
      <p class="aside">{fit.notes.map(({ key, args }) => t(key, args)).join(" ")}</p>
    </div>
  );
}

/** The choices that a problem on screen was made with. */
function choicesOf({ kind, loss, hidden, activation, l2, intercept, data }: ProblemSpec): Partial<Choices> {
  const { target, features, standardize, holdOut, dropRows, classes, ignoreCase, categories } = data ?? {};
  const all = {
    kind,
    loss,
    hidden,
    activation,
    l2,
    intercept,
    target: typeof target === "string" ? target : undefined,
    features,
    standardize,
    holdOut,
    dropRows,
    classes,
    ignoreCase,
    categories,
    standardizeTarget: loss === "squared" ? Boolean(data?.standardizeTarget) : undefined,
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
}

/** What the engine is told of a problem that is in no scene yet. */
const aboutProblem = (problem: object) => ({ source: { ...problemSourceOf(problem), settings: "" } });

function Table({ study, arrived: { origin, file } }: { study: Study; arrived: Arrival }) {
  const workspace = useWorkspace();
  const { showDialog } = workspace.screen;
  const { problem: shown } = study.scene;
  const isShown = Object.entries(origin).every(([name, value]) => getIn(shown.data, name) === value);
  const { header, decimal, splitSeed }: Pick<TableData, "header" | "decimal" | "splitSeed"> =
    (isShown && shown.data) || {};
  const [overrides, setOverrides] = useState({ header, decimal, splitSeed });
  const [changed, setChanged] = useState(isShown ? choicesOf(shown) : {});
  const reading = { ...origin, ...overrides };
  const sheet = useAnswer({ job: "sheet", args: {}, about: aboutProblem({ data: reading }) });
  const preview = sheet.result;
  const choices = preview && { ...firstChoices(preview, origin), ...changed };
  const problem = choices && problemOf(reading, choices);
  const { result: fit, fault } = useAnswer(problem ? { job: "fit", args: {}, about: aboutProblem(problem) } : null);
  const change = (more: Partial<Choices>) =>
    setChanged({ ...changed, ...(more.features && { categories: undefined }), ...more });
  const reread = (more: object) => {
    setOverrides({ ...overrides, ...more });
    setChanged({});
  };
  const use = () => {
    showDialog(null);
    if (problem && fit) void (isShown ? changeColumns : startOnTable)(workspace, problem, fit);
  };

  return (
    <>
      {sheet.fault && <Trouble fault={sheet.fault} />}
      {sheet.fault?.key === "table.encoding" && file && <Encodings file={file} />}
      {sheet.fault?.key === "table.decimal" && (
        <div class="buttons">
          {[".", ","].map((mark) => (
            <button key={mark} type="button" onClick={() => reread({ decimal: mark })}>
              {t("import.decimal", { example: `1${mark}5` })}
            </button>
          ))}
        </div>
      )}
      {preview && choices && (
        <>
          <TablePreview preview={preview} choices={choices} onChange={change} />
          {!preview.sparse && (
            <Check label={t("field.header")} on={preview.hasHeader} onChange={(on) => reread({ header: on })} />
          )}
          <TableChoices preview={preview} choices={choices} onChange={change} />
          {fault && <Trouble fault={fault} />}
          {fault && <Remedies fault={fault} preview={preview} choices={choices} onChange={change} />}
          {fit && <Findings fit={fit} />}
        </>
      )}
      <div class="buttons task" data-busy={!(sheet.fault || fault || fit) || undefined}>
        <button type="button" class="primary" disabled={!fit} onClick={use}>
          {t("import.use")}
        </button>
        {!(sheet.fault || fault || fit) && <progress aria-label={t("legend.computing")} />}
      </div>
    </>
  );
}

export function DataDialog({ study }: { study: Study }) {
  const arrival = arrivalOf(useWorkspace());
  const arrived = arrival.value;
  // Another table starts with its own choices.
  const key = useMemo(() => Math.random(), [arrived]);
  return (
    <Dialog title={t("import.title")} wide>
      <div class="importing">
        <p class="aside">{t("import.help")}</p>
        <Sources study={study} />
        {arrived && <Table key={key} study={study} arrived={arrived} />}
      </div>
    </Dialog>
  );
}
