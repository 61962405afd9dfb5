// Fits the rest of a scene to a problem or a rule that was edited.
import { call } from "../engine/pool";
import { asFault } from "../text/catalogue";
import { type PanelSpec, type RunSpec, type Scene, withChanges, withValue } from "./scene";
import { type Outlined, openOutlined, outlineOf, type Study, sourceOfScene } from "./study";
import { suits, withPanels } from "./suits";

export interface Overhaul {
  /** Scales steps that do not suit the new curvature. */
  steps?: boolean;
  /** Added where they suit, and the scene has none like them. */
  panels?: Partial<PanelSpec>[];
}

async function refitted(scene: Scene, { outline: { constants } }: Study, steps = false): Promise<Scene> {
  const source = sourceOfScene(scene);
  const before = { steps, l: (steps && constants.L?.value) || 0, lmax: (steps && constants.Lmax?.value) || 0 };
  return withChanges(scene, JSON.parse(await call(source, "refit", { text: source.settings, before })) ?? []);
}

const likeness = (spec: Partial<PanelSpec>): string => `${spec.kind} ${("y" in spec && spec.y) || "gap"}`;

/** An overhaul drops the panels that cannot be shown; any other edit only hides them. A figure is never left without one. */
function fittedPanels(outlined: Outlined, overhaul: Overhaul | undefined): PanelSpec[] {
  const { panels } = outlined.scene.view;
  const shown = panels.filter((spec) => suits(outlined, spec));
  const isNew = (spec: PanelSpec) =>
    suits(outlined, spec) && !shown.some((other) => likeness(other) === likeness(spec));
  const more = ((overhaul?.panels ?? []) as PanelSpec[]).filter(isNew);
  if (shown.length + more.length === 0 && panels.length > 0) more.push({ kind: "chart" } as PanelSpec);
  const kept = overhaul ? shown : panels;
  return kept.length === panels.length && more.length === 0 ? panels : withPanels(outlined, kept, more);
}

/** Drops the constants that an edited rule no longer reads, or that it now assigns. */
async function withLiveConstants(scene: Scene, previous: Study): Promise<Scene> {
  const isEdited = ({ method }: RunSpec) => previous.scene.runs.every((old) => old.method.rule !== method.rule);
  const changes = scene.runs.map(async (run, index) => {
    const { rule: text, constants } = run.method ?? {};
    if (text === undefined || !constants || !isEdited(run)) return [];
    const draft = await call(previous.source, "review", { text, constants: Object.keys(constants) });
    const value = Object.fromEntries(draft.constants.map((name) => [name, constants[name]]));
    return [{ path: `runs[${index}].method.constants`, value }];
  });
  return withChanges(scene, (await Promise.all(changes)).flat());
}

/** Opens an edit of a study. If the problem has changed, what no longer fits it is bent. */
export async function openEdited(wanted: Scene, previous: Study, overhaul?: Overhaul): Promise<Study> {
  if (wanted.problem === previous.scene.problem) {
    return openOutlined(await outlineOf(await withLiveConstants(wanted, previous)), previous);
  }
  const outlined = overhaul
    ? await outlineOf(await refitted(wanted, previous, overhaul.steps))
    : await outlineOf(wanted).catch(async (error) => {
        if (!asFault(error).key.startsWith("refuse.")) throw error;
        return outlineOf(await refitted(wanted, previous));
      });
  const scene = withValue(outlined.scene, "view.panels", fittedPanels(outlined, overhaul));
  return openOutlined(scene === outlined.scene ? outlined : await outlineOf(scene), previous);
}
