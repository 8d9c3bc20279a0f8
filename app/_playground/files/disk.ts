import { type Candidate, entersFolder } from '../../../lib/files';

// Browsers hand over a folder in three ways. Each is walked by name alone; `selectFiles` decides what is read.

/** A file or folder on disk. */
type Entry = { name: string } & ({ file(): Promise<File> } | { children(): Promise<Entry[]> });

declare global {
  interface Window {
    showDirectoryPicker?: (options: { mode: 'read' }) => Promise<FileSystemDirectoryHandle>;
  }
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemDirectoryHandle | FileSystemFileHandle | null>;
  }
}

export function pickedCandidates(folder: FileSystemDirectoryHandle): Promise<Candidate[]> {
  return walk([fromHandle(folder)], '');
}

/** Must be called during the drop event, after which the browser empties the transfer. */
export function droppedCandidates(transfer: DataTransfer): Promise<Candidate[]> {
  const entries = Array.from(transfer.items).flatMap((item): Entry[] => {
    const entry = item.webkitGetAsEntry();
    if (entry) return [fromDropped(entry)];
    const file = item.getAsFile();
    return file ? [{ name: file.name, file: async () => file }] : [];
  });
  return walk(entries, '');
}

/** The folder that was dropped by itself, where the browser can save to it. It too must be called during the event. */
export async function findDroppedFolder({
  items,
}: DataTransfer): Promise<FileSystemDirectoryHandle | undefined> {
  const [item, other] = Array.from(items).filter(({ kind }) => kind === 'file');
  const handle = other ? null : await item?.getAsFileSystemHandle?.().catch(() => null);
  return handle?.kind === 'directory' ? handle : undefined;
}

export function inputCandidates(files: Iterable<File>): Candidate[] {
  return Array.from(files, (file) => candidate(file.webkitRelativePath || file.name, async () => file));
}

function candidate(path: string, open: () => Promise<File>): Candidate {
  let opened: Promise<File> | undefined;
  const file = (): Promise<File> => {
    opened ??= open();
    return opened;
  };
  return {
    path,
    size: async () => (await file()).size,
    read: async () => new Uint8Array(await (await file()).arrayBuffer()),
  };
}

async function walk(entries: readonly Entry[], folder: string): Promise<Candidate[]> {
  const found = await Promise.all(
    entries.map(async (entry): Promise<Candidate[]> => {
      const path = folder + entry.name;
      if ('file' in entry) return [candidate(path, entry.file)];
      try {
        return entersFolder(entry.name) ? await walk(await entry.children(), `${path}/`) : [];
      } catch (error) {
        return [candidate(`${path}/`, () => Promise.reject(error))];
      }
    }),
  );
  return found.flat();
}

function fromHandle(handle: FileSystemDirectoryHandle | FileSystemFileHandle): Entry {
  if (handle.kind === 'file') return { name: handle.name, file: () => handle.getFile() };
  const children = async (): Promise<Entry[]> => {
    const entries: Entry[] = [];
    for await (const child of handle.values()) entries.push(fromHandle(child));
    return entries;
  };
  return { name: handle.name, children };
}

function fromDropped(entry: FileSystemEntry): Entry {
  const { name } = entry;
  if (isDroppedFile(entry))
    return { name, file: () => new Promise((resolve, reject) => entry.file(resolve, reject)) };
  const children = async (): Promise<Entry[]> => {
    const entries: Entry[] = [];
    const reader = isDroppedFolder(entry) ? entry.createReader() : undefined;
    // `readEntries` returns at most a hundred entries per call.
    while (reader) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
        reader.readEntries(resolve, reject),
      );
      if (batch.length === 0) break;
      entries.push(...batch.map(fromDropped));
    }
    return entries;
  };
  return { name, children };
}

function isDroppedFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}

function isDroppedFolder(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}
