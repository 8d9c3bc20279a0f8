import { isId } from '../../alp/objects/identity';
import { isAt } from '../../alp/objects/shape';
import { toLowercaseName } from '../../alp/syntax/characters';
import { classifyScalar } from '../../alp/syntax/forms';
import { type Snapshot, toSourceLocation } from '../../analysis';
import { type Position, quote, type TextEdit } from '../../core';
import type { Refusable } from '../../files';
import type { RenameTarget, WorkspaceEdit } from '../types';
import { type Mention, mentionAt } from './mentions';
import { findIdConflict, findRenameSideEffect } from './rename-check';
import { siteAt } from './sites';
import { findSymbolMentions, type IdSymbol, resolveSymbol } from './symbols';

export function prepareRename(snapshot: Snapshot, file: string, position: Position): RenameTarget {
  const found = findRenameSubject(snapshot, file, position);
  if (found.refusal !== undefined) return found;
  const { mention } = found;
  return { range: mention.source.lines.range(mention), placeholder: mention.id };
}

/** The edits that change an id wherever it is written, unless they would change what the tree means. */
export function rename(snapshot: Snapshot, file: string, position: Position, newName: string): WorkspaceEdit {
  const found = findRenameSubject(snapshot, file, position);
  if (found.refusal !== undefined) return found;
  const { symbol, mentions } = found;
  if (newName === symbol.id) return { edits: [] };
  const edits = mentions.map(
    (mention): TextEdit => ({ kind: 'replace', ...toSourceLocation(mention.source, mention), text: newName }),
  );
  const refusal =
    validateNewId(newName) ??
    findIdConflict(snapshot.analysis.model, symbol, newName) ??
    findRenameSideEffect(snapshot, edits, symbol, newName);
  return refusal === undefined ? { edits } : { refusal };
}

function findRenameSubject(
  { analysis: { model } }: Snapshot,
  file: string,
  position: Position,
): Refusable<{ mention: Mention; symbol: IdSymbol; mentions: Mention[] }> {
  const source = model.files.get(file);
  if (!source) return { refusal: 'This file is not loaded, so nothing refers to its ids.' };
  const offset = source.lines.offset(position);
  const mention = mentionAt(source, offset);
  if (!mention) {
    const site = siteAt(source, offset);
    const isComputed =
      site?.kind === 'value' && site.node.expressions && isAt(site.shape, `${site.shape.owner?.name}.id`);
    return {
      refusal: isComputed
        ? 'This id is put together by a `${ }`. Change the expression, or what it reads.'
        : 'Put the cursor on an id, or on a reference to one.',
    };
  }
  const symbol = resolveSymbol(model, mention);
  if (!symbol) return { refusal: `This reference finds no ${quote(mention.id)} to rename.` };
  const mentions = findSymbolMentions(model, symbol);
  if (mentions.some(({ role }) => role === 'declaration')) return { mention, symbol, mentions };
  const refusal = `No block spells out the id ${quote(symbol.id)}: it is a default, or comes from a \`\${ }\`.`;
  return { refusal };
}

function validateNewId(name: string): string | undefined {
  if (name === '') return 'Type the new id.';
  if (isId(name))
    return classifyScalar(name) === 'Text'
      ? undefined
      : `${quote(name)} is read as a value, so it cannot be an id.`;
  const suggestion = toLowercaseName(name, '-');
  const rule =
    'An id starts with a lowercase letter, and has at most 128 lowercase letters, digits, `-` and `_`.';
  return isId(suggestion) ? `${rule} Try ${quote(suggestion)}.` : rule;
}
