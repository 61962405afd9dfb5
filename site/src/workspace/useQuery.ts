import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Jobs } from "../generated/engine";
import { useWorkspace } from "./context";
import { type Answer, Query } from "./query";
import { aboutOf, isSameKey, type JobName, keyOf, type Request } from "./request";

function useFollowed<Name extends JobName>(query: Query<Name>, request: Request<Name> | null) {
  const key = request ? keyOf(request) : undefined;
  useEffect(() => () => query.close(), [query]);
  useEffect(() => query.want(request), [query, key?.[0], key?.[1]]);
  const answer = query.answer.value;
  return { answer, isCurrent: key !== undefined && isSameKey(key, answer?.key) };
}

/**
 * The result to draw for a request, or for the one before it until that is there. Null asks for nothing.
 * An old result is dropped at once when its `family` changes, which is the problem unless the caller says otherwise.
 */
export function useQuery<Name extends JobName>(
  request: Request<Name> | null,
  family?: unknown,
): Jobs[Name]["result"] | undefined {
  const { queries, notices } = useWorkspace();
  const problem = useRef<string>(undefined);
  if (request) problem.current = aboutOf(request).source?.problem;
  const query = useMemo(
    () => new Query<Name>(queries, { finishes: true, isCounted: true }),
    [family ?? problem.current],
  );
  const { answer } = useFollowed(query, request);
  useEffect(() => answer?.fault && notices.tell(answer.fault), [answer?.fault]);
  return request ? answer?.result : undefined;
}

/** The result or the refusal of exactly this request. Both are absent until the engine has answered it. */
export function useAnswer<Name extends JobName>(request: Request<Name> | null): Omit<Answer<Name>, "key"> {
  const { queries } = useWorkspace();
  const query = useMemo(() => new Query<Name>(queries), []);
  const { answer, isCurrent } = useFollowed(query, request);
  return (isCurrent && answer) || {};
}
