import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { useWorkspace } from "../workspace/context";
import type { Workspace } from "../workspace/workspace";

/** Sets `watched` while the element is in sight and its tab is shown. */
function watch(workspace: Workspace, element: Element): () => void {
  const { watched } = workspace.playback;
  let inSight = true;
  const update = () => {
    watched.value = inSight && !document.hidden;
  };
  const observer = new IntersectionObserver((entries) => {
    inSight = entries.at(-1)?.isIntersecting ?? true;
    update();
  });
  observer.observe(element);
  document.addEventListener("visibilitychange", update);
  return () => {
    observer.disconnect();
    document.removeEventListener("visibilitychange", update);
  };
}

/** Playback waits while nobody can see the page's main content, within which this element stands. */
export function useWatched(element: RefObject<Element | null>): void {
  const workspace = useWorkspace();
  useEffect(() => watch(workspace, element.current?.closest("main") as Element), []);
}
