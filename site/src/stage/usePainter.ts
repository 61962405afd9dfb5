import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useWorkspace } from "../workspace/context";
import { openStage, type StageHost } from "./host";
import { Painter } from "./painter";

/** A stage that takes longer than this to load has the SVG figure stand in for it. */
const patience = 1500;
/** The wait doubles each time the context is lost, so that iframes which compete for WebGL contexts do not take turns for ever. */
const firstRetry = 200;
const steady = 20_000;

/** Keeps a stage running in the element, and opens a new one when it is lost. `onMissing` says when there is none. */
export function usePainter(
  holder: RefObject<HTMLElement | null>,
  onMissing: (missing: boolean) => void,
  forPictures = false,
) {
  const workspace = useWorkspace();
  const { tell } = workspace.notices;
  const { embedded } = workspace.options;
  const [painter, setPainter] = useState<Painter>();
  useEffect(() => {
    let host: StageHost | null = null;
    let [wait, openedAt, closed] = [firstRetry, 0, false];
    let timer = window.setTimeout(() => onMissing(true), patience);

    const open = async () => {
      const opened = await openStage(holder.current as HTMLElement, retry, forPictures).catch(() => null);
      if (closed) return opened?.close();
      clearTimeout(timer);
      [host, openedAt] = [opened, performance.now()];
      setPainter(opened ? new Painter(opened) : undefined);
      onMissing(!opened);
      // A graphics process that is restarting refuses contexts for a while.
      if (!opened && wait > firstRetry && wait < steady) retry();
    };
    function retry() {
      if (host && !embedded.peek()) tell({ key: "page.stageReplaced" });
      if (host && performance.now() - openedAt > steady) wait = firstRetry;
      host?.close();
      host = null;
      setPainter(undefined);
      onMissing(true);
      clearTimeout(timer);
      timer = window.setTimeout(open, wait);
      wait *= 2;
    }

    void open();
    return () => {
      closed = true;
      clearTimeout(timer);
      host?.close();
    };
  }, []);
  return painter;
}
