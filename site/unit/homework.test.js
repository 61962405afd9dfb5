// A student and a lecturer, each with a workspace of their own. The fake engine's measure is the step size times the steps.
import assert from "node:assert/strict";
import { test } from "node:test";
import { authoringOf } from "../src/author/authoring";
import { openCourseText } from "../src/course/courseFile";
import { homeworkOf } from "../src/course/homework";
import { judgingOf } from "../src/course/judging";
import { markingOf } from "../src/course/marking";
import { transcriptOf } from "../src/course/marks";
import { checksOf, noWork } from "../src/scene/documents";
import { fakeClock, fakeHost, openWorkspace, sceneWith, seeded } from "./fakes.js";

const lessonWith = (id) => ({
  id,
  title: id,
  variants: [{ id: "main", scene: sceneWith() }],
  checks: [0, 1, 2].map((i) => ({ question: `${id} ${i}?`, options: ["a", "b", "c"], answer: i })),
  tasks: ["one", "two"].map((name) => ({ id: name, text: name, goal: { target: 3, free: ["run.step.size"] } })),
});

/** Of format 1, so its checks have no ids. */
const firstCourse = { format: "sgdlab-course", version: 1, id: "c", title: "C", lessons: [lessonWith("a"), "second"] };

function classroom(t) {
  const pass = fakeClock(t);
  const finish = async (work) => (await Promise.all([work, pass(400)]))[0];
  async function join(course = firstCourse, host = fakeHost()) {
    const workspace = openWorkspace(host);
    const { builtIn } = workspace.library;
    builtIn.value = builtIn.value.map(({ id, key }) => ({ ...lessonWith(id), key }));
    await pass(200);
    await finish(openCourseText(workspace, JSON.stringify(course)));
    return workspace;
  }
  async function judged(workspace, compute) {
    const { consulting, want } = judgingOf(workspace);
    for (;;) {
      const { value, missing } = consulting(compute);
      if (missing.size === 0) return value;
      want(t, missing);
      await pass(20);
    }
  }
  const shownTo = (student) =>
    judged(student, (consult) =>
      transcriptOf(homeworkOf(student).assignment.value, student.progress.progressMade.value, consult),
    );
  async function attempt(student, lesson, task, size) {
    await finish(student.tasks.enterTask(lesson, task));
    await finish(student.store.set("runs[0].step.size", size));
  }
  async function mark(lecturer, student) {
    const marking = markingOf(lecturer);
    await finish(student.progress.introduce({ name: "Student" }));
    const text = await finish(homeworkOf(student).handInText());
    await finish(marking.receiveHandIns([{ name: "s.json", size: 1, arrayBuffer: async () => Buffer.from(text) }]));
    const [row, ...others] = marking.students.value;
    assert.deepEqual(others, []);
    return {
      ...row,
      transcript: await judged(lecturer, (consult) => transcriptOf(marking.marked.value, row.handIn, consult)),
    };
  }
  return { pass, finish, join, shownTo, attempt, mark };
}

const summary = ({ marks, won, right }) => ({
  won,
  right,
  goals: marks.map(({ item, goal }) => [item.key, goal.verdict]),
});

