import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Workspace } from "./workspace";

export const WorkspaceContext = createContext<Workspace | null>(null);

export const useWorkspace = (): Workspace => useContext(WorkspaceContext) as Workspace;

/** Gives a feature above this folder its own state in each workspace. That is made when it is first asked for. */
export const perWorkspace =
  <State>(create: (workspace: Workspace) => State) =>
  (workspace: Workspace): State => {
    if (!workspace.features.has(create)) workspace.features.set(create, create(workspace));
    return workspace.features.get(create) as State;
  };
