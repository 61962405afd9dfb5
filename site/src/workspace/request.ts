// What is asked of the engine, and when two requests have the same answer.
import type { Source } from "../engine/source";
import { type Jobs, type Scope, scopes } from "../generated/engine";
import type { Outlined } from "../scene/study";

export type JobName = keyof Jobs;

type Needs = { args: unknown; problem: { source: Source }; text: { source: Source } } & Record<Scope, Outlined>;

/** What a job must be told besides its arguments. One that looks at runs needs an outlined scene, for their fingerprints. */
export type About<Name extends JobName> = Needs[(typeof scopes)[Name]];

export type Request<Name extends JobName> = { job: Name; args: Jobs[Name]["args"] } & (unknown extends About<Name>
  ? { about?: undefined }
  : { about: About<Name> });

/** The problem's text stands apart, as it may be too long to copy. */
export type Key = [problem: string, rest: string];

export const isSameKey = (a: Key | undefined, b: Key | undefined): boolean => a?.[0] === b?.[0] && a?.[1] === b?.[1];

export const aboutOf = (request: object): Partial<Outlined> => (request as { about?: Partial<Outlined> }).about ?? {};

const identities = new WeakMap<object, number>();

/** Arrays of numbers are long and never change, so they count by identity. */
function briefly(_: string, value: unknown): unknown {
  if (!ArrayBuffer.isView(value)) return value;
  if (!identities.has(value)) identities.set(value, Math.random());
  return identities.get(value);
}

/** Requests with the same key have the same answer. The engine says what each job depends on, so no caller has to. */
export function keyOf<Name extends JobName>(request: Request<Name>): Key {
  const { job, args } = request;
  const { source, outline } = aboutOf(request);
  const scope: string = scopes[job];
  const run = outline?.runs[(args as { run?: number }).run ?? 0];
  const settings = scope === "text" ? source?.settings : run?.fingerprints[scope as Scope];
  return [scope === "args" ? "" : (source?.problem ?? ""), JSON.stringify([job, settings, args], briefly)];
}
