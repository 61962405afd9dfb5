import { readdirSync, readFileSync } from "node:fs";

/** Every lesson and variant, as `#lesson=` names it. */
export const lessonNames: string[] = readdirSync("site/lessons").flatMap((file) => {
  const { id, variants } = JSON.parse(readFileSync(`site/lessons/${file}`, "utf8"));
  return (variants as { id: string }[]).map((variant, i) => (i === 0 ? id : `${id}/${variant.id}`));
});
