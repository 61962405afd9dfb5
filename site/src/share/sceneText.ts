import { call } from "../engine/pool";

/** Shorter text parses in no time, whatever it holds. */
const harmlessLength = 1e6;

/** JSON.parse, but the engine first refuses a text with more in it than any scene can have. */
export async function parseScene(text: string): Promise<unknown> {
  if (text.length > harmlessLength) await call({ problem: text, settings: "" }, "bulk", {});
  return JSON.parse(text);
}

/** Indented JSON with each list of numbers on one line. */
export const sceneText = (scene: unknown): string =>
  JSON.stringify(scene, null, 2).replace(
    /\[\n\s+([-+\d.e,\s]+)\]/g,
    (_, list: string) => `[${list.trim().replace(/\s+/g, " ")}]`,
  );
