import { CORE_TYPES, type ObjectType, type ValueType } from '../../alp';
import { type Demand, OFFICIAL_SCHEMAS } from '../../portable';
import type { Random } from './random';
import { SCALARS } from './spellings';

export interface DraftBlock {
  type: ObjectType;
  id: string;
  /** The lines above the marker, each with its line end. */
  before: string;
  /** What follows `@type`, with `#` for the id. */
  head: string;
  /** Each is a field, a directive or a nested block, without its first indentation. */
  lines: string[];
}

export const TASK = CORE_TYPES.get('task') as ObjectType;
const IDS = ['a', 'b', 'c-d'];

/** A file that is being generated. It starts plain, and each feature changes one thing. */
export class Draft {
  readonly random: Random;
  readonly blocks: DraftBlock[] = [];
  /** Changes to the finished text. */
  readonly edits: ((text: string) => string)[] = [];
  readonly #hasRequiredFields: boolean;
  #current: DraftBlock | undefined;

  constructor(random: Random, requiredFields = true) {
    this.random = random;
    this.#hasRequiredFields = requiredFields;
  }

  /** The block that features change, which is a task unless one of them chose another type. */
  get current(): DraftBlock {
    return this.#current ?? this.open(TASK);
  }

  /** Makes a block of the type current, and adds one unless the current block has that type. */
  open(type: ObjectType): DraftBlock {
    if (this.#current?.type !== type) this.#current = this.add(type);
    return this.#current;
  }

  /** Adds a block with its required fields, and the blocks that those refer to. */
  add(type: ObjectType): DraftBlock {
    const id = IDS[this.blocks.length] ?? `item${this.blocks.length}`;
    const block: DraftBlock = {
      type,
      id,
      before: this.blocks.length ? '\n' : '',
      head: '\n  id: #',
      lines: [],
    };
    this.blocks.push(block);
    block.lines = this.writeRequiredFields(type);
    return block;
  }

  /** Sets a field of the current block, as its last line. */
  set(key: string, value: string): void {
    const block = this.current;
    const replaced = key === 'at' ? ['at', 'cron'] : [key];
    block.lines = block.lines.filter((line) => !replaced.some((name) => line.startsWith(`${name}:`)));
    block.lines.push(`${key}:${value}`);
  }

  /** A `@timeline` needs either `cron` or `at`, so it gets the first until `set` gives it the second. */
  writeRequiredFields({ name, fields, needsOneOf }: ObjectType): string[] {
    const official = OFFICIAL_SCHEMAS.get(name);
    const required = new Map([
      ...(official?.required ?? []).map((key) => [key, toValueType(official?.fields.get(key))] as const),
      ...[...fields].flatMap(([key, { type, required }]) =>
        (required && this.#hasRequiredFields) || key === needsOneOf?.[0] || key === 'cron'
          ? [[key, type] as const]
          : [],
      ),
    ]);
    return Array.from(required, ([key, type]) => `${key}:${PLAIN_TEXTS[key] ?? this.writePlainValue(type)}`);
  }

  /** The spelling that a parser is most likely to read. A reference gets a new block to refer to. */
  writePlainValue(type: ValueType): string {
    switch (type.kind) {
      case 'String':
      case 'Any':
        return ' Text';
      case 'Enum':
        return ` ${[...type.values][0]}`;
      case 'Ref':
        return ` -> ${this.add(CORE_TYPES.get(type.target ?? '') ?? TASK).id}`;
      case 'List':
        return `\n    -${type.item ? indent(this.#writePlainItem(type.item)) : ' Text'}`;
      case 'Map': {
        const [key, field] = [...(type.fields ?? [])][0] ?? ['key'];
        return `\n    ${key}:${field ? indent(this.writePlainValue(field.type)) : ' Text'}`;
      }
      default:
        return SCALARS[type.kind][0] ?? '';
    }
  }

  #writePlainItem(type: ValueType): string {
    if (type.kind !== 'Map') return this.writePlainValue(type);
    if (type.orText) return this.writePlainValue(type.orText);
    const keys = [...(type.fields?.keys() ?? ['key'])].slice(0, 2);
    const write = (key: string): string =>
      `${key}:${key === 'type' ? ' String' : (PLAIN_TEXTS[key] ?? ' a')}`;
    return ` ${keys.map(write).join('\n    ')}`;
  }

  print(): string {
    const blocks = this.blocks.length > 0 ? this.blocks : [this.current];
    const texts = blocks.map(({ type, id, before, head, lines }) => {
      const body = lines.map((line) => `\n  ${line}`).join('');
      return `${before}@${type.name}${head.replaceAll('#', id)}${body}\n`;
    });
    return this.edits.reduce((text, edit) => edit(text), texts.join(''));
  }
}

/** Text fields with a syntax of their own, which the schema tables do not state. */
export const PLAIN_TEXTS: Readonly<Record<string, string>> = {
  version: ' 1.0.0',
  type_name: ' widget',
  cron: ' "0 9 * * 1"',
};

/** Moves the further lines of a value one level deeper. */
export function indent(value: string): string {
  return value.replaceAll('\n', '\n  ');
}

function toValueType(demand: Demand | undefined): ValueType {
  if (typeof demand === 'object') return { kind: 'Enum', values: new Set(demand) };
  if (demand === 'list' || demand === 'maps') return { kind: 'List' };
  return { kind: demand === 'number' ? 'Number' : demand === 'boolean' ? 'Boolean' : 'String' };
}
