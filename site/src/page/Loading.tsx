import { loadProgress } from "../programs";
import { notice } from "../state/notice";
import { t } from "../text/catalogue";
import { noticeText } from "./Notice";
import { Preview } from "./Preview";

export function Loading() {
  return (
    <div class="loading">
      <Preview />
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
