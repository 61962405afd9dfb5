// A lesson as it is read: its written parts, then a part for each check, and then one for each task.

import {
  type ControlSpec,
  checksOf,
  type Lesson,
  type ListedCheck,
  most,
  type Part,
  type Picture,
  type Task,
  type Variant,
  variantOf,
} from "./documents";
import { inOrder, setIn, withValues } from "./json";
import type { PanelSpec, Scene } from "./scene";
import type { View } from "./suits";

export interface ListedPart extends Omit<Part, "variant"> {
  /** Counts from 1. */
  number: number;
  variant: Variant;
  scene: Scene;
  /** Its pictures' places in that scene, if its author has chosen any. */
  views?: View[];
  /** The scene that answers its prediction. */
  outcome?: Scene;
  check?: ListedCheck;
  task?: Task;
}

/** More than these do not fit beside a picture. */
export const slidersInAPart = 2;

export const measures = (spec: PanelSpec | undefined, task: Task | undefined): boolean =>
  spec?.kind === "chart" && (spec.y ?? "gap") === task?.goal?.measure;

const likenessOf = ({ lead, below, ...spec }: PanelSpec): string => JSON.stringify(spec, inOrder);

/** Finds the pictures among a scene's panels. Those that it lacks are added, in a full scene in the place of its last ones. */
function showing(scene: Scene, pictures: Picture[]): { scene: Scene; views: View[] } {
  const own = scene.view?.panels ?? [];
  const wanted = pictures.filter((picture) => picture !== "stage");
  const indexIn = (panels: PanelSpec[], spec: PanelSpec) => panels.map(likenessOf).indexOf(likenessOf(spec));
  const kept = wanted.every((spec) => indexIn(own, spec) >= 0) ? own : own.slice(0, most.panels - wanted.length);
  const panels = [...kept, ...wanted.flatMap((spec) => (indexIn(kept, spec) < 0 ? { ...spec, below: true } : []))];
  return {
    scene: kept === own ? scene : setIn(scene, "view.panels", panels),
    views: pictures.map((picture) => (picture === "stage" ? picture : indexIn(panels, picture))),
  };
}

function listed(lesson: Lesson, part: Part & Pick<ListedPart, "check" | "task">, index: number): ListedPart {
  const variant = variantOf(lesson, part);
  const changed = withValues(variant.scene, part.changes ?? {});
  const { scene, views } = part.show ? showing(changed, part.show) : { scene: changed, views: undefined };
  const after = part.predict && withValues(scene, part.predict.changes);
  const compared = scene.runs.filter((_, run) => run === part.predict?.compare);
  const outcome = after && { ...after, runs: [...after.runs, ...compared] };
  return { ...part, number: index + 1, variant, scene, views, outcome };
}

/** The picture of the panel that a question names by its index in the first variant. */
export function pictureAsked({ variants }: Lesson, { panel = -1 }: { panel?: number }): Picture[] | undefined {
  const spec = variants[0].scene.view?.panels?.[panel];
  return spec && [spec];
}

/** A check stands beside the picture of the part that it names, or else of the last. The dot keeps its id apart from theirs. */
function partOfCheck(lesson: Lesson, check: ListedCheck) {
  const beside = lesson.parts?.find(({ id }) => id === check.check.part) ?? lesson.parts?.at(-1);
  const { heading, text, controls, predict, ...picture } = beside ?? ({} as Partial<Part>);
  const show = pictureAsked(lesson, check.check);
  return { ...(show ? { show } : picture), id: `check.${check.check.id}`, check };
}

/** A task stands beside a chart of what its goal measures, if its variant has one. */
function partOfTask(lesson: Lesson, task: Task) {
  const panels = variantOf(lesson, task).scene.view?.panels ?? [];
  const chart = panels.find((spec) => measures(spec, task));
  return { id: `task.${task.id}`, variant: task.variant, show: chart && [chart], task };
}

const known = new WeakMap<Lesson, ListedPart[]>();

export function partsOf(lesson: Lesson): ListedPart[] {
  if (!known.has(lesson)) {
    const all = [
      ...(lesson.parts ?? []),
      ...checksOf(lesson).map((check) => partOfCheck(lesson, check)),
      ...(lesson.tasks ?? []).map((task) => partOfTask(lesson, task)),
    ];
    known.set(
      lesson,
      all.map((part, index) => listed(lesson, part, index)),
    );
  }
  return known.get(lesson) as ListedPart[];
}

export const runIdsOf = ({ runs }: Scene): number[] => runs.map(({ style }, index) => style ?? index);

/** The id in a part of one of its variant's runs. A part may give that run another colour, or leave it out. */
export function runIdIn({ scene, variant }: ListedPart, id: number): number | undefined {
  const [before, after] = [runIdsOf(variant.scene), runIdsOf(scene)];
  const isRecoloured = before.length === after.length;
  return isRecoloured ? after[before.indexOf(id)] : after.find((other) => other === id);
}

/** The sliders of a part's whole figure. */
export const figureControlsOf = (part: ListedPart): ControlSpec[] | undefined =>
  part.variant.controls?.map(({ styles, ...control }) => ({
    ...control,
    styles: styles?.flatMap((id) => runIdIn(part, id) ?? []),
  }));
