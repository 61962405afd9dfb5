import { signal } from "@preact/signals";
import { t } from "../text/catalogue";
import { perWorkspace, useWorkspace } from "../workspace/context";

/** A sandbox drops a download without a word, and a page cannot ask whether it is in one that does. */
const mayBeSandboxed = (): boolean => parent !== window || (origin === "null" && location.protocol !== "file:");

export const downloadedOf = perWorkspace(() => signal(false));

export function DownloadHint() {
  const downloaded = downloadedOf(useWorkspace());
  if (!mayBeSandboxed() || !downloaded.value) return null;
  return (
    <label class="stacked note">
      <span role="status">{t("export.mayBeBlocked")}</span>
      <input type="text" readOnly value={location.href} onFocus={(event) => event.currentTarget.select()} />
    </label>
  );
}
