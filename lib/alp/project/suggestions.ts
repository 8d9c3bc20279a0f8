import { LetterSieve } from '../../core/suggest/letter-sieve';
import { Vocabulary } from '../../core/suggest/vocabulary';
import type { Project, UnlinkedModel } from '../model';
import { isId } from '../objects/identity';
import { getObjects } from './queries';

const FULL_SEARCHES = 8;

/** Finds the id that a dangling reference most likely means. The first few are compared with every id. */
export class IdSuggester {
  readonly #pools = new Map<Project, Map<string | undefined, Pool>>();

  /** The ids are as they were, so the searches still hold; which of them are full ones is decided afresh. */
  startAnalysis(): void {
    for (const pools of this.#pools.values()) for (const pool of pools.values()) pool.startAnalysis();
  }

  suggest(model: UnlinkedModel, project: Project, id: string, type: string | undefined): string | undefined {
    const pools = this.#pools.get(project) ?? new Map<string | undefined, Pool>();
    this.#pools.set(project, pools);
    let pool = pools.get(type);
    if (!pool) {
      pool = new Pool(idsOf(model, project, type));
      pools.set(type, pool);
    }
    return pool.nearest(id);
  }
}

function idsOf(model: UnlinkedModel, project: Project, type: string | undefined): string[] {
  const ids: string[] = [];
  for (const object of getObjects(model, project))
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
  readonly #all: LetterSieve;
  readonly #neighbours: Vocabulary;

  constructor(ids: readonly string[]) {
    this.#all = new LetterSieve(ids);
    this.#neighbours = new Vocabulary(ids);
  }

  startAnalysis(): void {
    this.#earlier = this.#answers;
    this.#answers = new Map();
  }

  nearest(id: string): string | undefined {
    let answer = this.#answers.get(id);
    if (!answer) {
      const isFull = this.#answers.size < FULL_SEARCHES;
      answer = this.#earlier.get(id);
      if (answer?.isFull !== isFull)
        answer = { isFull, meant: (isFull ? this.#all : this.#neighbours).nearest(id) };
      this.#answers.set(id, answer);
    }
    return answer.meant;
  }
}
