import { readdirSync, readFileSync } from "node:fs";

interface Variant {
  id: string;
  scene: { problem: { kind: string } };
}

const all = readdirSync("site/lessons").flatMap((file) => {
  const { id, variants } = JSON.parse(readFileSync(`site/lessons/${file}`, "utf8"));
  return (variants as Variant[]).map((variant, i) => ({
    name: (i === 0 ? id : `${id}/${variant.id}`) as string,
    isNetwork: variant.scene.problem.kind === "network",
  }));
});

/** Every lesson and variant, as `#lesson=` names it. */
export const lessonNames = all.map(({ name }) => name);
export const networkLessonNames = all.filter(({ isNetwork }) => isNetwork).map(({ name }) => name);
export const classicalLessonNames = lessonNames.filter((name) => !networkLessonNames.includes(name));
