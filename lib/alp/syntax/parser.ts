import { insertFix, LIMITS, quote } from '../../core';
import { DIRECTIVES } from '../schema/directives';
import { AT, BANG, COLON, DASH } from './characters';
import { readDirective } from './directives';
import { startsWithArrow } from './forms';
import { canHold, Frame, Frames, type LineKind } from './frames';
import { INDENT, TOP_LEVEL } from './indentation';
import { nestingTooDeep } from './inline';
import {
  checkKey,
  expectSpaceAfter,
  findKeyColon,
  internKey,
  isSpacedColon,
  snakeCaseEnd,
  startsProperty,
} from './keys';
import { readMarker } from './markers';
import { readPlainLines } from './plain-lines';
import type { Reader } from './reader';
import { invalid } from './scalars';
import { lacksReason } from './status-reason';
import {
  isSeparator,
  readColonless,
  skipMixedChild,
  skipOutsideBlock,
  skipWrappedValue,
} from './stray-lines';
import { type Document, isScalar, type ListItem, type Property, type Scalar } from './tree';
import { type Owner, readValue } from './values';

/** Builds the tree in one pass over the lines, with a stack of the lines that are still open. */
export class Parser {
  readonly children: Document['children'] = [];
  /** The statuses that lack a reason. They are reported once the file's version is known. */
  readonly reasonless: Scalar[] = [];
  readonly #frames = new Frames();

  constructor(private readonly reader: Reader) {}

  /** file ::= (directive | block | "---" | comment | blank)* */
  file(fastPath: typeof readPlainLines = readPlainLines): void {
    const { reader } = this;
    for (;;) {
      fastPath(reader, this.#frames, this.children);
      if (!reader.advance()) break;
      const { start } = reader;
      const keyEnd = snakeCaseEnd(reader, start);
      const first = reader.at(start);
      if (keyEnd > start && reader.at(keyEnd) === COLON) this.#keyedLine(keyEnd);
      else if (reader.finishesLineOrHash(start)) this.#comment();
      else if (first === DASH) this.#dashedLine();
      else if (first === BANG) this.#directive();
      else if (first === AT && !this.#isMapKey()) this.#block();
      else this.#keyedLine(findKeyColon(reader, start));
    }
    this.#frames.closeInside();
    reader.indentation.finish();
  }

  #comment(): void {
    const { reader } = this;
    const frame = this.#isTopLevel() ? undefined : this.#frames.choose(reader.indent, 'text');
    reader.indentation.addComment(frame ?? TOP_LEVEL);
  }

  /** Package names such as `@scope/name` are keys inside a map. */
  #isMapKey(): boolean {
    const { reader } = this;
    const frame = reader.indent > INDENT ? this.#frames.choose(reader.indent, 'property') : undefined;
    return frame !== undefined && frame.opener.kind !== 'Block' && findKeyColon(reader, reader.start) !== -1;
  }

  #isTopLevel(): boolean {
    return this.reader.indent <= (this.#frames.root?.indent ?? Infinity);
  }

  /** Makes the current line a child of `frame`. False when it is too deep to be read. */
  #enter(frame: Frame, kind: LineKind): boolean {
    const { reader } = this;
    if (frame === this.#frames.root) frame.measureStep(reader.indent);
    reader.evidence?.addLine(reader, this.#frames, frame, kind);
    this.#frames.closeInside(frame);
    if (this.#frames.depth > LIMITS.nesting) {
      reader.findings.push(nestingTooDeep(reader));
      this.#frames.end = reader.skipDeeperThan(frame.indent);
      return false;
    }
    reader.indentation.checkLine(frame);
    return true;
  }

  /**
   * Finds the parent of the current line. A directive at column 0 ends no block, so if the block goes on, the
   * directives since its start move into it.
   */
  #findParent(kind: LineKind): Frame | undefined {
    const { children } = this;
    const block = this.#frames.root?.opener;
    if (block?.kind === 'Block' && children[children.length - 1] !== block) {
      for (const child of children.splice(children.lastIndexOf(block) + 1)) {
        if (child.kind === 'Directive') block.children.push(child);
      }
    }
    return this.#frames.choose(this.reader.indent, kind);
  }

