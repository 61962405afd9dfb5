import type { ComponentChildren, FunctionComponent } from "preact";
import { useContext } from "preact/hooks";
import { Plain } from "../plot/plain";
import type { FigureProps } from "./kind";

/** In a part of a lesson, a figure's type and marks grow with its room, and it takes no pointer. */
export const magnified =
  <Spec,>(Figure: FunctionComponent<FigureProps<Spec>>) =>
  (props: FigureProps<Spec>) => {
    if (!useContext(Plain)) return <Figure {...props} />;
    const { width, height, layers } = props;
    const zoom = Math.max(Math.min(width / 420, height / 400, 1.4), 1);
    const scaled = (content: ComponentChildren) => <g transform={`scale(${zoom})`}>{content}</g>;
    return (
      <Figure
        {...props}
        width={width / zoom}
        height={height / zoom}
        layers={(still, moving) => layers(scaled(still), scaled(moving))}
      />
    );
  };
