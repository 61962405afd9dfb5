import { signal } from "@preact/signals";
import { isHalt } from "../engine/halt";
import type { Jobs } from "../generated/engine";
import { until } from "../platform/wait";
import { asFault, type Fault } from "../text/catalogue";
import { isSameKey, type JobName, type Key, keyOf, type Request } from "./request";
import type { Workspace } from "./workspace";

export interface Answer<Name extends JobName> {
  key: Key;
  /** While the job goes on, its latest report stands in. */
  result?: Jobs[Name]["result"];
  fault?: Fault;
}

interface Manner {
  /** Lets a call finish before the next begins, so that a drag shows answers all the way. Otherwise a new request cancels it. */
  finishes?: boolean;
  /** Counts its calls as parts of the figure, which Stop and an export wait for. */
  isCounted?: boolean;
}

/** Follows a request that changes, so that the latest one wins. Work that Stop has ended is taken up again when the user goes on. */
export class Query<Name extends JobName> {
  /** The last answer that came. It may be that of an earlier request, which its key tells. */
  readonly answer = signal<Answer<Name> | undefined>(undefined);
  private wanted?: { request: Request<Name>; key: Key };
  /** The key of `answer`, once that is final. */
  private answered?: Key;
  /** A call that has reported once is only refining its answer, and makes way for the next. */
  private underWay?: { key: Key; stopper: AbortController; isRefining: boolean };

  constructor(
    private readonly queries: Workspace["queries"],
    private readonly manner: Manner = {},
  ) {}

  /** Null asks for nothing. */
  want(request: Request<Name> | null): void {
    const key = request ? keyOf(request) : undefined;
    if (isSameKey(key, this.wanted?.key)) return;
    this.wanted = request && key ? { request, key } : undefined;
    if (this.underWay) this.makeWay();
    else void this.askForWanted();
  }

  close(): void {
    this.wanted = undefined;
    this.underWay?.stopper.abort();
  }

  private makeWay(): void {
    const { underWay, wanted, manner } = this;
    const mayGoOn = manner.finishes && !(wanted && underWay?.isRefining);
    if (!mayGoOn && !isSameKey(underWay?.key, wanted?.key)) underWay?.stopper.abort();
  }

  private async askForWanted(): Promise<void> {
    if (!this.wanted || isSameKey(this.wanted.key, this.answered)) return;
    const { request, key } = this.wanted;
    const call = { key, stopper: new AbortController(), isRefining: false };
    const { signal } = call.stopper;
    const onReport = (result: unknown) => {
      this.answer.value = { key, result: result as Jobs[Name]["result"] };
      call.isRefining = true;
      this.makeWay();
    };
    [this.underWay, this.answered] = [call, undefined];
    try {
      const work = this.queries.ask(request, { signal, onReport });
      this.answer.value = { key, result: await (this.manner.isCounted ? this.queries.counted(work) : work) };
      this.answered = key;
    } catch (error) {
      if (isHalt(error)) await until(() => !this.queries.halted.value);
      else if (!signal.aborted) [this.answer.value, this.answered] = [{ key, fault: asFault(error) }, key];
    }
    this.underWay = undefined;
    void this.askForWanted();
  }
}
