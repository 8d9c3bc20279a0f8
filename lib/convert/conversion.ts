import { isSharedArea, qualifyId } from '../aegis/areas';
import type { AegisRecord, AegisTree } from '../aegis/model';
import { getRecordLabel } from '../aegis/record';
import { toLowercaseName } from '../alp/syntax/characters';
import { cached } from '../core';
import { bare, block, nest, text, textList } from './alp-text';
import { Links } from './links';

/** Something to tell the user about one file. */
export interface Note {
  file: string;
  message: string;
}

/** What happened to a piece of a record that is not simply copied. */
export type Topic = 'replaced' | 'commented' | 'moved';

/** A block of the result. `source` is the file that notes about the block name. */
export interface Part {
  source: string;
  text: string;
}

/** A `@feature` in the making. The markers and priorities are those of its tasks. */
export interface Feature {
  id: string;
  name: string;
  source: string;
  markers: string[];
  priorities: string[];
}

/** ALP requires an agent to have one. */
export const RESPONSIBILITY = 'The work that names this agent';

/** Leaves room under ALP's 128 characters for a prefix and a number. */
const MAX_ID_LENGTH = 100;

function toId(name: string, fallback: string): string {
  const words = toLowercaseName(name.slice(0, MAX_ID_LENGTH), '-').slice(0, MAX_ID_LENGTH).replace(/-$/, '');
  return /^[a-z]/.test(words) ? words : [fallback, words].filter(Boolean).join('-');
}

/** Each feature may number its records from 1, and ALP's ids hold for the whole project. */
function getQualifiedLabel(record: AegisRecord): string {
  const label = getRecordLabel(record);
  return isSharedArea(record.area) ? label : qualifyId(record.area, label);
}

/** The state of one conversion: the ids given out, the blocks written, and the notes so far. */
export class Conversion {
  readonly notes: Record<Topic, Note[]> = { replaced: [], commented: [], moved: [] };
  readonly ids = new Map<AegisRecord, string>();
  readonly links: Links;
  /** The blocks of each file, by its path under `.alp/`. */
  readonly files = new Map<string, Part[]>();
  /** By name, in lowercase. */
  readonly features = new Map<string, Feature>();
  readonly taskMarkers: string[] = [];
  /** The project's state, where the current state names one. */
  stage: string | undefined;
  readonly #agents = new Map<string, string>();
  /** Each id that is given out, with the last number that was put after it. */
  readonly #taken = new Map<string, number>();
  /** The ids that records ask for, which a numbered id must leave free. */
  readonly #reserved: ReadonlySet<string>;

  constructor(
    readonly tree: AegisTree,
    records: readonly AegisRecord[],
    readonly timestamp: string,
  ) {
    this.#reserved = new Set(records.map((record) => toId(getQualifiedLabel(record), record.kind)));
    for (const record of records) this.ids.set(record, this.newId(getQualifiedLabel(record), record.kind));
    this.links = new Links(tree, this.ids);
  }

  /** Makes an id that is unique across all types, so that no reference is ambiguous. */
  newId(name: string, fallback: string): string {
    const wanted = toId(name, fallback);
    let [id, number] = [wanted, this.#taken.get(wanted) ?? 1];
    while (this.#taken.has(id) || (id !== wanted && this.#reserved.has(id))) id = `${wanted}-${++number}`;
    this.#taken.set(id, 1).set(wanted, number);
    return id;
  }

  add(file: string, source: string, text: string): void {
    cached(this.files, file, () => []).push({ source, text });
  }

  /** Gives the id of the `@agent` that stands for a person, and writes it the first time. ALP has no other owners. */
  declareAgent(name: string, source: string): string {
    const known = this.#agents.get(name.toLowerCase());
    if (known) return known;
    const id = this.newId(name, 'agent');
    this.#agents.set(name.toLowerCase(), id);
    const agent = block(
      'agent',
      id,
      text('name', name),
      bare('role', 'custom'),
      textList('responsibilities', [RESPONSIBILITY]),
      nest('permissions:', ['- read']),
    );
    this.add('agents.alp', source, agent);
    return id;
  }

  declareFeature(name: string, source: string): Feature {
    return cached(this.features, name.toLowerCase(), () => ({
      id: this.newId(name, 'feature'),
      name,
      source,
      markers: [],
      priorities: [],
    }));
  }
}
