/** Indented JSON with each list of numbers on one line. */
export const sceneText = (scene: unknown): string =>
  JSON.stringify(scene, null, 2).replace(
    /\[\n\s+([-+\d.e,\s]+)\]/g,
    (_, list: string) => `[${list.trim().replace(/\s+/g, " ")}]`,
  );
