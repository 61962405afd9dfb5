import { computed } from "@preact/signals";
import adam from "../../lessons/adam.json";
import averaging from "../../lessons/averaging.json";
import batchScaling from "../../lessons/batch-scaling.json";
import batches from "../../lessons/batches.json";
import decreasingStep from "../../lessons/decreasing-step.json";
import edgeOfStability from "../../lessons/edge-of-stability.json";
import escaping from "../../lessons/escape.json";
import finiteSum from "../../lessons/finite-sum.json";
import flatMinima from "../../lessons/flat-minima.json";
import interpolation from "../../lessons/interpolation.json";
import largeStep from "../../lessons/large-step.json";
import lineFit from "../../lessons/line-fit.json";
import logistic from "../../lessons/logistic.json";
import momentum from "../../lessons/momentum.json";
import narrowWide from "../../lessons/narrow-wide.json";
import network from "../../lessons/network.json";
import noiseFloor from "../../lessons/noise-floor.json";
import nonconvex from "../../lessons/nonconvex.json";
import rates from "../../lessons/rates.json";
import schedules from "../../lessons/schedules.json";
import unbiased from "../../lessons/unbiased.json";
import varianceReduction from "../../lessons/variance-reduction.json";
import type { Point, Scene } from "./scene";
import { study } from "./store";

export interface ControlSpec {
  /** A field of the runs with these styles, or of the scene if there are none. */
  field: string;
  styles?: number[];
  label: string;
  range: Point;
  /** The step marks to offer, if not the usual ones. */
  marks?: string[];
}

export interface Variant {
  id: string;
  scene: Scene;
  controls: ControlSpec[];
}

export interface Lesson {
  id: string;
  variants: [Variant, ...Variant[]];
  /** An experiment on the first variant: values by path. Answers count options from 0. The run to `compare` also stays as it was. */
  predict: { answer: number; changes: Record<string, unknown>; compare?: number };
  check: { answer: number };
}

/** In course order. */
export const chapters = {
  basics: [finiteSum, lineFit, unbiased, batches, logistic],
  convergence: [noiseFloor, decreasingStep, averaging, interpolation, rates],
  nonconvex: [nonconvex, escaping, largeStep, narrowWide],
  networks: [network, flatMinima, edgeOfStability],
  practice: [batchScaling, schedules, momentum, adam, varianceReduction],
} as unknown as Record<string, Lesson[]>;

export const lessons = Object.values(chapters).flat();

export const frontPage = "narrow-wide";

/** Finds "lesson" or "lesson/variant". */
export function findLesson(name: string): { lesson: Lesson; variant: Variant } | undefined {
  const [id, variantId] = name.split("/");
  const lesson = lessons.find((candidate) => candidate.id === id);
  const variant = lesson?.variants.find((candidate) => !variantId || candidate.id === variantId);
  return lesson && variant && { lesson, variant };
}

/** The scene of a lesson that is known to exist. */
export const sceneOf = (name: string): Scene => (findLesson(name) as { variant: Variant }).variant.scene;

export const nameOf = (lesson: Lesson, variant: Variant): string =>
  variant === lesson.variants[0] ? lesson.id : `${lesson.id}/${variant.id}`;

/** The lesson that the scene on screen came from. */
const origin = computed(() => study.value?.scene.lesson ?? "");
export const sourceLesson = computed(() => findLesson(origin.value));

/** Whether that lesson's words still describe the problem on screen. */
export const onTopic = computed(() => {
  const [planned, shown] = [sourceLesson.value?.variant.scene.problem, study.value?.scene.problem];
  const isTable = shown?.data?.csv !== undefined || shown?.data?.dataset !== planned?.data?.dataset;
  return planned?.kind === shown?.kind && String(planned?.terms) === String(shown?.terms) && !isTable;
});