test("whatever the lecturer edits, each answer stays with its question, and both see the same marks", async (t) => {
  const { finish, join, shownTo, attempt, mark } = classroom(t);
  for (let seed = 1; seed <= 25; seed++) {
    const below = seeded(seed);
    const pick = (items) => items[below(items.length)];
    const [lecturer, student] = [await join(), await join()];
    const { editCopy, write } = authoringOf(lecturer);
    /** What the student meant, by the words that they read. */
    const [sizes, choices] = [new Map(), new Map()];
    const expected = (lessons) => {
      const goals = lessons.flatMap(({ id, tasks, variants: [{ scene }] }) =>
        tasks.map(({ text, goal }) => {
          const size = sizes.get(`${id}/${text}`);
          return [`${id}/${text}`, !size ? "missing" : size * scene.steps <= goal.target ? "passed" : "failed"];
        }),
      );
      const right = lessons
        .flatMap(({ checks }) => checks)
        .filter((one) => choices.get(one.question) === one.options[one.answer]);
      return { won: goals.filter(([, verdict]) => verdict === "passed").length, right: right.length, goals };
    };

    for (let round = 0; round < 3; round++) {
      for (const lesson of student.library.lessons.value) {
        const [task, size] = [pick(lesson.tasks), pick([0.125, 0.25, 1])];
        await attempt(student, lesson, task, size);
        sizes.set(`${lesson.id}/${task.text}`, size);
        for (const listed of checksOf(lesson).filter(() => below(2))) {
          const { question, options } = listed.check;
          const option = below(options.length);
          student.progress.recordChoice(listed, option);
          if (!options.includes(choices.get(question))) choices.set(question, options[option]);
        }
      }

      const listed = pick(lecturer.library.lessons.value);
      await finish(lecturer.route.visitPlace(listed.key));
      if (listed.key === listed.id) await finish(editCopy({ lesson: listed }));
      const { checks, tasks, variants } = lecturer.topic.sourceLesson.value.lesson;
      const wrong = checks[0].answer === 0 ? 1 : 0;
      const withoutOption = {
        ...checks[0],
        options: checks[0].options.toSpliced(wrong, 1),
        optionIds: checks[0].optionIds.toSpliced(wrong, 1),
        answer: checks[0].answer - Number(wrong < checks[0].answer),
      };
      write(
        ...pick([
          ["tasks[0].goal.target", tasks[0].goal.target / 2],
          ["variants[0].scene.steps", variants[0].scene.steps * 2],
          ["tasks", tasks.toReversed()],
          ...(checks.length > 1
            ? [
                ["checks", checks.slice(1)],
                ["checks", checks.toReversed()],
              ]
            : []),
          ...(checks[0].options.length > 2 ? [["checks[0]", withoutOption]] : []),
        ]),
      );

      const stale = await mark(lecturer, student);
      assert.deepEqual(summary(stale.transcript), expected(lecturer.library.lessons.value), `seed ${seed}`);
      assert.match(stale.remarks.join(), new RegExp(`older or different revision of: ${listed.id}\\.`));

      await finish(openCourseText(student, JSON.stringify(lecturer.shelf.openCourse.value)));
      const current = await mark(lecturer, student);
      assert.deepEqual(summary(await shownTo(student)), summary(stale.transcript), `seed ${seed}`);
      assert.deepEqual(summary(current.transcript), summary(stale.transcript));
      assert.doesNotMatch(current.remarks.join(), /revision/);
    }
    for (const workspace of [lecturer, student]) workspace.dispose();
  }
});

test("only an edit of a task's own free setting changes its attempt", async (t) => {
  const { finish, join, attempt, pass } = classroom(t);
  const student = await join();
  const [lesson] = student.library.lessons.value;
  const attempts = () => lesson.tasks.map(({ id }) => student.progress.progressMade.value.answers[`a/${id}`]?.attempt);
  await attempt(student, lesson, lesson.tasks[0], 0.125);
  await attempt(student, lesson, lesson.tasks[1], 0.25);
  await finish(student.store.set("steps", 99));
  await finish(student.store.set("view.speed", 2));
  await finish(student.reading.backToLesson());
  await finish(student.store.set("runs[0].step.size", 7));
  await finish(student.store.load({ ...sceneWith(), lesson: "c.a/main/one" }));
  assert.deepEqual(attempts(), [{ "run.step.size": 0.125 }, { "run.step.size": 0.25 }]);

  await attempt(student, lesson, lesson.tasks[1], 1);
  student.history.undo();
  await pass(1000);
  assert.deepEqual(attempts()[1], { "run.step.size": 0.25 });
  assert.equal(student.host.address.fragment(), "#lesson=c.a&task=two&course=c");
  await finish(student.reading.backToLesson());
  assert.equal(student.store.study.value.scene.runs[0].step.size, 7);
});

