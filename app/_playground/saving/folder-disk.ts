import { baseName, decodeUtf8, getParentFolder, inMebibytes, LIMITS } from '../../../lib/core';
import { type Disk, getEntryName, getEntryParent, type OnDisk } from '../../../lib/files';

export type Access = 'read' | 'readwrite';

declare global {
  interface FileSystemHandle {
    requestPermission(options: { mode: Access }): Promise<PermissionState>;
  }
}

const MAX_CONCURRENT_READS = 32;
const ACTIVATION_DELAY_MS = 300;

/** A file as it was last read. */
interface Reading {
  handle: FileSystemFileHandle;
  /** Its time and size. */
  stamp: string;
  found: OnDisk;
}

function isNamed(error: unknown, ...names: string[]): boolean {
  return error instanceof Error && names.includes(error.name);
}

/** Whether an error says that the thing is not there, or that a file or a folder stands in its place. */
export function isMissing(error: unknown): boolean {
  return isNamed(error, 'NotFoundError', 'TypeMismatchError');
}

export function isRefused(error: unknown): boolean {
  return isNamed(error, 'NotAllowedError');
}

/** A folder that the File System Access API has handed over. */
export class FolderDisk implements Disk {
  readonly #readings = new Map<string, Reading>();

  constructor(
    readonly folder: FileSystemDirectoryHandle,
    readonly top: string,
  ) {}

  async requestAccess(mode: Access): Promise<boolean> {
    const request = () => this.folder.requestPermission({ mode });
    // The request can reach Chromium's main process before the news of the key that allows it, and then throws.
    const answer = await request()
      .catch(() => new Promise((resolve) => setTimeout(resolve, ACTIVATION_DELAY_MS)).then(request))
      .catch(() => 'denied');
    return answer === 'granted';
  }

  /** Reads the files that are in `afresh`, or whose time or size has changed. Throws if the folder itself is gone. */
  async readAll(paths: readonly string[], afresh: ReadonlySet<string>): Promise<Map<string, OnDisk>> {
    const found = new Map<string, OnDisk>();
    const readOne = async (path: string) =>
      found.set(path, await this.read(path, afresh.has(path) ? undefined : this.#readings.get(path)));
    for (let from = 0; from < paths.length; from += MAX_CONCURRENT_READS)
      await Promise.all(paths.slice(from, from + MAX_CONCURRENT_READS).map(readOne));
    // In a folder that was moved or removed, every file would look deleted.
    await this.folder.keys().next();
    return found;
  }

  async read(path: string, last?: Reading): Promise<OnDisk> {
    this.#readings.delete(path);
    try {
      const handle = last?.handle ?? (await this.#getFile(path));
      const file = await handle.getFile();
      const stamp = `${file.lastModified} ${file.size}`;
      const found = stamp === last?.stamp ? last.found : await readText(file);
      this.#readings.set(path, { handle, stamp, found });
      return found;
    } catch (error) {
      if (isMissing(error)) return undefined;
      if (isRefused(error) || !(error instanceof Error)) throw error;
      // This is how a file fails that is written to while it is read.
      if (last && isNamed(error, 'NotReadableError')) return this.read(path);
      if (isNamed(error, 'TypeError')) return { reason: 'the browser does not allow that name' };
      return { reason: error.message.replace(/\.$/, '') };
    }
  }

  async write(path: string, text: string): Promise<void> {
    this.#readings.delete(path);
    const handle = await this.#getFile(path, true).catch((error) => {
      throw isMissing(error) ? new Error('a symbolic link, a folder or another file is in the way') : error;
    });
    const stream = await handle.createWritable();
    // The browser writes to a file of its own, which replaces the old one only on closing.
    await stream.write(text);
    await stream.close();
  }

  async remove(path: string): Promise<void> {
    await (await this.#getFolder(getEntryParent(path))).removeEntry(getEntryName(path));
  }

  async makeFolder(path: string): Promise<void> {
    await this.#getFolder(path, true);
  }

  async hasFolder(path: string): Promise<boolean> {
    return this.#getFolder(path).then(Boolean, (error) => !isMissing(error));
  }

  async removeFolder(path: string): Promise<boolean> {
    if (path === this.top || !(await this.hasFolder(path))) return true;
    return this.remove(path).then(
      () => true,
      (error) => (isNamed(error, 'InvalidModificationError') ? false : Promise.reject(error)),
    );
  }

  async #getFile(path: string, create = false): Promise<FileSystemFileHandle> {
    return (await this.#getFolder(getParentFolder(path), create)).getFileHandle(baseName(path), { create });
  }

  async #getFolder(path: string, create = false): Promise<FileSystemDirectoryHandle> {
    if (!path.startsWith(this.top))
      throw new Error(`it lies outside ${this.top}, the folder that was opened`);
    let { folder } = this;
    for (const name of path.slice(this.top.length).split('/').slice(0, -1))
      folder = await folder.getDirectoryHandle(name, { create });
    return folder;
  }
}

async function readText(file: File): Promise<OnDisk> {
  if (file.size > LIMITS.fileSize)
    return { reason: `the file on disk is over ${inMebibytes(LIMITS.fileSize)}` };
  return (
    decodeUtf8(new Uint8Array(await file.arrayBuffer())) ?? { reason: 'the file on disk is not UTF-8 text' }
  );
}
