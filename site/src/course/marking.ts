// The lecturer's side: the hand-ins of each course, and the scores of their written answers. Both are kept in the browser.

import { computed, signal } from "@preact/signals";
import { greatest, group } from "d3-array";
import { digest } from "../platform/digest";
import type { HandIn } from "../scene/documents";
import { asFault } from "../text/catalogue";
import type { Message } from "../text/message";
import { createCollection } from "../workspace/collection";
import { perWorkspace } from "../workspace/context";
import { builtInCourse } from "../workspace/progress";
import { unzipped } from "./archive";
import { goToCourse, holdsCourse } from "./courseFile";
import { readHandIn } from "./homework";
import { type Item, itemsOf } from "./items";
import type { Score } from "./marks";
import { belongsTo, type Marked, type Paper, participantOf, type Student, studentsOf } from "./students";

export const markingOf = perWorkspace((workspace) => {
  const { lessons } = workspace.library;
  const { courseId } = workspace.progress;
  const { showDialog } = workspace.screen;

  const papersStored = createCollection<Paper[]>(workspace, "sgdlab-hand-ins-", "marking.notStored");
  const scoresStored = createCollection<Record<string, Score>>(workspace, "sgdlab-scores-", "marking.notStored");

  /** Counts the drops that are being read, and at first the reading of what is stored. */
  const reading = signal(1);
  void Promise.all([papersStored.opened, scoresStored.opened]).then(() => reading.value--);

  /** What there is to say of the latest drop as a whole. */
  const word = signal<Message | null>(null);

  const marked = computed(
    (): Marked => ({ course: courseId.value, lessons: lessons.value, items: itemsOf(lessons.value) }),
  );
  const papers = computed(() => papersStored.all.value[courseId.value] ?? []);
  const students = computed(() => studentsOf(marked.value, papers.value));
  const strays = computed(() => papers.value.filter(({ fault, participant }) => fault && !participant));
  const isUnstored = computed(() => papersStored.unstored.value.length + scoresStored.unstored.value.length > 0);

  async function paperOf(file: File): Promise<Paper> {
    const participant = participantOf(file.name);
    try {
      const handIn = await readHandIn(workspace, file);
      return { id: digest([participant?.id, handIn]), file: file.name, participant, handIn };
    } catch (error) {
      const { key, args } = asFault(error);
      return { id: file.name, file: file.name, participant, fault: { key, args } };
    }
  }

  /** The hand-in that stands for most of a drop, if that is not of the open course. */
  function foreignMajority(received: Paper[]): HandIn | undefined {
    const handIns = received.flatMap(({ handIn }) => handIn ?? []);
    const [own, others] = [true, false].map((is) => handIns.filter((one) => belongsTo(marked.value, one) === is));
    const largest = greatest(group(others ?? [], ({ course }) => course).values(), ({ length }) => length) ?? [];
    return largest.length > (own?.length ?? 0) ? largest[0] : undefined;
  }

  /** A file takes the place of the same one, and of a damaged one of its name. A student's new upload to Moodle does so for any damaged one. */
  const joined = (before: Paper[], received: Paper[]): Paper[] => {
    const replaced = new Set(received.flatMap(({ file, participant }) => [file, participant?.id ?? file]));
    const kept = before.filter(({ fault, file, participant }) => !fault || !replaced.has(participant?.id ?? file));
    return [...new Map([...kept, ...received].map((paper) => [paper.id, paper])).values()];
  };

  /** Adds files, zips among them, to the table of the course that most of them answer. */
  async function receiveHandIns(files: File[]): Promise<void> {
    showDialog("marking");
    word.value = null;
    reading.value++;
    try {
      const received = await Promise.all((await unzipped(files)).map(paperOf));
      const { course = courseId.value, title = "" } = foreignMajority(received) ?? {};
      void papersStored.update(course, (before = []) => joined(before, received));
      if (received.length > 0 && !received.some(({ handIn }) => handIn)) word.value = { key: "marking.nothing" };
      if (course === courseId.value) return;
      const isHere = holdsCourse(workspace, course);
      word.value = { key: isHere ? "marking.switched" : "marking.elsewhere", args: { title, count: received.length } };
      if (isHere) void goToCourse(workspace, course === builtInCourse ? undefined : course);
    } catch (error) {
      word.value = asFault(error);
    } finally {
      reading.value--;
    }
  }

  function removePapers(gone: Student["papers"]): void {
    const ids = new Set(gone.map(({ id }) => id));
    void papersStored.update(courseId.value, (before) => before?.filter(({ id }) => !ids.has(id)));
  }

  function clearMarking(): void {
    word.value = null;
    for (const collection of [papersStored, scoresStored]) void collection.update(courseId.value, () => undefined);
  }

  /** A score that was given before a student's file came through Moodle is found under one of the student's other keys. */
  const scoreOf = ({ keys }: Student, item: Item): Score | undefined =>
    keys.map((key) => scoresStored.all.value[courseId.value]?.[`${item.key} ${key}`]).find(Boolean);

  function score(student: Student, item: Item, part: Omit<Score, "text">): void {
    const [key, text] = [`${item.key} ${student.key}`, student.handIn?.answers[item.key]?.text ?? ""];
    const found = scoreOf(student, item);
    void scoresStored.update(courseId.value, (before) => {
      const earlier = before?.[key] ?? found;
      return { ...before, [key]: { ...(earlier?.text.trim() === text.trim() && earlier), ...part, text } };
    });
  }

  return {
    reading,
    word,
    marked,
    papers,
    students,
    strays,
    isUnstored,
    receiveHandIns,
    removePapers,
    clearMarking,
    scoreOf,
    score,
  };
});
