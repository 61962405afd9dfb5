// Paths into a scene, such as runs[#2].step.size. A misspelt one, or a value of the wrong type for it, does not compile.
import { getIn, resolved, setIn } from "./json";
import { idOf, type RunSpec, type Scene, type Unfilled } from "./scene";

/** Pairs of a path and the type of its value, for a value of type T at path P and for all that is in it. */
type Entries<T, P extends string> = [P, T] | Within<T, P>;

type Within<T, P extends string> = T extends readonly (infer Item)[]
  ? Entries<Item, `${P}[${P extends "runs" ? "#" : ""}${number}]`>
  : T extends object
    ? { [Key in keyof T & string]-?: [T[Key]] extends [undefined] ? never : Entries<T[Key], `${P}.${Key}`> }[keyof T &
        string]
    : never;

type Entry = { [Key in keyof Scene]-?: Entries<Scene[Key], Key> }[keyof Scene];

/** A path that the engine has described or a checked lesson has named. Only the engine can tell what it may hold. */
export type CheckedPath = string & { readonly isChecked: true };

export const checkedPath = (path: string): CheckedPath => path as CheckedPath;

export type Path = Entry[0] | CheckedPath;

export type ValueAt<P extends Path, E extends Entry = Entry> = P extends CheckedPath
  ? unknown
  : E extends unknown
    ? P extends E[0]
      ? E[1]
      : never
    : never;

/** The paths that can hold a value of type V. */
export type PathTo<V, E extends Entry = Entry> =
  CheckedPath | (E extends unknown ? ([V] extends [E[1]] ? E[0] : never) : never);

export type RunPath = `runs[#${number}]`;
export type PanelPath = `view.panels[${number}]`;

/** The path of a run by its id, which stays right when runs before it are removed. */
export const runPath = (run: RunSpec): RunPath => `runs[#${idOf(run)}]`;

/** A path as the engine writes it: runs[0].step.size. */
export const enginePath = (scene: Scene | null, path: string): string =>
  path.replace(/#\d+/, (key) => resolved(scene?.runs, key));

export const valueAt = <P extends Path>(scene: Scene | null, path: P) => getIn(scene, path) as ValueAt<P> | undefined;

/** Returns a copy with another value at a path. Undefined removes the field. */
export const withValue = <P extends Path>(scene: Scene, path: P, value: Unfilled<ValueAt<P>> | undefined): Scene =>
  setIn(scene, path, value);

/** Returns a copy in which the value at a path, if there is one, is a function of what it was. */
export function withUpdate<P extends Path>(
  scene: Scene,
  path: P,
  update: (value: ValueAt<P>) => Unfilled<ValueAt<P>>,
): Scene {
  const value = valueAt(scene, path);
  return value === undefined ? scene : withValue(scene, path, update(value));
}
