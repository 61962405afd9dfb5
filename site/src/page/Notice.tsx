import { IconButton } from "../controls/IconButton";
import { labelOf } from "../controls/labels";
import { notice, type Notice as Told } from "../state/notice";
import { t } from "../text/catalogue";

export function noticeText({ key, args = {}, cause, ofControl }: Told): string {
  const named = ofControl && typeof args.field === "string" ? { ...args, field: labelOf(args.field) } : args;
  return (cause ? `${noticeText(cause)} ` : "") + t(key, named);
}

/** These tell of something that the page has put right by itself. */
const mild = [
  "table.totalDropped",
  "page.restored",
  "course.draftKept",
  "marking.shown",
  "page.workerReplaced",
  "page.stageReplaced",
];

export function Notice() {
  const message = notice.value;
  if (!message) return null;
  return (
    <div
      class="notice"
      role="alert"
      data-mild={mild.includes(message.key) || message.key.startsWith("upgrade.") || Boolean(message.undo)}
    >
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
