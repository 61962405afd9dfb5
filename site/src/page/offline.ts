import { programModule } from "../engine/programs";
import type { Workspace } from "../workspace/workspace";

/** Loads the stage behind the engine, and then has a hosted copy keep itself for use offline. */
export async function installOffline(workspace: Workspace): Promise<void> {
  const { whenAwake } = workspace.sleep;
  try {
    await whenAwake();
    await programModule("engine");
    await programModule("stage");
    const { worker } = document.documentElement.dataset;
    if (!worker || !location.protocol.startsWith("http")) return;
    document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
    await navigator.serviceWorker.register(worker);
  } catch {
    // Failures are ignored here. Code that needs a program reports its own error, and a sandboxed or insecure page cannot be cached.
  }
}
