import { IconButton } from "../controls/IconButton";
import { labelOf } from "../controls/labels";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import type { Notice as Told } from "../workspace/notices";

export function noticeText({ key, args = {}, cause, ofControl }: Told): string {
  const named = ofControl && typeof args.field === "string" ? { ...args, field: labelOf(args.field) } : args;
  return (cause ? `${noticeText(cause)} ` : "") + t(key, named);
}

/** These report no mistake, and are not shown in red. */
const mild = [
  "table.totalDropped",
  "page.undoneHere",
  "course.draftKept",
  "marking.shown",
  "restore.done",
  "restore.elsewhere",
  "page.workerReplaced",
  "page.stageReplaced",
];

function Message({ message, onDismiss }: { message: Told; onDismiss(): void }) {
  const isMild = mild.includes(message.key) || message.key.startsWith("upgrade.") || Boolean(message.undo);
  return (
    <div class="notice" role="alert" data-mild={isMild}>
      <p>{noticeText(message)}</p>
      {message.undo && (
        <button type="button" onClick={() => message.undo?.act()}>
          {t("page.undoThis")}
        </button>
      )}
      <IconButton icon="close" label={t("page.dismiss")} onClick={onDismiss} />
    </div>
  );
}

/** The warnings, and the notice about the latest change. */
export function Notices() {
  const { clear, notice, warnings, withdraw } = useWorkspace().notices;
  return (
    <div class="notices">
      {warnings.value.map((warning) => (
        <Message key={warning.key} message={warning} onDismiss={() => withdraw(warning.key)} />
      ))}
      {notice.value && <Message message={notice.value} onDismiss={() => clear()} />}
    </div>
  );
}
