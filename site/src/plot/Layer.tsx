import type { ComponentChildren } from "preact";
import type { Size } from "./useSize";

/** One layer of a figure. What moves has a layer of its own, so that the rest is not repainted. */
export function Layer({ size, label, children }: { size: Size; label?: string; children: ComponentChildren }) {
  const name = label ? ({ role: "img", "aria-label": label } as const) : ({ "aria-hidden": true } as const);
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it is named or hidden just above.
    <svg class="layer" viewBox={`0 0 ${size.width} ${size.height}`} {...name}>
      {children}
    </svg>
  );
}
