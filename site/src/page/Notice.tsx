import { IconButton } from "../controls/IconButton";
import { notice, type Notice as Told } from "../state/notice";
import { hasText, t } from "../text/catalogue";

/** The controls whose label is not under the last word of their path. */
const labelKeys: Record<string, string> = {
  seed: "field.runSeed",
  "view.shift": "shift.amount",
  "view.panels": "workbench.panels",
  "problem.terms": "problem.formula",
  "problem.data": "import.theTable",
  "problem.data.y": "import.theTarget",
  runs: "workbench.runs",
  start: "stage.start",
};

/** The label that a field of a scene has on screen. */
function labelOf(path: string): string {
  const [, run, rest = path] = /^runs\[(\d+)\]\.(.+)/.exec(path) ?? [];
  const index = Number(/\[(\d+)\]$/.exec(path)?.[1]) + 1;
  if (path.startsWith("start[")) return t("field.start", { index });
  if (path.startsWith("problem.terms[")) return t("formula.term", { index });
  if (path.startsWith("problem.hidden[")) return t("network.width", { index });
  if (path.startsWith("problem.domain")) return t("formula.domain");
  if (rest.startsWith("method.constants.")) return rest.split(".").at(-1) as string;
  const key = labelKeys[path] ?? (rest === "step.kind" ? "field.schedule" : `field.${rest.split(".").at(-1)}`);
  if (!hasText(key)) return path;
  return run ? t("page.runField", { label: t(key), run: Number(run) + 1 }) : t(key);
}

export function noticeText({ key, args = {}, cause, ofControl }: Told): string {
  const named = ofControl && typeof args.field === "string" ? { ...args, field: labelOf(args.field) } : args;
  return (cause ? `${noticeText(cause)} ` : "") + t(key, named);
}

/** These tell of something that the page has put right by itself. */
const mild = ["page.totalDropped", "page.restored", "page.workerReplaced", "page.stageReplaced"];

export function Notice() {
  const message = notice.value;
  if (!message) return null;
  return (
    <div class="notice" role="alert" data-mild={mild.includes(message.key) || Boolean(message.undo)}>
      <p>{noticeText(message)}</p>
      {message.undo && (
        <button type="button" onClick={message.undo}>
          {t("page.undo")}
        </button>
      )}
      <IconButton
        icon="close"
        label={t("page.dismiss")}
        onClick={() => {
          notice.value = null;
        }}
      />
    </div>
  );
}
