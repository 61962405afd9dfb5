import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../controls/Dialog";
import { FileButton } from "../controls/FileButton";
import { noticeText } from "../figure/Notice";
import { viewsOfPart } from "../figure/views";
import { panelKinds } from "../panels/table";
import type { Scene } from "../scene/scene";
import type { Study } from "../scene/study";
import type { View } from "../scene/suits";
import { suits } from "../scene/suits";
import { DownloadHint } from "../share/DownloadHint";
import { download, fileName, jsonFile, singleFile } from "../share/files";
import { asFault, t } from "../text/catalogue";
import type { Message } from "../text/message";
import { useWorkspace } from "../workspace/context";
import { Plate } from "./Plate";
import { animationOf, complete, pngOf, svgOf, type Task } from "./pictures";
import { notebookOf, rowsFileOf, scriptOf } from "./python";
import { csvOf } from "./table";

function viewsOf(study: Study): { name: string; views: View[] }[] {
  const drawn = study.scene.view.panels
    .map((spec, index) => ({ spec, index, kind: panelKinds[spec.kind] }))
    .filter(({ spec, kind }) => kind.Figure && suits(study, spec));
  const beside = drawn.filter(({ spec }) => !spec.below).slice(0, 4);
  return [
    { name: t("export.whole"), views: ["stage", ...beside.map(({ index }) => index)] },
    { name: t("export.stage"), views: ["stage"] },
    ...drawn.map(({ spec, index, kind }) => ({ name: kind.title(study, spec), views: [index] })),
  ];
}

const endings: Record<string, string> = { "image/svg+xml": "svg", "application/json": "json" };

export function ExportDialog({ study, onOpen }: { study: Study; onOpen(...files: File[]): void }) {
  const workspace = useWorkspace();
  const { sharedView } = workspace.address;
  const { options } = workspace.options;
  const { pause } = workspace.playback;
  const { portable } = workspace.portable;
  const { halted } = workspace.queries;
  const { enlarged, visibleStudy } = workspace.screen;
  const [visible, part] = [visibleStudy.value as Study, workspace.reading.partShown.value];
  const largest = enlarged.value ?? (part && viewsOfPart(study, part)[0]);
  const { shownScene, study: shown } = workspace.store;
  const holder = useRef<HTMLDivElement>(null);
  const choices = viewsOf(study);
  const onScreen = choices.findIndex(({ views }) => views.length === 1 && views[0] === largest);
  const [choice, setChoice] = useState(Math.max(onScreen, 0));
  const [seconds, setSeconds] = useState(8);
  const [work, setWork] = useState<{ stopper: AbortController; share: number }>();
  const [fault, setFault] = useState<Message>();
  useEffect(pause, []);
  useEffect(() => () => work?.stopper.abort(), [work?.stopper]);
  const scene = shownScene() as Scene;

  const saver = (label: string, make: (task: Task) => Blob | Promise<Blob>, name?: string) => {
    const save = async () => {
      const stopper = new AbortController();
      const plate = holder.current?.firstElementChild as SVGSVGElement;
      const task = {
        plate,
        signal: stopper.signal,
        onProgress: (share: number) => stopper.signal.aborted || setWork({ stopper, share }),
      };
      setFault(undefined);
      task.onProgress(0);
      try {
        const content = await make(task);
        stopper.signal.throwIfAborted();
        download(
          workspace,
          name ?? fileName(scene, `.${endings[content.type] ?? content.type.split("/")[1]}`),
          content,
        );
      } catch (error) {
        if (!stopper.signal.aborted) setFault(asFault(error));
      }
      setWork(undefined);
    };
    return (
      <button type="button" disabled={Boolean(work)} onClick={save}>
        {t(label)}
      </button>
    );
  };
  const whenComplete = (make: (task: Task) => Blob | Promise<Blob>) => async (task: Task) => {
    await complete(workspace, task);
    return make(task);
  };
  const { lang, theme } = options.value;

  return (
    <Dialog title={t("export.title")} wide>
      <div class="halves wide-first">
        <div>
          <select
            aria-label={t("export.view")}
            disabled={Boolean(work)}
            value={choice}
            onChange={(event) => setChoice(event.currentTarget.selectedIndex)}
          >
            {choices.map(({ name }, i) => (
              <option key={i} value={i}>
                {name}
              </option>
            ))}
          </select>
          <div class="plate" ref={holder} role="img" aria-label={t("share.preview")}>
            <Plate
              key={choice}
              study={visible.runs.length > 0 ? visible : study}
              views={choices[choice]?.views ?? ["stage"]}
            />
          </div>
          <div class="buttons task">
            {work && <progress value={work.share} aria-label={t("legend.computing")} />}
            {work && (
              <button type="button" onClick={() => work.stopper.abort()}>
                {t("export.cancel")}
              </button>
            )}
            {fault && <p role="alert">{noticeText(fault)}</p>}
          </div>
          {halted.value && <p class="note">{t("export.resumes")}</p>}
          <DownloadHint />
        </div>
        <div>
          <h3>{t("export.picture")}</h3>
          <div class="buttons">
            {saver("export.svg", whenComplete(svgOf))}
            {saver("export.png", whenComplete(pngOf))}
            <button type="button" onClick={() => print()}>
              {t("export.print")}
            </button>
          </div>
          <h3>{t("export.animation")}</h3>
          <div class="buttons">
            {saver(
              "export.gif",
              whenComplete((task) => animationOf(workspace, task, "gif", seconds)),
            )}
            {saver(
              "export.video",
              whenComplete((task) => animationOf(workspace, task, "video", seconds)),
            )}
            <select
              aria-label={t("export.length")}
              value={seconds}
              onChange={(event) => setSeconds(Number(event.currentTarget.value))}
            >
              {[2, 4, 8, 15, 30].map((length) => (
                <option key={length} value={length}>
                  {t("export.seconds", { seconds: length })}
                </option>
              ))}
            </select>
          </div>
          <h3>{t("export.numbers")}</h3>
          <div class="buttons">
            {saver(
              "export.csv",
              whenComplete(() => csvOf(workspace, shown.value as Study)),
            )}
            {scene.problem.data &&
              saver("export.rows", () => rowsFileOf(workspace, study), fileName(scene, "-rows.csv"))}
          </div>
          <h3>{t("export.python")}</h3>
          <div class="buttons">
            {saver("export.script", () => scriptOf(workspace, study), fileName(scene, ".py").replaceAll("-", "_"))}
            {saver("export.notebook", () => notebookOf(workspace, study), fileName(scene, ".ipynb"))}
          </div>
          <h3>{t("export.scene")}</h3>
          <div class="buttons">
            {saver("export.html", () => singleFile(workspace, { scene, options: { ...sharedView(), lang, theme } }))}
            {saver("export.json", () => jsonFile(portable(scene)))}
            <FileButton label={t("export.open")} accept=".json" onFile={onOpen} />
          </div>
          <h3>{t("export.offline")}</h3>
          <div class="buttons">{saver("export.singleFile", () => singleFile(workspace), "sgdlab.html")}</div>
        </div>
      </div>
    </Dialog>
  );
}
