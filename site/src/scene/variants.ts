// Edits can turn one variant of a lesson into another. These functions say which one a scene now is.

import type { Variant } from "./documents";
import { getIn } from "./json";
import type { Scene } from "./scene";

const experimentFields = ["problem", "start", "steps", "epochs", "runs"] as const;

const isNode = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** The paths at which two values differ. A list of another length, or a thing of another kind, differs as a whole. */
function differences(ours: unknown, theirs: unknown, path: string): string[] {
  if (!isNode(ours) || !isNode(theirs)) return ours === theirs ? [] : [path];
  if (["length", "kind", "generator"].some((key) => ours[key] !== theirs[key])) return [path];
  return Object.keys({ ...ours, ...theirs })
    .filter((key) => key !== "label" && key !== "style")
    .flatMap((key) => differences(ours[key], theirs[key], `${path}.${key}`));
}

const tellApart = (ours: Variant, theirs: Variant): string[] =>
  experimentFields.flatMap((name) => differences(ours.scene[name], theirs.scene[name], name));

/** A scene on screen has its defaults filled in, so it may hold more than a lesson wrote. */
function holds(shown: unknown, written: unknown): boolean {
  if (!isNode(shown) || !isNode(written)) return shown === written;
  if (Array.isArray(written) && written.length !== shown.length) return false;
  return Object.entries(written).every(([key, value]) => holds(shown[key], value));
}

/** Whether a scene has one variant's setting. Where that variant leaves it out, any but the other variant's counts. */
function sidesWith(scene: Scene, path: string, variant: Variant, other: Variant): boolean {
  const [shown, written] = [getIn(scene, path), getIn(variant.scene, path)];
  return written === undefined ? !holds(shown, getIn(other.scene, path)) : holds(shown, written);
}

/** Whether a scene that began as `own` has all the settings that set `other` apart from it. */
export const hasBecome = (scene: Scene, own: Variant, other: Variant): boolean =>
  tellApart(own, other).every((path) => sidesWith(scene, path, other, own));

/**
 * The changes that would make a scene its own variant again, and none if it still is. It has left if it has become another,
 * or has changed the one setting in which it differs from another.
 */
export function wayBack(scene: Scene, own: Variant, variants: Variant[]): { path: string; value: unknown }[] {
  return variants.flatMap((other) => {
    const paths = tellApart(own, other);
    const isOneSetting = paths.length === 1 && !paths.some((path) => isNode(getIn(own.scene, path)));
    const hasLeft = isOneSetting
      ? !paths.every((path) => sidesWith(scene, path, own, other))
      : hasBecome(scene, own, other);
    return hasLeft ? paths.map((path) => ({ path, value: getIn(own.scene, path) })) : [];
  });
}
