// Has the engine check a scene, and starts its runs.

import { problemSourceOf, type Source, sourceOf } from "../engine/source";
import type { Outline } from "../generated/engine";
import { withChanges } from "../scene/json";
import { Results } from "../scene/results";
import { idOf, type RunSpec, type Scene } from "../scene/scene";
import type { Outlined, Run, Study } from "../scene/study";
import type { Message } from "../text/message";
import type { Workspace } from "./workspace";

/** Shorter text parses in no time, whatever it holds. */
const harmlessLength = 1e6;

export function createStudies(workspace: Pick<Workspace, "engine" | "notices" | "queries">) {
  const { engine } = workspace;
  const { tell } = workspace.notices;
  const { ask } = workspace.queries;

  /** A large problem is written out once, not at every change of a slider. */
  const problemSources = new WeakMap<object, ReturnType<typeof problemSourceOf>>();

  const sourceOfScene = (candidate: unknown): Source =>
    sourceOf(candidate, (problem) => problemSources.get(problem as object) ?? problemSourceOf(problem));

  function filled(accepted: Scene, source: Source, outline: Outline): Outlined {
    const scene = withChanges(accepted, outline.defaults);
    problemSources.set(scene.problem, { problem: source.problem, table: source.table });
    return { scene, source, outline };
  }

  /** Has the engine check a scene and fill in its defaults. */
  async function outlineOf(candidate: unknown): Promise<Outlined> {
    const source = sourceOfScene(candidate);
    return filled(candidate as Scene, source, await ask({ job: "outline", args: {}, about: { source } }));
  }

  /** The same for a scene that an earlier release may have saved, with notes on what is read differently. */
  async function reopened(saved: unknown): Promise<Outlined & { notes: Message[] }> {
    const source = sourceOfScene(saved);
    const { changes, notes, outline } = await ask({ job: "reopen", args: {}, about: { source } });
    const scene = withChanges(saved as Scene, JSON.parse(changes) ?? []);
    return { ...filled(scene, scene === saved ? source : sourceOfScene(scene), outline), notes };
  }

  let problemsSeen = 0;

  /** Starts a scene's new runs, and cancels the stale ones of the previous study. */
  function openOutlined({ scene, source, outline }: Outlined, previous: Study | null): Study {
    const problemId = previous?.source.problem === source.problem ? previous.problemId : ++problemsSeen;
    const before = previous?.runs.map((run) => run.results) ?? [];
    const reusable = previous?.problemId === problemId ? before : [];
    const runs = outline.runs.map((own, index): Run => {
      const [spec, key] = [scene.runs[index] as RunSpec, own.fingerprints.picture as string];
      const results =
        reusable.find((old) => old.key === key && !old.stopped) ??
        new Results(key, engine, source, index, own.blocks, tell);
      return { index, id: idOf(spec), spec, outline: own, results };
    });
    for (const old of before) if (!runs.some((run) => run.results === old)) old.cancel();
    return { scene, source, problemId, outline, runs };
  }

  /** JSON.parse, but the engine first refuses a text with more in it than any scene can have. */
  async function parseScene(text: string): Promise<unknown> {
    if (text.length > harmlessLength)
      await ask({ job: "bulk", args: {}, about: { source: { problem: text, settings: "" } } });
    return JSON.parse(text);
  }

  return { sourceOfScene, outlineOf, reopened, openOutlined, parseScene };
}
