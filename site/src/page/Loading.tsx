import { loadProgress } from "../programs";
import { notice } from "../state/notice";
import { t } from "../text/catalogue";
import { noticeText } from "./Notice";

export function Loading() {
  return (
    <div class="loading">
      {notice.value ? (
        <p role="alert">{noticeText(notice.value)}</p>
      ) : (
        <label>
          {t("page.loading")}
          <progress value={loadProgress.value} />
        </label>
      )}
    </div>
  );
}
