// A course with every kind of task, and the hand-ins of a class.
import { strToU8, zipSync } from "fflate";
import { bowl } from "./lab.js";

const goal = (target) => ({ measure: "gap", target, free: ["run.step.size"] });

const drawn = {
  version: 1,
  problem: { kind: "least-squares", data: { generator: "linear", n: 50 } },
  start: [4, -2],
  steps: 50,
  runs: [{ step: { size: 0.01 }, batch: 4 }],
};

/** After 10 steps on the bowl the gap is 5(1 − size/2)²⁰: 0.058 for a size of 0.4, and 4.8×10⁻⁶ for 1. */
export const course = {
  format: "sgdlab-course",
  version: 2,
  id: "week",
  title: "Week",
  author: "The lecturer",
  lessons: [
    {
      id: "bowl",
      title: "Bowl",
      body: "Go on to [your own data](#lesson=own).",
      variants: [{ id: "main", scene: bowl(0.1) }],
      checks: [{ id: "c", optionIds: ["y", "n"], question: "Convex?", options: ["It is", "It is not"], answer: 0 }],
      tasks: [
        { id: "near", text: "Get near.", goal: goal(0.1), written: true, points: 4 },
        { id: "nearer", text: "Get nearer.", goal: goal(1e-5) },
        { id: "limit", text: "What is 2/L?", number: { of: "twoOverL", tolerance: 0.01 } },
      ],
    },
    {
      id: "own",
      title: "Own data",
      variants: [{ id: "main", scene: drawn }],
      tasks: [
        {
          id: "fit",
          text: "Fit it.",
          personal: true,
          goal: goal(0.05),
          number: { of: "L", tolerance: 0.02, relative: true },
        },
      ],
    },
  ],
};

export const handInOf = (name, answers, more) =>
  JSON.stringify({
    format: "sgdlab-hand-in",
    version: 2,
    course: course.id,
    title: course.title,
    revision: {},
    saved: 1,
    name,
    student: "",
    work: name,
    answers,
    choices: {},
    seen: [],
    ...more,
  });

/** As Moodle's "Download all submissions" packs them. The participants' IDs count from 1. */
export const moodleZip = (uploads) =>
  zipSync(
    Object.fromEntries(
      uploads.map(([name, content], i) => [
        `${name}_${i + 1}_assignsubmission_file/hand-in.json`,
        typeof content === "string" ? strToU8(content) : content,
      ]),
    ),
  );
