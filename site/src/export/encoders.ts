// An asset of its own, loaded when an animation is first exported.
import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from "mediabunny";

/** Takes frames from a canvas, which at first holds the animation's last picture. Times are in seconds. */
export interface Encoder {
  add(time: number, duration: number): Promise<void>;
  finish(): Promise<Blob>;
  cancel?(): Promise<void>;
}

export async function gif(context: CanvasRenderingContext2D, _rate: number): Promise<Encoder | undefined> {
  const { width, height } = context.canvas;
  const pixels = () => context.getImageData(0, 0, width, height).data;

  // The commonest colours are kept exactly, or the pale bands would run together.
  const counts = new Map<number, number>();
  for (const pixel of new Uint32Array(pixels().buffer)) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const channels = (pixel: number) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 63);
  const palette = [...commonest.map(([pixel]) => channels(pixel)), ...quantize(pixels(), 192)];
  const unchanged = palette.length;
  const indices = new Map<number, number>();

  const file = GIFEncoder();
  let previous: Uint32Array | undefined;
  return {
    async add(_time, duration) {
      const current = new Uint32Array(pixels().buffer);
      const frame = new Uint8Array(current.length);
      current.forEach((pixel, i) => {
        if (pixel !== previous?.[i] && !indices.has(pixel))
          indices.set(pixel, nearestColorIndex(palette, channels(pixel)));
        frame[i] = pixel === previous?.[i] ? unchanged : (indices.get(pixel) as number);
      });
      const first = previous ? {} : { palette: [...palette, [0, 0, 0]] };
      file.writeFrame(frame, width, height, {
        ...first,
        delay: 1000 * duration,
        transparent: true,
        transparentIndex: unchanged,
        dispose: 1,
      });
      previous = current;
    },
    async finish() {
      file.finish();
      return new Blob([file.bytes()], { type: "image/gif" });
    },
  };
}

/** H.264 in MP4, which every slide program plays, or else WebM. Resolves to nothing where the browser encodes neither. */
export async function video({ canvas }: CanvasRenderingContext2D, frameRate: number): Promise<Encoder | undefined> {
  const settings = { width: canvas.width, height: canvas.height, bitrate: 6e6 };
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9", "vp8"], settings);
  if (!codec) return undefined;
  const format = codec === "avc" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, bitrate: settings.bitrate });
  output.addVideoTrack(source, { frameRate });
  await output.start();
  return {
    async add(time, duration) {
      for (let frame = 0; frame < Math.round(duration * frameRate); frame++)
        await source.add(time + frame / frameRate, 1 / frameRate);
    },
    async finish() {
      await output.finalize();
      return new Blob([output.target.buffer as ArrayBuffer], { type: format.mimeType });
    },
    cancel: () => output.cancel(),
  };
}
