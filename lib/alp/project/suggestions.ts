import { nearest } from '../../core/nearest';
import { partitionPoint } from '../../core/search';
import type { Project } from '../model';
import { isId } from '../objects/identity';

const FULL_SEARCHES = 8;
const FEW_IDS = 64;
const NEIGHBOURS = 4;

/**
 * Finds the id that a dangling reference most likely means. Comparing with every id would be quadratic when
 * many references dangle, so after a few full searches only ids with the closest beginning or ending are compared.
 */
export class IdSuggester {
  readonly #pools = new Map<Project, Map<string | undefined, Pool>>();

  /** The ids are as they were, so the searches still hold; which of them are full ones is decided afresh. */
  startAnalysis(): void {
    for (const pools of this.#pools.values()) for (const pool of pools.values()) pool.startAnalysis();
  }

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
    if (object.id !== undefined && isId(object.id) && (type === undefined || object.type === type))
      ids.push(object.id);
  return ids;
}

interface Answer {
  isFull: boolean;
  meant: string | undefined;
}

class Pool {
  #answers = new Map<string, Answer>();
  #earlier = new Map<string, Answer>();
  #sorted: { forwards: string[]; backwards: string[] } | undefined;

  constructor(private readonly ids: readonly string[]) {}

  startAnalysis(): void {
    this.#earlier = this.#answers;
    this.#answers = new Map();
  }

  nearest(id: string): string | undefined {
    let answer = this.#answers.get(id);
    if (!answer) {
      const isFull = this.ids.length <= FEW_IDS || this.#answers.size < FULL_SEARCHES;
      answer = this.#earlier.get(id);
      if (answer?.isFull !== isFull)
        answer = { isFull, meant: nearest(id, isFull ? this.ids : this.#neighbours(id)) };
      this.#answers.set(id, answer);
    }
    return answer.meant;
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
