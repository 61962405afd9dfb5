// Courses and progress of format 1 lie in localStorage. They stay there, because a page of that release may still be in use.

import { digest } from "../platform/digest";
import type { Course } from "../scene/documents";
import { type FirstWork, upgradedCourse, upgradedWork } from "../scene/migrations";
import { firstProgressPrefix } from "./progress";
import type { Workspace } from "./workspace";

/** Resolves once the stored courses and progress can be read. Each of format 1 is copied, and again whenever it has changed. */
export async function openStorage(workspace: Pick<Workspace, "host" | "progress" | "shelf">): Promise<void> {
  const { host, progress, shelf } = workspace;
  await Promise.all([shelf.opened, progress.opened]);

  async function copyEach<T>(prefix: string, copy: (found: T, id: string) => Promise<boolean>): Promise<void> {
    for (const key of host.local.keys(prefix)) {
      const [found, mark] = [host.local.read<T>(key), `sgdlab-copied ${key}`];
      const copied = await host.database.get(mark).catch(() => undefined);
      // What cannot be copied now stays where it is, and is tried again at the next visit.
      if (found && copied !== digest(found) && (await copy(found, key.slice(prefix.length)).catch(() => false)))
        await host.database.set(mark, digest(found)).catch(() => {});
    }
  }

  // That release took any download for a save, so each of its courses counts as edited.
  await copyEach<{ course: Course }>(
    "sgdlab-course-",
    async ({ course }) => (await shelf.replaceCourse(upgradedCourse(course), true)).isStored,
  );
  await copyEach<FirstWork>(firstProgressPrefix, async (work, id) => progress.restoreWork(id, upgradedWork(work)));
}
