import { signal } from "@preact/signals";
import { runEnsemble } from "../engine/ensemble";
import type { Summary, Trail } from "../engine/jobs";
import { call } from "../engine/pool";
import type { Source } from "../engine/source";
import { asFault } from "../text/catalogue";
import { notice } from "./notice";

/** One run's results as they stream in. They outlive any change that does not touch that run. */
export class Results {
  readonly trail = signal<Trail | null>(null);
  readonly summary = signal<Summary | null>(null);
  readonly cloud = signal<Float32Array[]>([]);
  /** Reaches 1 when nothing more will come. */
  readonly progress = signal(0);
  /** Settles when there is a first path and a first curve. */
  readonly firstSight: Promise<unknown>;
  private readonly stopper = new AbortController();

  constructor(
    readonly key: string,
    source: Source,
    run: number,
    blocks: number,
  ) {
    const { signal } = this.stopper;
    const setTrail = (trail: Trail) => {
      this.trail.value = trail;
    };
    const trail = call(source, "trail", { run }, { signal, onReport: setTrail }).then(setTrail);

    let sawSummary = () => {};
    const firstSummary = new Promise<void>((resolve) => {
      sawSummary = resolve;
    });
    const onSummary = (summary: Summary) => {
      this.summary.value = summary;
      sawSummary();
    };
    const ensemble = runEnsemble(source, run, blocks, signal, {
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
    }).then((summary) => onSummary(summary as Summary));

    this.firstSight = Promise.allSettled([trail, firstSummary]);
    Promise.all([trail, ensemble])
      .catch((error) => {
        if (!signal.aborted) notice.value = asFault(error);
      })
      .then(() => {
        if (!signal.aborted) this.progress.value = 1;
      });
  }

  cancel(): void {
    this.stopper.abort();
  }
}
