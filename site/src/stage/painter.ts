import type { Contours, Trail } from "../generated/engine";
import type { Frame, Net, Relief } from "../generated/stage";
import type { Study } from "../scene/study";
import type { StageHost } from "./host";

/** What lies under the paths. A flat map has only contours. */
export interface Land {
  contours: Contours | null;
  relief: Relief | null;
  nets: Net[];
}

interface Slot {
  trail: Trail | null;
  cloud: Float32Array[];
}

/** Keeps a stage's data equal to a study's, sending only what is new. */
export class Painter {
  private land: Land = { contours: null, relief: null, nets: [] };
  private readonly slots = new Map<number, Slot>();

  constructor(readonly host: StageHost) {}

  paint(study: Study, land: Land, frame: Frame, width: number, height: number): void {
    const { host } = this;
    if (land.contours !== this.land.contours) host.setContours(land.contours);
    if (land.relief !== this.land.relief) host.setRelief(land.relief);
    if (land.nets !== this.land.nets) host.setNets(land.nets);
    this.land = land;

    for (const { id: slot, outline, results } of study.runs) {
      const steps = outline.measuredSteps.length;
      const held = this.slots.get(slot) ?? { trail: null, cloud: [] };
      const trail = results.trail.peek();
      const cloud = study.scene.view.cloud ? results.cloud.peek() : [];
      if (trail !== held.trail) host.setTrail({ slot, points: trail?.points ?? new Float64Array() });
      const fresh = held.cloud[0] !== cloud[0];
      if (fresh) host.addCloud({ slot, steps, fresh, points: new Float32Array() });
      for (const points of cloud.slice(fresh ? 0 : held.cloud.length)) {
        host.addCloud({ slot, steps, fresh: false, points });
      }
      this.slots.set(slot, { trail, cloud });
    }
    host.draw(frame, width, height);
  }
}
