// A worker's script: unpacks one program, which would hold up the page for a good part of a second.
import { decompress, initSync } from "brotli-dec-wasm/web";
import { bytesOf } from "./platform/assets";

self.onmessage = ({ data: { decoder, text } }: MessageEvent<{ decoder: WebAssembly.Module; text: string }>) => {
  initSync({ module: decoder });
  const { buffer } = decompress(bytesOf(text));
  postMessage(buffer, { transfer: [buffer] });
};
