import { runScript } from "../platform/assets";
import { most } from "../scene/documents";
import { refuseOver } from "../share/files";
import { Fault } from "../text/catalogue";

type Unzipper = typeof import("./unzipper");

/** Limits on what is dropped at once. Both the zip and the hand-ins that it unpacks to may have so many megabytes. */
export const archiveLimits = { megabytes: 100, files: 3000 };

export const isZip = ({ name }: { name: string }): boolean => /\.zip$/i.test(name);

/** What Windows and macOS put into folders and zips by themselves. */
export const isClutter = ({ name }: { name: string }): boolean =>
  /(^|\/)(__MACOSX\/|\.[^/]*$|(Thumbs\.db|desktop\.ini)$)|\/$/i.test(name);

/** A file that was not unpacked, because no hand-in is that large. It has only a name and a size. */
const skipped = (name: string, size: number): File =>
  Object.defineProperty(new File([], name), "size", { value: size });

/** Gives the files with each zip replaced by its content, named by their paths. A student may have zipped a hand-in once more. */
export async function unzipped(files: File[], load = () => runScript<Unzipper>("unzipper")): Promise<File[]> {
  const unzipper = files.some(isZip) ? await load() : undefined;
  const left = { bytes: archiveLimits.megabytes * 1e6, files: archiveLimits.files };
  const tooMuch = new Fault({ key: "marking.tooMuch", args: archiveLimits });
  const count = (bytes: number) => {
    [left.bytes, left.files] = [left.bytes - bytes, left.files - 1];
    if (left.bytes < 0 || left.files < 0) throw tooMuch;
  };

  function unzip(bytes: Uint8Array, prefix: string): File[] {
    const large: File[] = [];
    const contents = (unzipper as Unzipper).unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        if (isClutter({ name })) return false;
        const fits = Math.max(size, originalSize) <= most.handIn * 1e6;
        count(fits ? originalSize : 0);
        if (!fits) large.push(skipped(prefix + name, Math.max(size, originalSize)));
        return fits;
      },
    });
    return large.concat(
      Object.entries(contents).flatMap(
        ([name, content]) =>
          (isZip({ name }) && !prefix && inner(content, name)) || new File([content as BlobPart], prefix + name),
      ),
    );
  }

  /** A student's damaged zip stays a file, and is named as that student's. */
  function inner(bytes: Uint8Array, name: string): File[] | undefined {
    try {
      return unzip(bytes, `${name}/`);
    } catch (error) {
      if (error === tooMuch) throw error;
      return undefined;
    }
  }

  async function contentOf(file: File): Promise<File[]> {
    if (!isZip(file)) {
      count(file.size <= most.handIn * 1e6 ? file.size : 0);
      return [file];
    }
    refuseOver(file, archiveLimits.megabytes);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (file.name.includes("/")) return inner(bytes, file.name) ?? [file];
    try {
      return unzip(bytes, "");
    } catch (error) {
      throw error === tooMuch ? error : new Fault({ key: "marking.badZip", args: { name: file.name } });
    }
  }

  const all: File[] = [];
  for (const file of files.filter((one) => !isClutter(one))) all.push(...(await contentOf(file)));
  return all;
}
