import { Tex } from "./Prose";

/** The lines of a method's update, in the order in which they are carried out. */
export function UpdateRule({ lines }: { lines: string[] }) {
  return (
    <p class="rule">
      {lines.map((tex, i) => (
        <Tex key={i} tex={`{${tex}}`} />
      ))}
    </p>
  );
}
