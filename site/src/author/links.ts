// Finds the links in a lesson's texts that cannot work.

import { lessonLinkedBy, linksOf } from "../controls/Markdown";
import type { Lesson } from "../scene/documents";
import { getIn, withChanges } from "../scene/json";
import { type ListedPart, partsOf } from "../scene/parts";
import type { Scene } from "../scene/scene";
import { asFault, Fault, t } from "../text/catalogue";
import { changesOf, decoded } from "../text/settings";
import type { Workspace } from "../workspace/workspace";

/** The scene after a set: link. It is refused if the engine refuses it, or if the link names something that is not there. */
async function followed({ studies }: Workspace, scene: Scene, href: string): Promise<Scene> {
  const changes = changesOf(href.slice("set:".length));
  const next = withChanges(scene, changes);
  const lost = changes.find(({ path, value }) => value !== null && getIn(next, path) === undefined);
  if (lost || changes.length === 0) throw new Fault({ key: "editor.noSuchSetting" });
  return (await studies.outlineOf(next)).scene;
}

/** A sentence for each broken link in a part's texts. A link may build on those before it. */
async function brokenLinksOf(workspace: Workspace, part: ListedPart): Promise<string[]> {
  const { linkedPlace, lessons } = workspace.library;
  const hrefs = new Set(linksOf(part));
  const sets = [...hrefs].some((href) => href.startsWith("set:"));
  const opening = sets ? (await workspace.studies.reopened(part.scene)).scene : part.scene;
  const sentences: string[] = [];
  let latest = opening;
  for (const href of hrefs) {
    const name = lessonLinkedBy(href);
    const say = (cause: string) => sentences.push(t("editor.brokenLink", { link: decoded(href).slice(0, 80), cause }));
    if (name && !lessons.value.some(({ key }) => key === linkedPlace(name)?.split("/")[0]))
      say(t("editor.notInCourse"));
    if (!href.startsWith("set:")) continue;
    try {
      latest = await followed(workspace, latest, href).catch(() => followed(workspace, opening, href));
    } catch (error) {
      say(asFault(error).message);
    }
  }
  return sentences;
}

export const brokenLinks = async (workspace: Workspace, lesson: Lesson): Promise<string[]> =>
  (await Promise.all(partsOf(lesson).map((part) => brokenLinksOf(workspace, part)))).flat();
