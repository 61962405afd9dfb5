import type { ComponentChildren } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { Layer } from "../plot/Layer";
import { Plain } from "../plot/plain";
import { type Size, useSize } from "../plot/useSize";
import type { PanelSpec } from "../scene/scene";
import type { FigureProps, PanelProps } from "./kind";
import { Pointable } from "./Pointable";
import { panelKinds } from "./table";
import { InSight } from "./useRows";

interface Placing {
  /** Its CSS grid area. */
  area?: string;
  /** Unset to leave out a card that would stand beside the figure. */
  hasCard: boolean;
  /** These stand at the end of its header. */
  children: ComponentChildren;
}

/** A large picture is laid out as a smaller one and magnified, so that its type and its lines grow together. */
function magnified({ width, height, unit }: Size, isBold = false): Size {
  const [leastWidth, most] = isBold ? [420, 1.4] : [640, 1.3];
  const zoom = Math.max(Math.min(width / leastWidth, height / 400, most), 1);
  return { width: width / zoom, height: height / zoom, unit: unit * zoom };
}

export function Panel({ area, hasCard, children, ...props }: PanelProps<PanelSpec> & Placing) {
  const { study, spec } = props;
  const isPlain = useContext(Plain);
  const { Figure, title, ...kind } = panelKinds[spec.kind];
  const { Header, Footer, height } = isPlain
    ? { Header: undefined, Footer: kind.Footer, height: undefined }
    : { Header: kind.Header, Footer: undefined, height: kind.height };
  const Card = (hasCard && !isPlain) || !Figure ? kind.Card : undefined;
  const element = useRef<HTMLDivElement>(null);
  const measured = useSize(element);
  const size = measured && isPlain ? magnified(measured, kind.bold) : measured;
  const [inSight, setInSight] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInSight(entries.at(-1)?.isIntersecting ?? true));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  const layers: FigureProps<PanelSpec>["layers"] = (still, moving, pointing) =>
    size && (
      <>
        <Layer size={size} label={title(study, spec)}>
          {still}
        </Layer>
        <Layer size={size}>{moving}</Layer>
        {pointing && <Pointable size={size} pointing={pointing} />}
      </>
    );

  return (
    <section
      class="panel"
      data-kind={spec.kind}
      data-panel={props.path}
      data-fixed={height !== undefined}
      style={{ gridArea: area }}
      data-wide={Boolean(Figure && Card)}
    >
      <header>
        {Header ? <Header {...props} /> : <h2>{title(study, spec)}</h2>}
        {children}
      </header>
      {Figure && (
        <div class="layers" ref={element} style={height && { height: `${height(study) / 16}rem` }}>
          <InSight.Provider value={inSight}>
            {size && <Figure {...props} width={size.width} height={size.height} layers={layers} />}
          </InSight.Provider>
        </div>
      )}
      {Card && (
        <div class="card-holder">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll. */}
          <div class="card" tabIndex={0}>
            <Card {...props} />
          </div>
        </div>
      )}
      {Footer && (
        <div class="panel-footer">
          <Footer {...props} />
        </div>
      )}
    </section>
  );
}
