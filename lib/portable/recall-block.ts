import type { AlpObject, SourceFile } from '../alp/model';
import type { Block } from '../alp/syntax/tree';
import type { JsonObject } from '../core';
import { type CheckedBlock, checkBlock } from './block';
import type { Gap, Remedy } from './gap';

/**
 * The gaps of each block, at offsets from its start. An object keeps its `data` for as long as the lines of its block and
 * its type stay the same. Remedies are not kept, since each holds on to a whole version of the file.
 */
const KNOWN = new WeakMap<JsonObject, CheckedBlock>();
const PORTABLE: CheckedBlock = { rejected: [], pending: [], conditions: [] };

/** Gives what `checkBlock` does. A block that was checked before an edit is read again only for a remedy. */
export function recallBlock(file: SourceFile, block: Block, object: AlpObject | undefined): CheckedBlock {
  const known = object && KNOWN.get(object.data);
  if (known) return known === PORTABLE ? known : restore(known, file, block, object);

  const checked = checkBlock(file, block, object);
  const { rejected, pending, conditions } = checked;
  if (!object || conditions.length > 0) return checked;
  // A problem that quotes the file holds a slice, and with it the whole version, unless it is copied.
  const store = (gaps: readonly Gap[]): Gap[] =>
    gaps.map((found) => ({ ...shift(found, -block.start), problem: structuredClone(found.problem) }));
  const isPortable = rejected.length === 0 && pending.length === 0;
  KNOWN.set(
    object.data,
    isPortable ? PORTABLE : { rejected: store(rejected), pending: store(pending), conditions },
  );
  return checked;
}

function restore(known: CheckedBlock, file: SourceFile, block: Block, object: AlpObject): CheckedBlock {
  let checked: CheckedBlock | undefined;
  const restoreList = (list: 'rejected' | 'pending'): Gap[] =>
    known[list].map((found, index) =>
      shift(found, block.start, (model) => {
        checked ??= checkBlock(file, block, object);
        return checked[list][index]?.remedy?.(model);
      }),
    );
  return { ...known, rejected: restoreList('rejected'), pending: restoreList('pending') };
}

function shift({ code, start, end, problem }: Gap, by: number, remedy?: Remedy): Gap {
  return { code, start: start + by, end: end + by, problem, remedy };
}
