import { signal } from "@preact/signals";
import type { Engine } from "../engine/engine";
import type { Watcher } from "../engine/ensemble";
import { isHalt } from "../engine/halt";
import type { Source } from "../engine/source";
import type { Summary, Trail } from "../generated/engine";
import { until, within } from "../platform/wait";
import { asFault, type Fault } from "../text/catalogue";

/** The repeats wait up to so many milliseconds for the first path. A network's path must also be projected, and gets three times as long for that. */
const headStart = 30;

/** One run's results as they stream in. They outlive any change that does not touch that run. */
export class Results {
  readonly trail = signal<Trail | null>(null);
  /** A network's trail before it has points. workspace/slice.ts makes `trail` of it. */
  readonly unprojected = signal<{ trail: Trail; whole: boolean } | null>(null);
  readonly summary = signal<Summary | null>(null);
  readonly cloud = signal<Float32Array[]>([]);
  /** Reaches 1 when nothing more will come. */
  readonly progress = signal(0);
  /** These resolve when there is a path, or a curve, to draw. */
  readonly firstPath = until(() => this.trail.value || this.progress.value === 1);
  readonly firstCurve = until(() => this.summary.value || this.progress.value === 1);
  /** Set if the user stopped the run, which then holds only some of its repeats. */
  stopped = false;
  /** The trail at a step between its points, where the playhead rests. */
  readonly exactMoment = signal<Trail | null>(null);
  private readonly stopper = new AbortController();

  constructor(
    /** The run's fingerprint. */
    readonly key: string,
    engine: Engine,
    source: Source,
    run: number,
    blocks: number,
    onFault: (fault: Fault) => void,
  ) {
    const { signal } = this.stopper;
    const setTrail = (trail: Trail, whole = false) => {
      if (trail.iterates.length > 0) this.unprojected.value = { trail, whole };
      else this.trail.value = trail;
    };
    const trail = engine
      .call(source, "trail", { run }, { signal, onReport: setTrail })
      .then((last) => setTrail(last, true));

    const onSummary = (summary: Summary) => {
      this.summary.value = summary;
    };
    const watcher: Watcher = {
      onSummary,
      onStart: () => {
        this.cloud.value = [];
      },
      onCloud: (points) => {
        this.cloud.value = [...this.cloud.value, points];
      },
      onProgress: (share) => {
        this.progress.value = Math.min(share, 0.99);
      },
    };
    const ensemble = within(headStart, trail)
      .then(
        () =>
          this.unprojected.peek() &&
          within(
            3 * headStart,
            until(() => this.trail.value || signal.aborted),
          ),
      )
      .then(() => engine.repeat(source, "tally", run, blocks, signal, watcher))
      .then(onSummary);

    Promise.all([trail, ensemble])
      .catch((error) => {
        this.stopped = isHalt(error);
        if (!signal.aborted && !this.stopped) onFault(asFault(error));
      })
      .then(() => {
        if (!signal.aborted) this.progress.value = 1;
        // After a failure of the trail or of the repeats, the other must not go on unseen.
        this.cancel();
      });
  }

  cancel(): void {
    this.stopper.abort();
  }
}
