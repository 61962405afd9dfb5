import { Fault } from "../text/catalogue";

const key = "page.stopped";

/** What work ends with when the user stops it. */
export const haltFault = (): Fault => new Fault({ key });

export const isHalt = (error: unknown): boolean => error instanceof Fault && error.key === key;
