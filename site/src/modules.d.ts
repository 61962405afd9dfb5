// Modules that scripts/bundle.ts supplies.

declare module "build:go-runtime" {
  /** Runs the toolchain's wasm_exec.js against a scope of our choosing, and returns its Go class. */
  export default function goRuntime(
    scope: object,
    setTimeout: (callback: () => void, delay: number) => number,
  ): new () => {
    importObject: WebAssembly.Imports;
    exit: (code: number) => void;
    run(instance: WebAssembly.Instance): Promise<void>;
  };
}

declare module "build:worker" {
  const source: string;
  export default source;
}

declare module "build:unpacker" {
  const source: string;
  export default source;
}

declare module "*.css";

// gifenc ships no types.
declare module "gifenc" {
  export function quantize(rgba: Uint8ClampedArray, colours: number): number[][];
  export function nearestColorIndex(palette: number[][], colour: number[]): number;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
