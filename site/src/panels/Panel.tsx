import { useRef } from "preact/hooks";
import { Layer } from "../plot/Layer";
import { useSize } from "../plot/useSize";
import type { PanelSpec } from "../state/scene";
import type { FigureProps, PanelProps } from "./kind";
import { Pointable } from "./Pointable";
import { panelKinds } from "./table";

export function Panel(props: PanelProps<PanelSpec>) {
  const { study, spec } = props;
  const { Header, Figure, Card, title, height, broad } = panelKinds[spec.kind];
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
      data-broad={broad}
      data-wide={Boolean(Figure && Card)}
    >
      <header>{Header ? <Header {...props} /> : <h2>{title(study, spec)}</h2>}</header>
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