test("a hand-in brings everything back, and keeps what was done since", async (t) => {
  const { finish, join, attempt, pass } = classroom(t);
  const [first, second] = [await join(), await join()];
  const [lesson] = first.library.lessons.value;
  await attempt(first, lesson, lesson.tasks[0], 0.125);
  for (const task of ["one", "two"]) first.progress.updateAnswer(`a/${task}`, { text: "earlier" });
  first.progress.recordChoice(checksOf(lesson)[0], 2);
  first.progress.introduce({ name: "Student", student: "7" });
  const handIn = JSON.parse(await finish(homeworkOf(first).handInText()));

  await finish(second.tasks.enterTask(lesson, lesson.tasks[0]));
  await pass(100);
  second.progress.updateAnswer("a/two", { text: "later" });
  assert.ok(homeworkOf(second).clashesWith(handIn));
  await finish(homeworkOf(second).restore(handIn));
  const { answers, ...rest } = second.progress.progressMade.value;
  const { answers: own, ...original } = first.progress.progressMade.value;
  assert.deepEqual([rest, answers["a/one"], answers["a/two"].text], [original, own["a/one"], "later"]);
});

test("Stop leaves no verdict behind", async (t) => {
  const { join, attempt, shownTo } = classroom(t);
  const student = await join();
  const [lesson] = student.library.lessons.value;
  await attempt(student, lesson, lesson.tasks[0], 0.125);
  const marks = shownTo(student);
  student.queries.halt();
  assert.equal((await marks).won, 1);
});

test("a score is one student's, for one text, and follows the task's points", async (t) => {
  const { finish, join } = classroom(t);
  const written = { ...lessonWith("a"), tasks: [{ id: "w", text: "Why?", written: true, points: 2 }] };
  const lecturer = await join({ ...firstCourse, lessons: [written] });
  const { marked, receiveHandIns, score, scoreOf, students } = markingOf(lecturer);
  const upload = (id, text, saved) => {
    const handIn = {
      ...noWork,
      format: "sgdlab-hand-in",
      version: 2,
      course: "c",
      revision: {},
      name: "A",
      saved,
      answers: { "a/w": { text } },
    };
    return {
      name: `S${id}_${id}_assignsubmission_file/a.json`,
      size: 1,
      arrayBuffer: async () => Buffer.from(JSON.stringify(handIn)),
    };
  };
  const points = () =>
    students.value.map(
      (one) => transcriptOf(marked.value, one.handIn, undefined, (item) => scoreOf(one, item)).marks[0].written.points,
    );
  await finish(receiveHandIns([upload(1, "Because.", 1), upload(2, "Because.", 1)]));
  score(students.value[0], marked.value.items[0], { share: 0.5 });
  assert.deepEqual(points(), [1, undefined]);
  authoringOf(lecturer).write("tasks[0].points", 6);
  assert.deepEqual(points(), [3, undefined]);
  await finish(receiveHandIns([upload(1, "Corrected.", 2)]));
  assert.deepEqual(points(), [undefined, undefined]);
});

test("Undo brings back what the editor has removed, one removal after another", async (t) => {
  const lecturer = await classroom(t).join();
  const checks = () => lecturer.library.lessons.value[0].checks;
  for (const _ of [1, 2]) authoringOf(lecturer).write("checks", checks().slice(1), true);
  for (const count of [2, 3]) {
    assert.ok(lecturer.history.canUndo.value);
    lecturer.history.undo();
    assert.equal(checks().length, count);
  }
});

test("a new lesson never joins the backup of a course unasked", async (t) => {
  const { join, finish } = classroom(t);
  const lecturer = await join();
  authoringOf(lecturer).write("title", "Edited");
  await finish(openCourseText(lecturer, JSON.stringify(firstCourse)));
  lecturer.options.setOption("course", undefined);
  assert.equal(Object.keys(lecturer.shelf.shelf.value).length, 2);
  assert.equal(authoringOf(lecturer).destination.value.id, "c");
});
