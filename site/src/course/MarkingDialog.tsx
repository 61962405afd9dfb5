import { useEffect } from "preact/hooks";
import { Dialog } from "../controls/Dialog";
import { FileButton } from "../controls/FileButton";
import { type Goal, variantOf } from "../scene/documents";
import { csvFile } from "../share/csv";
import { download } from "../share/files";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import { useWorkspace } from "../workspace/context";
import { builtInCourse } from "../workspace/progress";
import type { Workspace } from "../workspace/workspace";
import { amountOf, goalText, settingsText } from "./goals";
import { type Column, markingOf, type Paper } from "./marking";

type Verdict = "passed" | "failed" | "locked" | "refused" | "missing" | "waiting";

function cellOf(
  workspace: Workspace,
  paper: Paper,
  column: Column,
): { verdict: Verdict; value?: number; detail: string } {
  const { markOf } = markingOf(workspace);
  const mark = markOf(paper, column);
  if (!mark) return { verdict: mark === null ? "waiting" : "missing", detail: "" };
  if ("fault" in mark) return { verdict: "refused", detail: t(mark.fault.key, mark.fault.args) };
  const { passed, value, locked, exceeded } = mark.judgement;
  if (locked.length > 0) return { verdict: "locked", detail: settingsText(locked) };
  if (exceeded.length > 0)
    return { verdict: "failed", detail: t("task.exceeded", { settings: settingsText(exceeded) }) };
  const hasRule = JSON.stringify(paper.handIn.answers[column.key]?.scene?.runs).includes('"rule"');
  return { verdict: passed ? "passed" : "failed", value, detail: hasRule ? t("name.rule") : "" };
}

const passesOf = (workspace: Workspace, paper: Paper): number => {
  const { columns } = markingOf(workspace);
  return columns.value.filter((column) => cellOf(workspace, paper, column).verdict === "passed").length;
};

const sorted = (workspace: Workspace): Paper[] => {
  const { papers } = markingOf(workspace);
  return papers.value.toSorted((a, b) => a.handIn.name.localeCompare(b.handIn.name));
};

const headingOf = (workspace: Workspace, { lesson, task }: Column): string => {
  const { lessons } = workspace.library;
  return `${lessons.value.indexOf(lesson) + 1}.${(lesson.tasks ?? []).indexOf(task) + 1} ${textOf(lesson.title)}`;
};

/** A hand-in that was made from a lesson's link names no course, and still has its answers. */
const isForeign = (workspace: Workspace, { handIn }: Paper): boolean => {
  const { columns } = markingOf(workspace);
  const { courseId } = workspace.progress;
  return (
    handIn.course !== courseId.value &&
    (handIn.course !== builtInCourse || !columns.value.some(({ key }) => key in handIn.answers))
  );
};

const hasNamesake = (workspace: Workspace, paper: Paper): boolean => {
  const { papers } = markingOf(workspace);
  return papers.value.some((other) => other !== paper && other.handIn.name === paper.handIn.name);
};

function csvOfMarks(workspace: Workspace): Blob {
  const { checksOf, columns, damaged } = markingOf(workspace);
  const parts = ({ task }: Column) =>
    [task.goal ? ["result", "value", "note"] : [], task.written ? "answer" : []].flat();
  const cellsOf = (paper: Paper, column: Column) => {
    const { verdict, value = Number.NaN, detail } = cellOf(workspace, paper, column);
    const answer = paper.handIn.answers[column.key]?.text ?? "";
    const cells: Record<string, string | number> = {
      result: verdict,
      value: Number.isFinite(value) ? value : "",
      note: detail,
      answer,
    };
    return parts(column).map((part) => cells[part] as string | number);
  };
  return csvFile([
    [
      "name",
      "file",
      "course",
      "passed",
      "checks",
      "of checks",
      ...columns.value.flatMap((column) => parts(column).map((part) => `${headingOf(workspace, column)}: ${part}`)),
    ],
    ...sorted(workspace).map((paper) => [
      paper.handIn.name,
      paper.file,
      paper.handIn.course,
      passesOf(workspace, paper),
      ...checksOf(paper),
      ...columns.value.flatMap((column) => cellsOf(paper, column)),
    ]),
    ...damaged.value.map(({ file }) => [
      t("marking.damaged", { file }),
      file,
      ...new Array(4 + columns.value.flatMap(parts).length).fill(""),
    ]),
  ]);
}

