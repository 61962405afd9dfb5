import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../controls/IconButton";
import { t } from "../text/catalogue";

export const openDialog = signal<
  "share" | "export" | "data" | "course" | "handIn" | "marking" | "shortcuts" | "about" | null
>(null);

export const opener = (name: typeof openDialog.value) => () => {
  openDialog.value = name;
};

export function Dialog({ title, wide, children }: { title: string; wide?: boolean; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog
      ref={element}
      class={wide ? "wide" : undefined}
      aria-label={title}
      onClose={() => element.current?.isConnected && opener(null)()}
    >
      <div class="dialog-head">
        <h2>{title}</h2>
        <IconButton icon="close" label={t("page.close")} onClick={() => element.current?.close()} />
      </div>
      {children}
    </dialog>
  );
}
