// Reading and changing any JSON value by a path that is known only at run time. For a scene's own paths, see paths.ts.

const keysOf = (path: string): string[] => path.split(/[.[\]]+/).filter(Boolean);

/** Turns the #id of a run into its index, which is −1 if it is gone. */
export const resolved = (node: unknown, key: string): string =>
  key.startsWith("#") && Array.isArray(node) ? String(node.findIndex((run) => `#${run.style}` === key)) : key;

export const getIn = (root: unknown, path: string): unknown =>
  keysOf(path).reduce((value, key) => (value as Record<string, unknown> | undefined)?.[resolved(value, key)], root);

/** Returns a copy with another value at a path, or without the field for undefined. All else is shared. */
export function setIn<T>(root: T, path: string, value: unknown): T {
  const replace = (node: unknown, [first, ...rest]: string[]): unknown => {
    if (first === undefined) return value;
    const key = resolved(node, first);
    // A control may still name a run or panel that the edit before has removed.
    if (Array.isArray(node) && !(key in node)) return node;
    const members = (node ?? {}) as Record<string, unknown>;
    const child = replace(members[key], rest);
    if (child === members[key]) return node;
    const copy = Object.assign(Array.isArray(node) ? [] : {}, members, { [key]: child });
    if (child === undefined) delete copy[key];
    return copy;
  };
  return replace(root, keysOf(path)) as T;
}

/** Applies changes that the engine or a lesson gives. A value of null removes its field too. */
export const withChanges = <T>(root: T, changes: { path: string; value: unknown }[]): T =>
  changes.reduce((sofar, { path, value }) => setIn(sofar, path, value ?? undefined), root);

/** The same for values by their paths. */
export const withValues = <T>(root: T, values: Record<string, unknown>): T =>
  withChanges(
    root,
    Object.entries(values).map(([path, value]) => ({ path, value })),
  );

/** A replacer for JSON.stringify, with which equal values give equal texts. */
export const inOrder = (_: string, value: unknown): unknown =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
