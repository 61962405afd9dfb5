import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../controls/Dialog";
import { readAsset } from "../platform/assets";
import { keysUnder, t } from "../text/catalogue";

/** A library that the built files hold, and its licence. scripts/notices.ts gathers them. */
export interface Notice {
  name: string;
  text: string;
}

export function AboutDialog() {
  const [notices, setNotices] = useState<Notice[]>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    readAsset("notices")
      .then((response) => response.json())
      .then(setNotices, (cause) => setFailure(String(cause)));
  }, []);
  return (
    <Dialog title={t("about.title")}>
      <div class="about">
        <p>{t("about.lead")}</p>
        <h3>{t("about.data")}</h3>
        {keysUnder("dataset.").map((key) => (
          <p key={key}>{t(key)}</p>
        ))}
        <h3>{t("about.software")}</h3>
        {failure && <p role="alert">{t("page.loadFailed", { cause: failure })}</p>}
        {notices?.map(({ name, text }) => (
          <details key={name} lang="en">
            <summary>{name}</summary>
            <pre>{text}</pre>
          </details>
        ))}
      </div>
    </Dialog>
  );
}
