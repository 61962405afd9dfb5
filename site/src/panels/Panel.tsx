import { useRef } from "preact/hooks";
import { Layer } from "../plot/Layer";
import { type Size, useSize } from "../plot/useSize";
import type { PanelSpec, Point } from "../state/scene";
import type { FigureProps, PanelProps, Pointing } from "./kind";
import { panelKinds } from "./table";

function Pointable({ size, pointing }: { size: Size; pointing: Pointing }) {
  const pointOf = (event: PointerEvent): Point => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    return [
      ((event.clientX - box.left) / box.width) * size.width,
      ((event.clientY - box.top) / box.height) * size.height,
    ];
  };
  const isHeld = (event: PointerEvent) => (event.currentTarget as Element).hasPointerCapture(event.pointerId);
  return (
    <div
      class="pointable"
      style={{ cursor: pointing.cursor }}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        pointing.down?.(pointOf(event));
      }}
      onPointerMove={(event) => isHeld(event) && pointing.move?.(pointOf(event))}
      onPointerUp={(event) => isHeld(event) && pointing.up?.(pointOf(event))}
      onTouchMove={(event) => pointing.holds?.() && event.preventDefault()}
    />
  );
}

export function Panel(props: PanelProps<PanelSpec>) {
  const { study, spec } = props;
  const { Header, Figure, Card, title, height } = panelKinds[spec.kind];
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
    <section class="panel" data-kind={spec.kind} data-fixed={height !== undefined} data-wide={Boolean(Figure && Card)}>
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
