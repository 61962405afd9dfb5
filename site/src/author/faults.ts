import { type Fault, hasText, t } from "../text/catalogue";

/** A path in a lesson or a course, in the editor's words: "Check 2 › Option 1". */
function placeName(path: string): string {
  const names = [
    ...path
      .replace(/(parts\[\d+\])\.text/, "$1.body")
      .replace(/(parts\[\d+\])\.changes/, "$1")
      .matchAll(/(\w+)(?:\[(\d+)\])?/g),
  ].flatMap(([, name = "", index]) => {
    const key = `editor.${{ options: "option", title: "lessonTitle", text: "taskText", changes: "whatChanges", free: "freeSettings", number: "theNumber" }[name] ?? name}`;
    return hasText(key) ? t(key, { index: Number(index) + 1 }) : [];
  });
  return names.join(" › ") || path;
}

export const faultText = ({ key, args }: Fault): string =>
  t(key, typeof args.field === "string" ? { ...args, field: placeName(args.field) } : args);
