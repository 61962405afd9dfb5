// What the editor finds out about a task by judging it.

import { extent, median, range } from "d3-array";
import { useState } from "preact/hooks";
import { amountOf } from "../course/goals";
import type { Item } from "../course/items";
import { useJudged } from "../course/judging";
import { useFigureIsBusy } from "../course/TaskParts";
import { attemptIn } from "../scene/attempts";
import { type Attempt, variantOf } from "../scene/documents";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { Action } from "./inputs";

const sampleIds = range(1, 21).map(String);

export function OpeningTrial({ item }: { item: Item }) {
  const { value: outcome } = useJudged(
    (consult) => consult("judge", { item, student: sampleIds[0] as string, attempt: {} }),
    useFigureIsBusy(),
  );
  if (outcome?.fault?.key.startsWith("task.")) return <p class="mistake">{outcome.fault.message}</p>;
  return outcome?.result?.passed ? <p class="mistake">{t("editor.alreadyMet")}</p> : null;
}

function Spread({ item, attempt }: { item: Item; attempt: Attempt }) {
  const { goal, number } = item.task;
  const { value, left, asked } = useJudged((consult) => ({
    judged: goal ? sampleIds.map((student) => consult("judge", { item, student, attempt })) : [],
    compared: number?.of ? sampleIds.map((student) => consult("compare", { item, student, number: 0 })) : [],
  }));
  if (left > 0) return <progress value={asked - left} max={asked} aria-label={t("task.judging")} />;
  const spreadOf = (values: number[], text: (value: number) => string) => {
    const [low = Number.NaN, high = Number.NaN] = extent(values);
    const written = (one: number) => (one === Infinity ? "∞" : text(one));
    return {
      count: sampleIds.length,
      low: written(low),
      high: written(high),
      median: written(median(values) ?? Number.NaN),
    };
  };
  const judgements = value.judged.flatMap((outcome) => outcome?.result ?? []);
  const fault = [...value.judged, ...value.compared].find((outcome) => outcome?.fault)?.fault;
  return (
    <div class="note" role="status">
      {goal && (
        <p>
          {t("editor.goalSpread", {
            ...spreadOf(
              judgements.map((one) => one.value),
              (one) => amountOf(goal, one),
            ),
            passed: judgements.filter(({ passed }) => passed).length,
          })}
        </p>
      )}
      {number?.of && (
        <p>
          {t(
            "editor.numberSpread",
            spreadOf(
              value.compared.flatMap((outcome) => outcome?.result?.right ?? []),
              formatNumber,
            ),
          )}
        </p>
      )}
      {fault && <p class="mistake">{fault.message}</p>}
    </div>
  );
}

/** Judges the settings on screen for a sample of student IDs. */
export function PersonalTrial({ item, study }: { item: Item; study: Study }) {
  const { lesson, task, fingerprint } = item;
  const [tried, setTried] = useState<string>();
  const attempt = (task.goal && attemptIn(study.scene, task.goal, variantOf(lesson, task).scene)) ?? {};
  const trial = JSON.stringify(attempt) + fingerprint;
  return (
    <>
      <p class="aside">{t("editor.personalHelp")}</p>
      {task.number && !task.number.of && <p class="mistake">{t("editor.sameNumber")}</p>}
      {(task.goal || task.number?.of) && <Action label="editor.trySample" onClick={() => setTried(trial)} />}
      {tried === trial && <Spread item={item} attempt={attempt} />}
    </>
  );
}
