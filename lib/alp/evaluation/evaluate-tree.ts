import { count, type Finding, finding, inMebibytes, LIMITS } from '../../core';
import type { AlpObject, RemovedBlock, Report } from '../model';
import type { BuiltFile, Draft, StaticPart } from '../objects/build-file';
import { buildObject } from '../objects/build-object';
import { Build, type BuildSetting } from '../objects/context';
import { getMarkerSpan } from '../objects/locate';
import { type Block, findLastProperty, isScalar, type Scalar } from '../syntax/tree';
import { checkAssertion, keepsBlock } from './conditions';
import { Evaluator, type Inputs } from './evaluator';
import { planExpansion } from './macros';
import { World } from './world';

/** A draft, with the state that the stages of evaluation need. */
interface Pending extends Draft {
  setting: BuildSetting;
  /** The blocks in the draft that a false `!if` removed. */
  removed: ReadonlySet<Block>;
}

type Part = StaticPart | Pending;

const NONE_REMOVED: ReadonlySet<Block> = new Set();

export interface EvaluatedTree {
  objects: AlpObject[];
  removed: RemovedBlock[];
}

/** Evaluates the built files of a tree. */
export function evaluateTree(built: readonly BuiltFile[], inputs: Inputs, report: Report): EvaluatedTree {
  const trees = new Map(built.map(({ setting }) => [setting.file, setting.tree]));
  const evaluator = new Evaluator((path) => trees.get(path), inputs);
  return new TreeEvaluation(built, evaluator, report).run();
}

/**
 * Turns built files into final objects, in stages that each see the whole result of the one before,
 * so that load order plays no part: `!if`, macros, ids, and last all other values and `!assert`.
 */
class TreeEvaluation {
  readonly #result: EvaluatedTree = { objects: [], removed: [] };
  #parts: Part[] = [];
  #generatedObjects = 0;
  #generatedText = 0;

  constructor(
    private readonly files: readonly BuiltFile[],
    private readonly evaluator: Evaluator,
    private readonly report: Report,
  ) {}

  run(): EvaluatedTree {
    for (const { parts, setting } of this.files) {
      for (const part of parts)
        this.#parts.push(part.root ? { ...part, setting, removed: NONE_REMOVED } : part);
    }
    this.#runStage((draft) => this.#applyConditions(draft));
    this.#runStage((draft) => (draft.root.type === 'macro' ? this.#expandWhole(draft) : [draft]));
    this.#beginStage();
    this.#beginStage(this.#fillIds());

    for (const part of this.#parts) {
      for (const object of part.root ? this.#finish(part) : part.objects) this.#result.objects.push(object);
    }
    for (const { assertions, setting } of this.files) {
      for (const assertion of assertions)
        this.#reportIfAny(setting.file, checkAssertion(this.evaluator, assertion, setting));
    }
    const { exhausted } = this.evaluator;
    const file = exhausted && this.files.find(({ setting }) => setting.tree === exhausted.tree);
    if (file) this.report(file.setting.file, exhausted.finding);
    return this.#result;
  }

  #runStage(replace: (draft: Pending) => Pending[]): void {
    this.#beginStage();
    const parts: Part[] = [];
    for (const part of this.#parts) {
      if (part.root) for (const result of replace(part)) parts.push(result);
      else parts.push(part);
    }
    this.#parts = parts;
  }

