import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { IconButton } from "./IconButton";

export function Dialog({ title, wide, children }: { title: string; wide?: boolean; children: ComponentChildren }) {
  const { showDialog } = useWorkspace().screen;
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing it gives the focus back to the control that opened it, which merely removing it would not.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={wide ? "wide" : undefined}
      aria-label={title}
      onClose={() => element.current?.isConnected && showDialog(null)}
    >
      <div class="dialog-head">
        <h2>{title}</h2>
        <IconButton icon="close" label={t("page.close")} onClick={() => element.current?.close()} />
      </div>
      {children}
    </dialog>
  );
}
