import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Figures are laid out in sixteenths of a rem, so they grow with the page's type. */
export interface Size {
  width: number;
  height: number;
  /** CSS pixels in one of those units. */
  unit: number;
}

export function useSize(ref: RefObject<HTMLElement | null>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const unit = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      if (width > 0 && height > 0) setSize({ width: width / unit, height: height / unit, unit });
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref]);
  return size;
}
