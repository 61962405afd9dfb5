/** The values, by path, that make one JSON value of another. Null removes a field, and a list of another length is replaced whole. */
export function changesBetween(before: unknown, after: unknown, path = ""): Record<string, unknown> {
  if (JSON.stringify(before) === JSON.stringify(after)) return {};
  const isList =
    Array.isArray(before) &&
    Array.isArray(after) &&
    before.length === after.length &&
    typeof before[0] === "object" &&
    !Array.isArray(before[0]);
  if (!isList && (before?.constructor !== Object || after?.constructor !== Object)) return { [path]: after ?? null };
  const [was, now] = [before, after] as [Record<string, unknown>, Record<string, unknown>];
  const parts = [...new Set([...Object.keys(was), ...Object.keys(now)])].map((key) =>
    changesBetween(was[key], now[key], isList ? `${path}[${key}]` : path ? `${path}.${key}` : key),
  );
  return Object.assign({}, ...parts);
}
