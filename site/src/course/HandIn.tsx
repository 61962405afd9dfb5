import { useState } from "preact/hooks";
import { Dialog } from "../controls/Dialog";
import { type HandIn as HandInFile, taskKey } from "../scene/documents";
import { DownloadHint } from "../share/DownloadHint";
import { download } from "../share/files";
import { asFault, t } from "../text/catalogue";
import type { Message } from "../text/message";
import { useWorkspace } from "../workspace/context";

export function HandIn() {
  const workspace = useWorkspace();
  const { courseId, progressMade, updateProgress } = workspace.progress;
  const { ask } = workspace.queries;
  const { listed } = workspace.route;
  const [word, setWord] = useState<Message>();
  const { name, answers, choices, passed } = progressMade.value;
  const goals = listed.value.flatMap((lesson) =>
    (lesson.tasks ?? []).flatMap((task) => (task.goal ? taskKey(lesson, task) : [])),
  );
  const save = async (event: Event) => {
    event.preventDefault();
    const handIn: HandInFile = {
      format: "sgdlab-hand-in",
      version: 1,
      course: courseId.value,
      name: name.trim(),
      answers,
      choices,
    };
    if (!handIn.name) return setWord({ key: "handIn.noName" });
    const text = JSON.stringify(handIn);
    const file = `hand-in-${handIn.name.replace(/[^\p{L}\p{N}]+/gu, "-")}.json`;
    try {
      await ask({ job: "checkHandIn", args: { text } });
      download(workspace, file, new Blob([text], { type: "application/json" }));
      setWord({ key: "handIn.saved", args: { file } });
    } catch (error) {
      setWord(asFault(error));
    }
  };
  return (
    <form class="buttons hand-in">
      <span>
        {t("handIn.count", { passed: goals.filter((key) => passed.includes(key)).length, tasks: goals.length })}
      </span>
      <input
        type="text"
        maxLength={120}
        autocomplete="name"
        aria-label={t("handIn.name")}
        placeholder={t("handIn.name")}
        value={name}
        onInput={({ currentTarget: { value } }) => updateProgress(() => ({ name: value }), true)}
      />
      <button type="submit" onClick={save}>
        {t("handIn.button")}
      </button>
      <span role="status">{word && t(word.key, word.args)}</span>
    </form>
  );
}

export function HandInDialog() {
  return (
    <Dialog title={t("handIn.button")}>
      <div class="course">
        <p>{t("handIn.help")}</p>
        <HandIn />
        <DownloadHint />
      </div>
    </Dialog>
  );
}
