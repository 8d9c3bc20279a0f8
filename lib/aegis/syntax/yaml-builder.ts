import { isAlias, isMap, isScalar, type Pair, type ParsedNode } from 'yaml';
import { count, type Finding, finding, LIMITS, quote, replaceFix, type Span } from '../../core';
import type { Field, YamlNode } from './tree';
import { yamlText } from './write';

const NULL = /^(~|null|Null|NULL|)$/;
/** Long text counts as several values against the alias limit, or one value could be repeated into gigabytes. */
const CHARACTERS_PER_VALUE = 100;

/** Thrown to stop reading the YAML. It carries the finding to report. */
export class YamlReadError extends Error {
  constructor(readonly reason: Finding) {
    super(reason.message);
  }
}

export function tooDeep(at: Span): YamlReadError {
  const message = `Expected YAML nested at most ${LIMITS.nesting} deep, found more. Flatten it.`;
  return new YamlReadError(finding('nesting-too-deep', at, message));
}

/** Turns the library's nodes into plain ones with offsets in the file, and expands aliases within a budget. */
export class YamlBuilder {
  readonly #anchors = new Map<string, YamlNode>();
  #repeated = 0;

  constructor(
    private readonly source: string,
    private readonly base: number,
  ) {}

  document(contents: ParsedNode | null): YamlNode {
    this.#anchors.clear();
    return this.#node(contents, this.base, 0);
  }

  #node(node: ParsedNode | null, emptyAt: number, depth: number): YamlNode {
    if (!node) return { kind: 'Scalar', start: emptyAt, end: emptyAt, value: null };
    const [from, to] = node.range;
    let end = to;
    while (end > from && /\s/.test(this.source.charAt(end - 1))) end--;
    const span = { start: this.base + from, end: this.base + end };
    if (isAlias(node)) return this.#copy(this.#anchored(node.source, span), span, depth);

    let built: YamlNode;
    if (isScalar(node)) {
      const isNull = node.type === 'PLAIN' && NULL.test(node.source);
      built = { kind: 'Scalar', ...span, value: isNull ? null : node.source };
    } else if (isMap(node)) {
      built = { kind: 'Map', ...span, fields: this.#fields(node.items, span.start, depth + 1) };
    } else {
      const items = node.items.map((item) => this.#node(item, span.start, depth + 1));
      built = { kind: 'List', ...span, items };
    }
    if (node.anchor) this.#anchors.set(node.anchor, built);
    return built;
  }

  #fields(pairs: readonly Pair<ParsedNode, ParsedNode | null>[], at: number, depth: number): Field[] {
    const seen = new Map<string, Span>();
    return pairs.map((pair) => {
      const name = this.#node(pair.key, at, depth);
      const keySpan = { start: name.start, end: name.end };
      const typed = this.source.slice(name.start - this.base, name.end - this.base);
      const key = name.kind === 'Scalar' ? (name.value ?? typed) : typed;
      const first = seen.get(key);
      if (first) {
        const message = `Expected each key once in a YAML map, found ${quote(key)} again. Remove one of the two.`;
        const related = [{ ...first, message: 'It is first set here.' }];
        throw new YamlReadError({ ...finding('aegis-invalid-yaml', keySpan, message), related });
      }
      seen.set(key, keySpan);
      const value = this.#node(pair.value, name.end, depth);
      return { kind: 'Field', start: name.start, end: value.end, key, keySpan, value };
    });
  }

  #anchored(name: string, at: Span): YamlNode {
    const target = this.#anchors.get(name);
    if (target) return target;
    const message = `Expected a finished value marked ${quote(`&${name}`)} above this alias, found none. If ${quote(`*${name}`)} is text, put it in quotes.`;
    const fix = replaceFix('Put the value in quotes', 'guess', at, yamlText(`*${name}`));
    throw new YamlReadError(finding('aegis-invalid-yaml', at, message, fix));
  }

  #copy(node: YamlNode, at: Span, depth: number): YamlNode {
    if (depth > LIMITS.nesting) throw tooDeep(at);
    this.#repeated +=
      1 + (node.kind === 'Scalar' ? Math.floor((node.value?.length ?? 0) / CHARACTERS_PER_VALUE) : 0);
    if (this.#repeated > LIMITS.yamlAliasValues) {
      const message = `Expected aliases to repeat at most ${count(LIMITS.yamlAliasValues, 'value')}, found more by this one. Write the values out, or use fewer aliases of aliases.`;
      throw new YamlReadError(finding('aegis-yaml-too-costly', at, message));
    }
    const place = { ...at, isAlias: true } as const;
    if (node.kind === 'Scalar') return { ...node, ...place };
    const copyChild = (child: YamlNode): YamlNode => this.#copy(child, at, depth + 1);
    if (node.kind === 'List') return { ...node, ...place, items: node.items.map(copyChild) };
    const fields = node.fields.map((one) => ({ ...one, ...at, keySpan: at, value: copyChild(one.value) }));
    return { ...node, ...place, fields };
  }
}
