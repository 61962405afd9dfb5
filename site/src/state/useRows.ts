import { useEffect, useState } from "preact/hooks";
import { halted, isHalt } from "../engine/halt";
import { call, inSlot } from "../engine/pool";
import type { Source } from "../engine/source";
import type { Jobs, MapRow } from "../generated/engine";
import { asFault } from "../text/catalogue";
import { pause, until } from "../wait";
import { notice } from "./notice";
import { progress } from "./store";
import { counted } from "./useJob";

/** While a setting is being dragged, no map is begun. */
const settlingTime = 200;

/** Computes a map row by row on all workers, once the runs themselves are done. A new `key` starts it afresh. */
export function useRows<Name extends "stepMapRow" | "startMapRow">(
  source: Source,
  job: Name,
  rows: Jobs[Name]["args"][],
  key: string,
): (MapRow | undefined)[] {
  const [done, setDone] = useState<{ key: string; rows: Record<number, MapRow> }>();
  const waits = halted.value;
  useEffect(() => {
    if (waits) return;
    const stopper = new AbortController();
    const { signal } = stopper;
    const compute = async () => {
      await pause(settlingTime);
      await until(() => progress.value === 1 || halted.value);
      const one = async (args: Jobs[Name]["args"], index: number) => {
        if (done?.key === key && done.rows[index]) return;
        const row = await inSlot(() => call(source, job, args, { signal }));
        setDone((before) => ({ key, rows: { ...(before?.key === key && before.rows), [index]: row } }));
      };
      await Promise.all(rows.map(one));
    };
    counted(compute()).catch((error) => {
      if (!signal.aborted && !isHalt(error)) notice.value = asFault(error);
    });
    return () => stopper.abort();
  }, [key, waits]);
  return rows.map((_, index) => (done?.key === key ? done.rows[index] : undefined));
}
