import { basename, dirname, isAbsolute } from 'node:path';
import { type Connection, Emitter, TextDocuments } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { BOM } from '../../core';
import { readSmallFile } from '../disk/discover';
import type { Overlay } from '../disk/read';
import { contains, linksToOtherFileType } from '../disk/walk';
import { mayAffectProject } from '../disk/watch';
import { respell, toFilePath, toFileUri } from './uris';

export interface OpenDocument {
  /** An absolute path, or the URI of a document that is no file. */
  path: string;
  document: TextDocument;
  isAlp: boolean;
  /** The file starts with a byte order mark, which most editors keep to themselves and write back. */
  hidesBom: boolean;
  /** The file is a link to another kind of file. No project reads those, since they may be secret. */
  isDisguised: boolean;
}

/** The documents that the editor has open, as far as they can belong to a tree. */
export class Documents {
  /** The editor's folders. */
  folders: readonly string[] = [];
  readonly #byUri = new Map<string, OpenDocument>();
  readonly #byPath = new Map<string, OpenDocument>();
  readonly #changed = new Emitter<{ path: string; kind: 'open' | 'edit' | 'close' | 'save' }>();
  readonly onChange = this.#changed.event;

  listen(connection: Connection): void {
    const synced = new TextDocuments(TextDocument);
    synced.onDidChangeContent(({ document }) => {
      const known = this.#byUri.get(document.uri);
      const open = known ? { ...known, document } : this.#describe(document);
      if (!open) return;
      this.#byUri.set(document.uri, open);
      this.#byPath.set(open.path, open);
      this.#changed.fire({ path: open.path, kind: known ? 'edit' : 'open' });
    });
    synced.onDidSave(({ document }) => this.#changed.fire({ path: this.toPath(document.uri), kind: 'save' }));
    synced.onDidClose(({ document }) => {
      const path = this.#byUri.get(document.uri)?.path;
      if (path === undefined) return;
      this.#byUri.delete(document.uri);
      this.#byPath.delete(path);
      // The file may still be open under another spelling.
      for (const other of this.#byUri.values()) if (other.path === path) this.#byPath.set(path, other);
      this.#changed.fire({ path, kind: 'close' });
    });
    synced.listen(connection);
  }

  #describe(document: TextDocument): OpenDocument | undefined {
    const path = this.toPath(document.uri);
    const isAlp = path.endsWith('.alp') || document.languageId === 'alp';
    const isFile = isAbsolute(path);
    if (!isAlp && !(isFile && mayAffectProject(path))) return undefined;
    const hidesBom = isFile && !document.getText().startsWith(BOM) && isSavedWithBom(path);
    return { path, document, isAlp, hidesBom, isDisguised: isFile && linksToOtherFileType(path) };
  }

  get(path: string): OpenDocument | undefined {
    return this.#byPath.get(path);
  }

  all(): OpenDocument[] {
    return [...this.#byPath.values()];
  }

  /** Gives the text that saving an open document would write. */
  getText(path: string): string | undefined {
    const open = this.get(path);
    return open && (open.hidesBom ? BOM : '') + open.document.getText();
  }

  buildOverlay(): Overlay {
    const files = this.all().filter(({ path, isDisguised }) => isAbsolute(path) && !isDisguised);
    return new Map(files.map(({ path }) => [path, Buffer.from(this.getText(path) ?? '')]));
  }

  /** Notices that a file, or one under a folder, was saved without the byte order mark that it had. */
  changeOnDisk(path: string): void {
    for (const open of this.#byUri.values())
      if (open.hidesBom && contains(path, open.path)) open.hidesBom = isSavedWithBom(open.path);
  }

  toPath(uri: string): string {
    const known = this.#byUri.get(uri);
    if (known) return known.path;
    const path = toFilePath(uri);
    return path === undefined ? uri : respell(path, this.folders);
  }

  /** An open document keeps the URI that the editor gave it, however that is encoded. */
  toUri(path: string): string {
    return this.get(path)?.document.uri ?? (isAbsolute(path) ? toFileUri(path) : path);
  }
}

function isSavedWithBom(path: string): boolean {
  try {
    return readSmallFile(dirname(path), basename(path)).toString().startsWith(BOM);
  } catch {
    // The editor may have rights that the server lacks, and its text is then all that is known.
    return false;
  }
}
