import { loadProgress } from "../engine/programs";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { noticeText } from "./Notice";
import { Preview } from "./Preview";

export function Loading() {
  const { notice } = useWorkspace().notices;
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
