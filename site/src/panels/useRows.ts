import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { isHalt } from "../engine/halt";
import { isHeavy } from "../engine/source";
import type { Jobs, MapRow } from "../generated/engine";
import { pause, until } from "../platform/wait";
import { isNetwork, type Study } from "../scene/study";
import { asFault } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { keyOf, type Request } from "../workspace/request";

/** While a setting is being dragged, no map is begun. */
const settlingTime = 200;

/** Whether the panel is in the window. One that is laid out for an export always is. */
export const InSight = createContext(true);

/** A costly map waits until it is in sight. Any other is ready for the reader who scrolls or prints. */
export function useWaiting(study: Study): boolean {
  const { halted } = useWorkspace().queries;
  const inSight = useContext(InSight);
  return halted.value || (!inSight && (isNetwork(study) || isHeavy(study.source)));
}

/** Computes a map row by row on all workers, once the runs themselves are done. */
export function useRows<Name extends "stepMapRow" | "startMapRow">(
  study: Study,
  job: Name,
  rows: Jobs[Name]["args"][],
): (MapRow | undefined)[] {
  const workspace = useWorkspace();
  const { engine } = workspace;
  const { tell } = workspace.notices;
  const { ask, counted, halted } = workspace.queries;
  const { progress } = workspace.store;
  const requests = rows.map((args) => ({ job, args, about: study }) as Request<"stepMapRow">);
  const key = `${study.problemId} ${requests.map((request) => keyOf(request)[1])}`;
  const [done, setDone] = useState<{ key: string; rows: Record<number, MapRow> }>();
  const waits = useWaiting(study);
  useEffect(() => {
    if (waits) return;
    const stopper = new AbortController();
    const { signal } = stopper;
    const compute = async () => {
      await pause(settlingTime);
      await until(() => progress.value === 1 || halted.value);
      const one = async (request: Request<"stepMapRow">, index: number) => {
        if (done?.key === key && done.rows[index]) return;
        const row = await engine.inSlot(() => ask(request, { signal }));
        setDone((before) => ({ key, rows: { ...(before?.key === key && before.rows), [index]: row } }));
      };
      await Promise.all(requests.map(one));
    };
    counted(compute()).catch((error) => {
      if (!signal.aborted && !isHalt(error)) tell(asFault(error));
    });
    return () => stopper.abort();
  }, [key, waits]);
  return rows.map((_, index) => (done?.key === key ? done.rows[index] : undefined));
}