  /** block ::= marker newline (property | directive | block | item)* */
  #block(): void {
    const { reader } = this;
    const frame = this.#isTopLevel() ? undefined : this.#findParent('block');
    if (frame && !this.#enter(frame, 'block')) return;
    if (!frame) {
      this.#frames.closeInside();
      reader.indentation.checkLine(TOP_LEVEL);
    }
    const block = readMarker(reader);
    if (!frame) this.children.push(block);
    else if (frame.opener.kind === 'Block') frame.opener.children.push(block);
    else frame.container = frame.opener.value = block;
    this.#frames.push(
      new Frame(block, reader.indent, reader.indent + INDENT, (frame?.canonical ?? 0) + INDENT),
    );
    this.#frames.end = block.end;
  }

  #directive(): void {
    const { reader } = this;
    reader.place = 'field';
    const frame = this.#isTopLevel() ? undefined : this.#findParent('directive');
    if (!frame) {
      this.#frames.closeInside(this.#frames.root);
      reader.indentation.checkLine(TOP_LEVEL);
      this.children.push(readDirective(reader, this.#buildOwner('!', reader.indent, 0), false));
    } else if (frame.opener.kind !== 'Block') {
      const name = /^![\w-]*/.exec(reader.source.slice(reader.start, reader.end))?.[0] ?? '!';
      const message = `Expected a value under ${frame.parent()}, found the directive ${quote(name)}, which has no effect there. Move it to the level of the block's properties.`;
      const code = DIRECTIVES.has(name.slice(1)) ? 'misplaced-directive' : 'unexpected-line';
      reader.report(code, reader, message);
      this.#frames.end = reader.skipDeeperThan(reader.indent);
    } else if (this.#enter(frame, 'directive')) {
      const directive = readDirective(reader, this.#buildOwner('!', reader.indent, frame.canonical), true);
      frame.opener.children.push(directive);
      this.#frames.end = directive.end;
    }
  }

  #dashedLine(): void {
    const { reader } = this;
    const { start, indent } = reader;
    if (isSeparator(reader)) {
      this.#frames.closeInside();
      reader.indentation.checkLine(TOP_LEVEL);
      reader.finishesLine(start + 3);
      this.children.push({ kind: 'Separator', start, end: start + 3 });
      return;
    }
    if (startsWithArrow(reader.source, start) || reader.at(start + 1) === DASH) {
      this.#unkeyedLine();
      return;
    }
    const frame = this.#findParent('item');
    if (!frame) skipOutsideBlock(reader);
    else if (canHold(frame, 'item')) this.#item(frame, start + 1);
    else if (indent > frame.expected) this.#frames.end = skipWrappedValue(reader, frame, 'item');
    else this.#frames.end = skipMixedChild(reader, frame);
  }

  /** item ::= "-" (" "+ (value | property))? */
  #item(frame: Frame, afterDash: number): void {
    const { reader } = this;
    if (!this.#enter(frame, 'item')) return;
    const { start, indent } = reader;
    const item: ListItem = { kind: 'ListItem', start, end: afterDash, value: null };
    frame.add(item);
    if (afterDash > start) expectSpaceAfter(reader, start);
    const valueStart = reader.skipBlanks(afterDash);
    this.#frames.end = afterDash;
    if (reader.finishesLine(afterDash)) {
      this.#frames.push(new Frame(item, indent, indent + INDENT, frame.canonical + INDENT));
    } else if (startsProperty(reader, valueStart)) {
      const shift = valueStart - start;
      const map = new Frame(item, indent, indent + shift, frame.canonical + shift);
      this.#frames.push(map);
      // When the author indents by more than two, keys a whole level in are siblings of the first key, not children.
      const keyIndent = indent + Math.max(shift, indent === frame.canonical ? 0 : this.#frames.step);
      this.#property(map, valueStart, snakeCaseEnd(reader, valueStart), keyIndent);
    } else {
      reader.place = 'item';
      item.value = readValue(reader, valueStart, this.#buildOwner('-', indent, frame.canonical), 'value');
      item.end = this.#frames.end = item.value.end;
    }
  }

  #keyedLine(colon: number): void {
    const { reader } = this;
    const { start, indent } = reader;
    const frame = this.#findParent('property');
    // A line deeper than its neighbours counts as a property only if it is well formed, since prose has colons too.
    const isDeeper = frame && indent > Math.max(frame.expected, frame.indent + this.#frames.step);
    const isProse = isDeeper && frame.container && !startsProperty(reader, start);
    if (!frame || colon === -1 || isProse || (!canHold(frame, 'property') && !isSpacedColon(reader, colon)))
      this.#unkeyedLine();
    else if (canHold(frame, 'property') || frame === this.#frames.root) {
      if (this.#enter(frame, 'property')) this.#property(frame, start, colon, indent);
    } else if (indent > frame.expected) this.#frames.end = skipWrappedValue(reader, frame, 'text');
    else this.#frames.end = skipMixedChild(reader, frame);
  }

  /** property ::= key ":" (" "+ value | newline (list | map | block))? */
  #property(frame: Frame, start: number, colon: number, indent: number): void {
    const { reader } = this;
    const inBlock = frame.opener.kind === 'Block';
    if (!checkKey(reader, start, colon, inBlock)) {
      this.#frames.end = reader.skipDeeperThan(indent, start);
      return;
    }
    const key = internKey(reader.source, start, colon);
    const property: Property = { kind: 'Property', start, end: colon + 1, key, value: null };
    frame.add(property);
    expectSpaceAfter(reader, colon);
    if (reader.finishesLine(colon + 1)) {
      this.#frames.push(new Frame(property, indent, indent + INDENT, frame.canonical + INDENT));
    } else {
      const owner = this.#buildOwner(key, indent, frame.canonical);
      const use = key === (inBlock ? 'iterate_over' : 'condition') ? 'expression' : 'value';
      reader.place = inBlock ? 'field' : 'entry';
      const value = readValue(reader, reader.skipBlanks(colon + 1), owner, use);
      if (
        key === 'status' &&
        inBlock &&
        isScalar(value) &&
        value.kind !== 'Invalid' &&
        lacksReason(value.value)
      )
        this.reasonless.push(value);
      property.value = value;
      property.end = value.end;
    }
    this.#frames.end = property.end;
  }

  #unkeyedLine(): void {
    const { reader } = this;
    const { start, indent } = reader;
    const frame = this.#findParent('text');
    if (!frame) {
      skipOutsideBlock(reader);
    } else if (
      frame.holds === 'items'
        ? indent === frame.expected
        : !frame.container && startsWithArrow(reader.source, start)
    ) {
      const message = `Expected \`- \` before this item of ${frame.parent()}, found none. Start each item with a dash.`;
      reader.report('missing-dash', reader, message, insertFix('Insert `- `', 'guess', start, '- '));
      this.#item(frame, start);
    } else if (!frame.container || indent > frame.expected) {
      this.#frames.closeInside(frame);
      const end = skipWrappedValue(reader, frame, 'text');
      // The key above gets an `Invalid` value, so that no later check reports it again.
      if (!frame.container && frame.opener.kind !== 'Block')
        frame.opener.value = invalid(reader, start, start);
      this.#frames.end = end;
    } else {
      this.#frames.closeInside(frame);
      const property = readColonless(reader, frame);
      if (property) frame.add(property);
      // After a blank line, stray text at the margin is likely a marker without its `@`; otherwise the block goes on.
      const opensParagraph = /\n\s*\n/.test(reader.source.slice(this.#frames.end, reader.lineStart));
      const ownIndent = opensParagraph ? indent : Math.max(indent, frame.expected);
      const end = reader.skipDeeperThan(ownIndent, property ? reader.end : start);
      this.#frames.end = Math.max(end, property?.end ?? 0);
    }
  }

  #buildOwner(key: string, indent: number, canonical: number): Owner {
    const { depth, step } = this.#frames;
    const parent = (): string => quote(key);
    return { expected: indent + INDENT, canonical: canonical + INDENT, parent, depth, step };
  }
}