  #beginStage(ids?: ReadonlyMap<AlpObject, string>): void {
    const parts = this.#parts;
    this.evaluator.enter(
      new World(() => parts.flatMap((part) => (part.root?.type === 'macro' ? [] : part.objects)), ids),
    );
  }

  #reportIfAny(about: AlpObject | string, found: Finding | undefined): void {
    if (found) this.report(about, found);
  }

  #applyConditions(pending: Pending): Pending[] {
    const { root, setting } = pending;
    const removed = new Set<Block>();
    // Outer blocks first: a condition inside a removed block is not evaluated.
    const conditions = pending.conditions.toSorted((a, b) => (a.block?.start ?? 0) - (b.block?.start ?? 0));
    let removedUntil = -1;
    for (const condition of conditions) {
      const { block, directive } = condition;
      if (!block || directive.name !== 'if' || block.start < removedUntil) continue;
      if (keepsBlock(this.evaluator, condition, setting, (found) => this.report(root, found))) continue;
      removed.add(block);
      removedUntil = block.end;
      const { start, end } = block;
      // A macro's template is not listed as removed, since its other items may still use it.
      if (!root.generated)
        this.#result.removed.push({ file: root.file, start, end, node: block, by: directive });
    }
    if (removed.size === 0) return [pending];
    return removed.has(root.node)
      ? []
      : [{ ...pending, removed, objects: pending.objects.filter((object) => !isInside(object, removed)) }];
  }

  #expandWhole(macro: Pending): Pending[] {
    const results: Pending[] = [];
    const isFirstOverLimit = this.#hasRoom(0, 0);
    if (this.#expand(macro, results)) return results;
    const message = `Macros may generate at most ${count(LIMITS.generatedObjects, 'object')}, from ${inMebibytes(LIMITS.generatedText)} of template text, in a tree; this one goes past that, and generates none. Give it fewer items.`;
    if (isFirstOverLimit)
      this.report(macro.root, finding('too-many-generated-objects', getMarkerSpan(macro.root), message));
    return [];
  }

  #hasRoom(objects: number, text: number): boolean {
    this.#generatedObjects += objects;
    this.#generatedText += text;
    return this.#generatedObjects <= LIMITS.generatedObjects && this.#generatedText <= LIMITS.generatedText;
  }

  /** Adds a macro's objects to `results`. Returns false when they exceed a limit. */
  #expand(macro: Pending, results: Pending[]): boolean {
    const { setting } = macro;
    this.#finish(macro);
    const plan = planExpansion(this.evaluator, macro.root, (found) => this.report(macro.root, found));
    if (!plan) return true;
    const { template, items } = plan;
    for (const [index, item] of items.entries()) {
      const build = new Build(setting, plan.createGeneration(item));
      const root = buildObject(build, template);
      const { objects, conditions } = build;
      // Every item gives as many objects as the first, so an oversized expansion is refused before it is built.
      if (index === 0) {
        const objectCount = root.type === 'macro' ? 0 : items.length * objects.length;
        if (!this.#hasRoom(objectCount, items.length * (template.end - template.start))) return false;
      }
      const pending = { root, objects, conditions, setting, removed: NONE_REMOVED };
      for (const kept of this.#applyConditions(pending)) {
        if (root.type !== 'macro') results.push(kept);
        else if (!this.#expand(kept, results)) return false;
      }
    }
    return true;
  }

  #fillIds(): Map<AlpObject, string> {
    const ids = new Map<AlpObject, string>();
    for (const part of this.#parts) {
      for (const object of part.root ? part.objects : []) {
        const scalar = object.id === undefined ? findIdScalar(object.node) : undefined;
        if (scalar?.expressions) ids.set(object, this.evaluator.fill(object, scalar, false).text);
      }
    }
    return ids;
  }

  /** Builds a draft again, now with its values filled in, and runs its assertions. */
  #finish({ root, objects, conditions, setting, removed }: Pending): AlpObject[] {
    const drafts = objects.length > 1 ? new Map(objects.map((object) => [object.node, object])) : undefined;
    const build = new Build(setting, root.generated, {
      fill: (scalar, block, isCommand, findings) => {
        const filled = this.evaluator.fill(drafts?.get(block) ?? root, scalar, isCommand);
        for (const found of filled.findings) findings.push(found);
        return filled;
      },
      isRemoved: (block) => removed.has(block),
    });
    buildObject(build, root.node);
    for (const found of build.findings) this.report(root, found);
    for (const condition of conditions) {
      const { directive, block, subject } = condition;
      if (directive.name !== 'assert' || (block && removed.has(block)) || isInside(subject, removed))
        continue;
      this.#reportIfAny(root, checkAssertion(this.evaluator, condition, setting));
    }
    return build.objects;
  }
}

function isInside(object: AlpObject | undefined, blocks: ReadonlySet<Block>): boolean {
  return object !== undefined && (blocks.has(object.node) || isInside(object.parent, blocks));
}

function findIdScalar(block: Block): Scalar | undefined {
  const node = block.inlineId ?? findLastProperty(block, 'id')?.value;
  return node && isScalar(node) ? node : undefined;
}
