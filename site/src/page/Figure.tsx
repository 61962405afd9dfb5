import { useEffect, useRef } from "preact/hooks";
import { LessonControls } from "../controls/LessonControls";
import { Transport } from "../controls/Transport";
import { Panel } from "../panels/Panel";
import { panelKinds } from "../panels/table";
import { Stage } from "../stage/Stage";
import { onTopic, sourceLesson } from "../state/lessons";
import { watched } from "../state/playback";
import type { Study } from "../state/study";
import { t } from "../text/catalogue";
import { Legend } from "./Legend";

function Panels({ study, below }: { study: Study; below: boolean }) {
  const shown = study.scene.view.panels
    .map((spec, index) => ({ spec, path: `view.panels[${index}]` }))
    .filter(({ spec }) => spec.below === below && panelKinds[spec.kind].suits(study, spec));
  if (shown.length === 0) return null;
  return (
    <div class={below ? "below" : "beside"} data-many={shown.length > 2}>
      {shown.map(({ spec, path }) => (
        <Panel key={`${path} ${spec.kind}`} study={study} spec={spec} path={path} />
      ))}
    </div>
  );
}

/** Sets `watched` while the element is in sight and its tab is shown. */
function watch(element: Element): () => void {
  let inSight = true;
  const update = () => {
    watched.value = inSight && !document.hidden;
  };
  const observer = new IntersectionObserver((entries) => {
    inSight = entries.at(-1)?.isIntersecting ?? true;
    update();
  });
  observer.observe(element);
  document.addEventListener("visibilitychange", update);
  return () => {
    observer.disconnect();
    document.removeEventListener("visibilitychange", update);
  };
}

/** The stage, its panels and their controls. */
export function Figure({ study }: { study: Study }) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => watch(element.current as Element), []);
  const { note } = study.outline;
  const controls = onTopic.value && sourceLesson.value?.variant.controls;
  return (
    <div class="figure" ref={element}>
      <Legend study={study} />
      {note && <p class="note">{t(note.key, note.args)}</p>}
      <div class="pictures">
        <Stage study={study} />
        <Panels study={study} below={false} />
      </div>
      <Transport study={study} />
      {controls && <LessonControls study={study} controls={controls} />}
      <Panels study={study} below />
    </div>
  );
}
