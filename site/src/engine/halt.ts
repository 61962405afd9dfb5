import { Fault } from "../text/catalogue";

const key = "page.stopped";

/** What work ends with when the user stops it. */
export const haltFault = (): Fault => new Fault({ key });

export const isHalt = (error: unknown): boolean => error instanceof Fault && error.key === key;

/** Does work again if Stop ends it. Stop is for the figure, and must not turn into a verdict on anyone's file. */
export const outlastingStop = <T>(work: () => Promise<T>): Promise<T> =>
  work().catch((error) => (isHalt(error) ? outlastingStop(work) : Promise.reject(error)));