function Cell({ paper, column }: { paper: Paper; column: Column }) {
  const workspace = useWorkspace();
  const { showDialog } = workspace.screen;
  const { tell } = workspace.notices;
  const { load } = workspace.store;
  const { verdict, value, detail } = cellOf(workspace, paper, column);
  const { text, scene } = paper.handIn.answers[column.key] ?? {};
  const show = async () => {
    showDialog(null);
    const { problem, view } = variantOf(column.lesson, column.task).scene;
    if (await load({ problem, view, ...scene, lesson: undefined }, Infinity)) return;
    tell({
      key: "marking.shown",
      args: { name: paper.handIn.name, task: headingOf(workspace, column), verdict: t(`marking.${verdict}`) },
    });
  };
  return (
    <td data-verdict={column.task.goal && verdict}>
      {column.task.goal && (
        <button type="button" class="link" disabled={!scene} title={t("marking.show")} onClick={show}>
          {t(`marking.${verdict}`)} {value !== undefined && amountOf(column.task.goal, value)}
        </button>
      )}
      {detail && <small>{detail}</small>}
      {column.task.written && <div class="written">{text}</div>}
    </td>
  );
}

function Marks() {
  const workspace = useWorkspace();
  const { checksOf, columns } = markingOf(workspace);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <div class="sheet marks-sheet" tabIndex={0}>
      <table class="grid">
        <thead>
          <tr>
            {["handIn.name", "marking.passes", "marking.checks"].map((key) => (
              <th key={key} scope="col">
                {t(key)}
              </th>
            ))}
            {columns.value.map(({ lesson, task, key }) => (
              <th key={key} scope="col" title={textOf(task.text)}>
                {textOf(lesson.title)}
                <small>{task.goal ? goalText(task.goal as Goal) : t("task.answer")}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted(workspace).map((paper, i) => (
            <tr key={i}>
              <th scope="row">
                {paper.handIn.name}
                <small>{paper.file}</small>
                {isForeign(workspace, paper) && <small class="diverged">{t("marking.otherCourse")}</small>}
                {hasNamesake(workspace, paper) && <small class="diverged">{t("marking.namesake")}</small>}
              </th>
              <td>{passesOf(workspace, paper)}</td>
              <td>{checksOf(paper).join(" / ")}</td>
              {columns.value.map((column) => (
                <Cell key={column.key} paper={paper} column={column} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function MarkingDialog({ onOpen }: { onOpen(...files: File[]): void }) {
  const workspace = useWorkspace();
  const { clearHandIns, damaged, keepMarking, papers, unmarked } = markingOf(workspace);
  const { openCourse } = workspace.shelf;
  useEffect(keepMarking, []);
  const [course, isBusy] = [openCourse.value, unmarked.value > 0];
  return (
    <Dialog title={t("marking.title")} wide>
      <div class="course">
        <p class="aside">{t("marking.help", { course: course ? textOf(course.title) : t("course.builtIn") })}</p>
        <div class="buttons task" data-busy={isBusy || undefined}>
          <FileButton label={t("marking.pick")} multiple onFile={onOpen} />
          <button
            type="button"
            disabled={isBusy || papers.value.length === 0}
            onClick={() => download(workspace, "marks.csv", csvOfMarks(workspace))}
          >
            {t("export.csv")}
          </button>
          <button type="button" disabled={papers.value.length + damaged.value.length === 0} onClick={clearHandIns}>
            {t("marking.clear")}
          </button>
          <span role="status">
            {t(isBusy ? "marking.busy" : "marking.count", { count: papers.value.length, left: unmarked.value })}
          </span>
        </div>
        {damaged.value.map(({ file, fault }) => (
          <p key={file} role="alert">
            {t("marking.damaged", { file })}{" "}
            {t(fault.key, { ...fault.args, field: fault.args.field === "scene" ? file : fault.args.field || file })}
          </p>
        ))}
        {papers.value.length > 0 && <Marks />}
      </div>
    </Dialog>
  );
}
