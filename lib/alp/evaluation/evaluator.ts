import { cached, count, type Finding, finding, LIMITS } from '../../core';
import type { Expression } from '../alpel/ast';
import type { Meter } from '../alpel/budget';
import { type Evaluation, evaluate } from '../alpel/evaluate';
import type { ValueMap } from '../alpel/values';
import type { AnalyzeInput } from '../input';
import type { AlpObject, Model } from '../model';
import { type BuildSetting, createBuildSetting } from '../objects/context';
import type { Document, Scalar } from '../syntax/tree';
import { ObjectHost } from './host';
import { type Interpolated, Interpolator } from './interpolate';
import { type Place, PlaceScope } from './scope';
import { World } from './world';

export type Inputs = Pick<AnalyzeInput, 'env' | 'now' | 'modules'>;

const STEPS_TO_START = 8;
const CHARACTERS_PER_STEP = 8;

/** Evaluates expressions against the objects of a tree, within one budget for them all. */
export class Evaluator {
  readonly env: ValueMap;
  world = new World(() => []);
  /** Where the budget of the whole tree ran out. From then on nothing is evaluated, and nothing more reported. */
  exhausted: { tree: Place['tree']; finding: Finding } | undefined;
  readonly #meter: Meter = { steps: 0 };
  readonly #hosts = new Map<AlpObject, ObjectHost>();
  #interpolator = new Interpolator(this);

  constructor(
    private readonly getTree: (path: string) => Document | undefined,
    readonly input: Inputs,
  ) {
    this.env = { ...input.env };
  }

  /** Begins a stage of evaluation, and discards the values that were interpolated in the previous one. */
  enter(world: World): void {
    this.world = world;
    this.#interpolator = new Interpolator(this);
  }

  /** Returns undefined once the tree's budget is spent. */
  evaluate(expression: Expression, place: Place): Evaluation | undefined {
    this.#meter.steps += STEPS_TO_START;
    if (this.#meter.steps <= LIMITS.treeExpressionSteps)
      return evaluate(expression, this.createPlaceScope(place), this.#meter);
    const message = `The expressions of a tree may take at most ${count(LIMITS.treeExpressionSteps, 'step')} together, and ran out here; the rest are not evaluated. Use fewer or simpler ones.`;
    this.exhausted ??= { tree: place.tree, finding: finding('expression-too-costly', expression, message) };
    return undefined;
  }

  fill(object: AlpObject, scalar: Scalar, isCommand: boolean): Interpolated {
    return this.#interpolator.fill(object, scalar, isCommand);
  }

  createPlaceScope(place: Place): PlaceScope {
    return new PlaceScope(place, this);
  }

  spend(steps: number): void {
    this.#meter.steps += steps;
  }

  spendOnText(length: number): void {
    this.spend(length / CHARACTERS_PER_STEP);
  }

  getObjectHost(object: AlpObject): ObjectHost {
    return cached(this.#hosts, object, () => new ObjectHost(object, this));
  }

  getSubjectPlace(subject: AlpObject): Place {
    return { project: subject.project, tree: this.getBuildSetting(subject).tree, subject };
  }

  getBuildSetting({ file, project }: AlpObject): BuildSetting {
    const tree = this.getTree(file);
    if (!tree) throw new Error(`${file} is not loaded.`);
    return createBuildSetting(file, tree, project);
  }
}

/** An evaluator for questions about a finished model, such as an editor asks. */
export function createModelEvaluator(model: Model, input: Inputs): Evaluator {
  const evaluator = new Evaluator((path) => model.files.get(path)?.tree, input);
  evaluator.enter(new World(() => model.objects));
  return evaluator;
}
