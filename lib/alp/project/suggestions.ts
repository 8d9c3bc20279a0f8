import { nearest } from '../../core/nearest';
import { partitionPoint } from '../../core/search';
import type { Project } from '../model';

const FULL_SEARCHES = 8;
const FEW_IDS = 64;
const NEIGHBOURS = 4;

/**
 * Finds the id that a dangling reference most likely means. Comparing with every id would be quadratic when
 * many references dangle, so after a few full searches only ids with the closest beginning or ending are compared.
 */
export class IdSuggester {
  readonly #pools = new Map<Project, Map<string | undefined, Pool>>();

  suggest(project: Project, id: string, type: string | undefined): string | undefined {
    const pools = this.#pools.get(project) ?? new Map<string | undefined, Pool>();
    this.#pools.set(project, pools);
    let pool = pools.get(type);
    if (!pool) {
      pool = new Pool(idsOf(project, type));
      pools.set(type, pool);
    }
    return pool.nearest(id);
  }
}

function idsOf(project: Project, type: string | undefined): string[] {
  const ids: string[] = [];
  for (const object of project.objects)
    if (object.id !== undefined && (type === undefined || object.type === type)) ids.push(object.id);
  return ids;
}

class Pool {
  readonly #answers = new Map<string, string | undefined>();
  #sorted: { forwards: string[]; backwards: string[] } | undefined;

  constructor(private readonly ids: readonly string[]) {}

  nearest(id: string): string | undefined {
    if (!this.#answers.has(id)) {
      const searchesAll = this.ids.length <= FEW_IDS || this.#answers.size < FULL_SEARCHES;
      this.#answers.set(id, nearest(id, searchesAll ? this.ids : this.#neighbours(id)));
    }
    return this.#answers.get(id);
  }

  #neighbours(id: string): string[] {
    this.#sorted ??= { forwards: this.ids.toSorted(), backwards: this.ids.map(reverse).sort() };
    return [
      ...around(this.#sorted.forwards, id),
      ...around(this.#sorted.backwards, reverse(id)).map(reverse),
    ];
  }
}

function around(sorted: readonly string[], word: string): string[] {
  const index = partitionPoint(sorted.length, (at) => (sorted[at] ?? '') < word);
  return sorted.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS);
}

function reverse(text: string): string {
  return text.split('').reverse().join('');
}
