import goRuntime from "build:go-runtime";

const builtIns = [
  "Object",
  "Array",
  "ArrayBuffer",
  "Uint8Array",
  "Int32Array",
  "Float32Array",
  "Float64Array",
  "Date",
  "JSON",
  "TextEncoder",
  "TextDecoder",
  "console",
  "crypto",
  "performance",
] as const;

export interface GoProgram {
  /** Settles when the program ends, which ours do only by crashing. */
  ended: Promise<void>;
  memory: WebAssembly.Memory;
  /** Stops its timers, so that it can be collected. */
  release(): void;
}

/** Starts a Go program whose js.Global() is `globals` and a few built-ins, not the real global object. */
export async function startGo(module: WebAssembly.Module, globals: object): Promise<GoProgram> {
  const scope = { ...Object.fromEntries(builtIns.map((name) => [name, globalThis[name]])), ...globals };
  let released = false;
  const Go = goRuntime(scope, (callback, delay) => self.setTimeout(() => released || callback(), delay));
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  return {
    ended: go.run(instance),
    memory: instance.exports.mem as WebAssembly.Memory,
    release() {
      released = true;
    },
  };
}
