// Sorts the files that a lecturer has received into students, and notes what deserves a second look.

import { group } from "d3-array";
import { digest } from "../platform/digest";
import { checksOf, chosenIn, type HandIn, plainName, studentId } from "../scene/documents";
import { t } from "../text/catalogue";
import { language, textOf } from "../text/language";
import type { Message } from "../text/message";
import { isOwn, type Listed } from "../workspace/library";
import { builtInCourse } from "../workspace/progress";
import { type Item, revisionOf } from "./items";

/** One file, with either its hand-in or why it has none. */
export interface Paper {
  /** The same for the same file, when it is dropped again. */
  id: string;
  file: string;
  /** Who uploaded it to Moodle. */
  participant?: { id: string; name: string };
  handIn?: HandIn;
  fault?: Message;
}

export interface Marked {
  course: string;
  lessons: Listed[];
  items: Item[];
}

export interface Student {
  key: string;
  /** That key, and those that the student had or would have with only some of the files. */
  keys: string[];
  name: string;
  participant?: string;
  papers: Paper[];
  /** The hand-in that counts. There is none if no file can be read, or all are for other courses. */
  handIn?: HandIn;
  remarks: string[];
}

/** Moodle names a file NAME_ID_assignsubmission_file/FILE, or the same without a folder. */
export function participantOf(path: string): Paper["participant"] {
  const [, name, id] = /(?:^|\/)([^/_]+)_(\d+)_assignsubmission_/.exec(path) ?? [];
  return name && id ? { id, name } : undefined;
}

/** Work on a lesson that came in a link is handed in under the built-in course. */
export const belongsTo = ({ course, lessons }: Marked, handIn: HandIn): boolean =>
  handIn.course === course ||
  (handIn.course === builtInCourse &&
    lessons.some(
      (lesson) =>
        isOwn(lesson) &&
        Object.keys({ ...handIn.answers, ...handIn.choices }).some((key) => key.startsWith(`${lesson.id}/`)),
    ));

export const faultText = ({ file, fault }: Paper): string => {
  const name = file.split("/").at(-1) as string;
  const field = fault?.args?.field;
  const cause = fault && t(fault.key, { ...fault.args, field: !field || field === "scene" ? name : field });
  return `${t("marking.damaged", { file: name })} ${cause}`;
};

/** The texts by which a hand-in is matched with the same student's other files. */
function signsOf({ handIn, id }: Paper): string[] {
  if (!handIn) return [];
  const signs = [studentId(handIn) && `id ${studentId(handIn)}`, handIn.work ? `work ${handIn.work}` : `file ${id}`];
  return signs.filter(Boolean).map((sign) => `${sign} ${plainName(handIn.name)}`);
}

/** Two files are one student's if Moodle says so, or if they have the same name and either the same ID or the same origin. */
function byStudent(papers: Paper[]): Map<string, Paper[]> {
  const owners = new Map<string, string>();
  const ownerOf = (paper: Paper): string => {
    const signs = signsOf(paper);
    const owner = paper.participant?.id ?? signs.map((sign) => owners.get(sign)).find(Boolean) ?? (signs[0] as string);
    for (const sign of signs) if (!owners.has(sign)) owners.set(sign, owner);
    return owner;
  };
  const [named, others] = [
    papers.filter((one) => one.participant),
    papers.filter((one) => !one.participant && one.handIn),
  ];
  return group([...named, ...others], ownerOf);
}

function remarksOnRevision({ lessons, items }: Marked, revision: Record<string, string>, handIn: HandIn): string[] {
  const changed = lessons.filter(({ id }) => id in revision && revision[id] !== handIn.revision[id]);
  const keys = new Set(items.map(({ key }) => key));
  const answered = lessons.flatMap(checksOf).filter((listed) => chosenIn(handIn, listed) !== undefined);
  const counted = new Set(answered.map(({ key }) => key));
  const count =
    Object.keys(handIn.answers).filter((key) => !keys.has(key)).length +
    Object.keys(handIn.choices).filter((key) => !counted.has(key)).length;
  const titles = changed.map(({ title }) => textOf(title)).join("; ");
  return [
    !handIn.saved ? t("remark.noRevision") : changed.length > 0 && t("remark.revision", { titles }),
    count > 0 && t("remark.uncounted", { count }),
  ].filter((remark) => typeof remark === "string");
}

/** A digest of the answers, without their times. A hand-in that answers no task has none, as those are alike by chance. */
function contentOf({ answers, choices }: HandIn): string | undefined {
  const sorted = <T>(record: Record<string, T>) => Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));
  const given = sorted(answers)
    .map(([key, { attempt = {}, number = "", text = "" } = {}]) => [key, sorted(attempt), number, text] as const)
    .filter(([, attempt, number, text]) => attempt.length > 0 || number || text);
  return given.length > 0 ? digest([given, sorted(choices)]) : undefined;
}

/** The first few names, and how many more there are. */
export function namesOf(students: Student[], shown: number): string {
  const names = students.slice(0, shown).map(({ name }) => name);
  return names.join(", ") + (students.length > shown ? ` (+${students.length - shown})` : "");
}

/** Adds a remark to each student for whom `signOf` gives the same text as for another. */
function remarkOnTwins(students: Student[], key: string, signOf: (student: Student) => string | undefined): void {
  for (const [sign, twins] of group(students, signOf)) {
    if (!sign || twins.length < 2) continue;
    for (const student of twins) {
      const others = twins.filter((other) => other !== student);
      student.remarks.unshift(t(key, { names: namesOf(others, 3) }));
    }
  }
}

const shareAWord = (a: string, b: string): boolean =>
  plainName(a)
    .split(" ")
    .some((word) => plainName(b).includes(word));

/** In the order of their names. A file that is damaged, and not from Moodle, belongs to nobody. */
export function studentsOf(marked: Marked, papers: Paper[]): Student[] {
  const revision = revisionOf(marked.lessons);
  const students = Array.from(byStudent(papers), ([key, own]): Student => {
    const handIns = own.flatMap(({ handIn }) => handIn ?? []);
    const fitting = handIns.filter((one) => belongsTo(marked, one));
    const handIn = fitting.toSorted((a, b) => a.saved - b.saved).at(-1);
    const participant = own[0]?.participant;
    return {
      key,
      keys: [key, ...own.flatMap(signsOf)],
      name: participant?.name ?? (handIn ?? (handIns[0] as HandIn)).name,
      participant: participant?.id,
      papers: own,
      handIn,
      remarks: [
        ...(handIn && participant && !shareAWord(participant.name, handIn.name)
          ? [t("remark.signed", { name: handIn.name })]
          : []),
        ...own.filter(({ fault }) => fault).map(faultText),
        ...handIns.filter((one) => !fitting.includes(one)).map(({ title }) => t("remark.otherCourse", { title })),
        ...(fitting.length > 1 ? [t("remark.several", { count: fitting.length })] : []),
        ...(handIn ? remarksOnRevision(marked, revision, handIn) : []),
      ],
    };
  }).sort((a, b) => a.name.localeCompare(b.name, language.value, { numeric: true }));
  remarkOnTwins(students, "remark.sameId", ({ handIn }) => handIn && studentId(handIn));
  remarkOnTwins(students, "remark.identical", ({ handIn }) => handIn && contentOf(handIn));
  remarkOnTwins(students, "remark.namesake", ({ name }) => plainName(name));
  return students;
}
