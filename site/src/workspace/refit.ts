// Fits the rest of a scene to a problem or a rule that was edited.

import { withChanges } from "../scene/json";
import { withValue } from "../scene/paths";
import type { PanelSpec, RunSpec, Scene, Unfilled } from "../scene/scene";
import type { Outlined, Study } from "../scene/study";
import { suits, withPanels } from "../scene/suits";
import { asFault } from "../text/catalogue";
import type { Workspace } from "./workspace";

/** How an edit that replaces the problem takes the rest of the scene along. */
export interface Overhaul {
  /** "fit" scales steps that do not suit the new curvature. A number is a step that is known to suit it. */
  steps?: "fit" | number;
  /** Added where they suit, and the scene has none like them. */
  panels?: Unfilled<PanelSpec>[];
}

export interface Refitting {
  overhaul?: Overhaul;
  /** Lowers the steps that an edit of the problem would make diverge. */
  staysStable?: boolean;
}

const likeness = (spec: Unfilled<PanelSpec>): string => `${spec.kind} ${("y" in spec && spec.y) || "gap"}`;

/** An overhaul drops the panels that cannot be shown; any other edit only hides them. A figure is never left without one. */
function fittedPanels(outlined: Outlined, overhaul: Overhaul | undefined): Unfilled<PanelSpec>[] {
  const { panels } = outlined.scene.view;
  const shown = panels.filter((spec) => suits(outlined, spec));
  const isNew = (spec: Unfilled<PanelSpec>) =>
    suits(outlined, spec) && !shown.some((other) => likeness(other) === likeness(spec));
  const more = (overhaul?.panels ?? []).filter(isNew);
  if (shown.length + more.length === 0 && panels.length > 0) more.push({ kind: "chart" });
  const kept = overhaul ? shown : panels;
  return kept.length === panels.length && more.length === 0 ? panels : withPanels(outlined, kept, more);
}

export function createRefit(workspace: Pick<Workspace, "queries" | "studies">) {
  const { ask } = workspace.queries;
  const { openOutlined, outlineOf, sourceOfScene } = workspace.studies;

  async function refitted(
    scene: Scene,
    { outline: { constants } }: Study,
    { overhaul, staysStable = false }: Refitting,
  ): Promise<Scene> {
    const steps = overhaul?.steps;
    const move = {
      fits: steps === "fit",
      largest: typeof steps === "number" ? steps : 0,
      staysStable,
      l: constants.L?.value ?? 0,
      lmax: constants.Lmax?.value ?? 0,
    };
    const changes = await ask({ job: "refit", args: { move }, about: { source: sourceOfScene(scene) } });
    return withChanges(scene, JSON.parse(changes) ?? []);
  }

  /** Drops the constants that an edited rule no longer mentions, or that it now assigns. */
  async function withLiveConstants(scene: Scene, previous: Study): Promise<Scene> {
    const isEdited = ({ method }: RunSpec) => previous.scene.runs.every((old) => old.method.rule !== method.rule);
    const changes = scene.runs.map(async (run, index) => {
      const { rule: text, constants } = run.method ?? {};
      if (text === undefined || !constants || !isEdited(run)) return [];
      const draft = await ask({ job: "review", args: { text, constants: Object.keys(constants) } });
      const value = Object.fromEntries(draft.constants.map((name) => [name, constants[name]]));
      return [{ path: `runs[${index}].method.constants`, value }];
    });
    return withChanges(scene, (await Promise.all(changes)).flat());
  }

  /** Opens an edit of a study. If the problem has changed, the settings that no longer fit it are changed too. */
  async function openEdited(wanted: Scene, previous: Study, how: Refitting): Promise<Study> {
    if (wanted.problem === previous.scene.problem) {
      return openOutlined(await outlineOf(await withLiveConstants(wanted, previous)), previous);
    }
    const refit = async () => outlineOf(await refitted(wanted, previous, how));
    const outlined =
      how.overhaul || how.staysStable
        ? await refit()
        : await outlineOf(wanted).catch((error) =>
            asFault(error).key.startsWith("refuse.") ? refit() : Promise.reject(error),
          );
    const scene = withValue(outlined.scene, "view.panels", fittedPanels(outlined, how.overhaul));
    return openOutlined(scene === outlined.scene ? outlined : await outlineOf(scene), previous);
  }

  return { openEdited };
}
