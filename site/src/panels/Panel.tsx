import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Layer } from "../plot/Layer";
import { useSize } from "../plot/useSize";
import type { PanelSpec } from "../state/scene";
import type { FigureProps, PanelProps } from "./kind";
import { Pointable } from "./Pointable";
import { panelKinds } from "./table";

interface Placing {
  /** Its CSS grid area. */
  area?: string;
  /** Unset to leave out a card that would stand beside the figure. */
  hasCard: boolean;
  /** These stand at the end of its header. */
  children: ComponentChildren;
}

export function Panel({ area, hasCard, children, ...props }: PanelProps<PanelSpec> & Placing) {
  const { study, spec } = props;
  const { Header, Figure, title, height, ...kind } = panelKinds[spec.kind];
  const Card = hasCard || !Figure ? kind.Card : undefined;
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);

  const sheets: FigureProps<PanelSpec>["sheets"] = (still, moving, pointing) =>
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
      data-fixed={height !== undefined}
      style={{ gridArea: area }}
      data-wide={Boolean(Figure && Card)}
    >
      <header>
        {Header ? <Header {...props} /> : <h2>{title(study, spec)}</h2>}
        {children}
      </header>
      {Figure && (
        <div class="sheets" ref={element} style={height && { height: `${height(study) / 16}rem` }}>
          {size && <Figure {...props} width={size.width} height={size.height} sheets={sheets} />}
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
    </section>
  );
}
