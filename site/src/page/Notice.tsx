import { IconButton } from "../controls/IconButton";
import { notice } from "../state/notice";
import { hasText, type Message, t } from "../text/catalogue";

/** Adds the label that a field has on screen to the name that it has in a scene. */
function labelled(path: string): string {
  const key = `field.${path === "seed" ? "runSeed" : path.split(".").at(-1)}`;
  const run = /^runs\[(\d+)\]/.exec(path)?.[1];
  if (!hasText(key) || path.includes(" ") || /\{/.test(t(key))) return path;
  return t(run ? "page.runField" : "page.field", { label: t(key), run: Number(run) + 1, path });
}

export function noticeText({ key, args = {}, cause }: Message): string {
  return (
    (cause ? `${noticeText(cause)} ` : "") +
    t(key, typeof args.field === "string" ? { ...args, field: labelled(args.field) } : args)
  );
}

/** These tell of something that the page has put right by itself. */
const mild = ["page.refitted", "page.totalDropped", "page.restored", "page.workerReplaced", "page.stageReplaced"];

export function Notice() {
  const message = notice.value;
  if (!message) return null;
  return (
    <div class="notice" role="alert" data-mild={mild.includes(message.key)}>
      <p>{noticeText(message)}</p>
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
