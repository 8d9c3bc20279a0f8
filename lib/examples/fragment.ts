import { CORE_TYPES } from '../alp';
import type { ObjectType } from '../alp/schema/types';
import type { ExampleBlock } from './block';

/** A line of the text that is checked. */
export interface CheckedLine {
  text: string;
  /** The index of the block's line that it comes from. A line that was added around a fragment has none. */
  index?: number;
  /** How many spaces were put before it, or taken away if negative. */
  shift: number;
}

/** A line that stands for lines left out. */
export const ELLIPSIS = /^\s*(?:- )?(?:\.\.\.|…)\s*(?:\/\/.*)?$/;
const COMMENT_OR_BLANK = /^\s*(\/\/|#|$)/;
const FIELD = /^ *([A-Za-z_][\w-]*):(?: |$)/;
const ITEM = /^ *- /;
const MARKER = /^ *@([\w-]+)/;
/** Where several types fit equally well, the earlier one is taken. */
const CANDIDATES = [...CORE_TYPES.values()]
  .filter(({ origin, nestedOnly }) => origin === 'core' && !nestedOnly)
  .sort((a, b) => Number(b.name === 'task') - Number(a.name === 'task'));

/**
 * Gives the ways in which a block may be read. A whole example has one. A fragment is put inside a block, and has one
 * for each type that knows the most of its fields. `earlier` counts the blocks of its group that stand above it in its file.
 */
export function listReadings(block: ExampleBlock, earlier: number): CheckedLine[][] {
  const { options, firstChecked, firstShown } = block;
  const lines = block.lines
    .map((text, index): CheckedLine => ({ text, index, shift: 0 }))
    .slice(firstChecked);
  // Set-up that holds blocks or a file's directives stays outside the fragment's own block.
  const setUp = block.lines.slice(0, firstShown);
  const split = setUp.some((line) => /^[@!]/.test(line)) ? firstShown - firstChecked : 0;
  const [above, inside] = [lines.slice(0, split), lines.slice(split)];
  const code = inside
    .map(({ text }) => text)
    .filter((text) => !COMMENT_OR_BLANK.test(text) && !ELLIPSIS.test(text));
  const [first = ''] = code;
  const indent = countIndent(first);

  const continuesBlock = indent > 0 && (earlier > 0 || setUp.some((line) => line.startsWith('@')));
  if (options.within === undefined && (options.complete || continuesBlock || !isFragment(code)))
    return [lines];
  const outer = code.filter((text) => countIndent(text) === indent);
  const types = options.within === undefined ? guessTypes(outer) : [options.within];
  return types.map((type) => {
    const opening = writeOpening(type, outer, earlier === 0 ? 'example' : `example-${earlier + 1}`);
    const depth = countIndent(opening.findLast((text) => !text.includes('id:')) ?? '') + 2;
    // An odd indentation is a mistake of the example's, so it is kept.
    const shift = depth - (indent - (indent % 2));
    return [
      ...above,
      ...opening.map((text) => ({ text, shift: 0 })),
      ...inside.map((line) => move(line, shift)),
    ];
  });
}

function countIndent(text: string): number {
  return text.search(/[^ ]|$/);
}

function isFragment(code: readonly string[]): boolean {
  // A directive at the margin may be a file's or a block's, so the lines after it decide.
  const first = code.find((text) => !text.startsWith('!')) ?? '';
  const isNested = (text: string): boolean =>
    CORE_TYPES.get(MARKER.exec(text)?.[1] ?? '')?.nestedOnly === true;
  const opensInside = FIELD.test(first) || ITEM.test(first) || isNested(first) || /^ +!/.test(first);
  // Fields above a block of the top level have lost their own marker, which is a mistake.
  return opensInside && code.every((text) => !text.startsWith('@') || isNested(text));
}

function guessTypes(outer: readonly string[]): string[] {
  const countKnown = ({ fields, nests }: ObjectType): number =>
    outer.filter(
      (text) => fields.has(FIELD.exec(text)?.[1] ?? '') || nests.includes(MARKER.exec(text)?.[1] ?? ''),
    ).length;
  const scores = CANDIDATES.map(countKnown);
  const best = Math.max(...scores);
  const names = CANDIDATES.filter((_, index) => scores[index] === best).map(({ name }) => name);
  // Fields that every type has, or none has, say nothing about the type.
  return names.length === CANDIDATES.length ? names.slice(0, 1) : names;
}

/** The lines that go above a fragment. */
function writeOpening(type: string, outer: readonly string[], id: string): string[] {
  const definition = CORE_TYPES.get(type);
  if (definition?.nestedOnly) {
    const parent = CANDIDATES.find(({ nests }) => nests.includes(type));
    return [`@${parent?.name}`, `  id: ${id}`, `  @${type}`];
  }
  const hasId = outer.some((text) => FIELD.exec(text)?.[1] === 'id');
  return [`@${type}`, ...(hasId ? [] : [`  id: ${id}`]), ...(ITEM.test(outer[0] ?? '') ? ['  items:'] : [])];
}

function move(line: CheckedLine, wanted: number): CheckedLine {
  if (line.text.trim() === '') return line;
  const shift = Math.max(wanted, -countIndent(line.text));
  return { ...line, shift, text: shift < 0 ? line.text.slice(-shift) : ' '.repeat(shift) + line.text };
}
