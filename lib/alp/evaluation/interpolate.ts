import { cached, type Finding, finding, inMebibytes, LIMITS, quote, type SpanFix } from '../../core';
import type { Expression } from '../alpel/ast';
import type { Evaluation } from '../alpel/evaluate';
import { toLimitFinding } from '../alpel/limit-finding';
import { toText } from '../alpel/values';
import { getSubexpressions } from '../alpel/walk';
import type { AlpObject } from '../model';
import type { Filled } from '../objects/context';
import { isQuote } from '../syntax/characters';
import { keepAsTextFix, writeLiteralOpening } from '../syntax/embedded';
import { startsWithArrow } from '../syntax/forms';
import type { Embedded, Scalar } from '../syntax/tree';
import { findTextPlace, type TextPlace } from '../syntax/write-text';
import { BUILT_IN_NAMES, type Place } from './scope';

/** What an interpolator needs of the evaluator that made it. */
interface FillContext {
  evaluate(expression: Expression, place: Place): Evaluation | undefined;
  getSubjectPlace(subject: AlpObject): Place;
  spend(steps: number): void;
  spendOnText(length: number): void;
}

export interface Interpolated extends Filled {
  findings: Finding[];
}

/** The interpolation of one scalar. Those in progress form a stack, on which cycles are found as in Tarjan's algorithm. */
interface InterpolationFrame extends Interpolated {
  /** The index on the stack, or -1 once the scalar is done. */
  level: number;
  /** The outermost interpolation that was still in progress when this one needed its value. */
  cycleHead: InterpolationFrame | undefined;
  /** True when the `${ }` that is being evaluated needs its own value. */
  isCircular: boolean;
  /** The longest chain of interpolations that this one needs, weighted by how much call stack each takes. */
  height: number;
  weight: number;
}

/** Thrown when a chain of interpolations is too long. The outermost one catches it. */
const TOO_DEEP = Symbol('too deep');
/** Throwing is slow, and every link of a long chain may throw again, so each unwound link is charged to the budget. */
const STEPS_TO_UNWIND = 200;

/** Fills in `${ }`, each scalar once, in whatever order values ask for each other. */
export class Interpolator {
  readonly #frames = new Map<AlpObject, Map<number, InterpolationFrame>>();
  readonly #stack: InterpolationFrame[] = [];
  #load = 0;

  constructor(private readonly evaluator: FillContext) {}

  fill(object: AlpObject, scalar: Scalar, isCommand: boolean): Interpolated {
    const known = cached(this.#frames, object, () => new Map());
    let frame = known.get(scalar.start);
    if (!frame) {
      const level = this.#stack.length;
      frame = {
        text: scalar.value,
        isComplete: false,
        findings: [],
        level,
        cycleHead: undefined,
        isCircular: false,
        height: 1,
        weight: 1,
      };
      known.set(scalar.start, frame);
      try {
        this.#run(frame, object, scalar, isCommand);
      } catch (thrown) {
        known.delete(scalar.start);
        this.evaluator.spend(STEPS_TO_UNWIND);
        throw thrown;
      }
    }
    this.#recordDependency(frame);
    return frame;
  }

  #recordDependency(needed: InterpolationFrame): void {
    const caller = this.#stack.at(-1);
    if (!caller) return;
    let open: InterpolationFrame | undefined = needed;
    while (open && open.level === -1) open = open.cycleHead;
    if (open) {
      caller.isCircular = true;
      if (open !== caller && open.level < (caller.cycleHead?.level ?? Infinity)) caller.cycleHead = open;
    } else {
      caller.height = Math.max(caller.height, caller.weight + needed.height);
      if (this.#load + needed.height > LIMITS.nesting) throw TOO_DEEP;
    }
  }

  #run(frame: InterpolationFrame, object: AlpObject, scalar: Scalar, isCommand: boolean): void {
    if (this.#load >= LIMITS.nesting) throw TOO_DEEP;
    this.#stack.push(frame);
    let text = '';
    let done = 0;
    let inserted = 0;
    let isComplete = true;
    try {
      for (const embedded of scalar.expressions ?? []) {
        let value =
          inserted > LIMITS.expressionResult
            ? undefined
            : this.#evaluateEmbedded(frame, object, embedded, scalar);
        inserted += value?.length ?? 0;
        if (value !== undefined && inserted > LIMITS.expressionResult) {
          const message = `The \`\${ }\` of one value may give at most ${inMebibytes(LIMITS.expressionResult)} together. Insert less.`;
          frame.findings.push(finding('expression-too-costly', embedded, message));
          value = undefined;
        }
        if (value === undefined) isComplete = false;
        else {
          if (isCommand) warnOfShellVariable(frame, object, scalar, embedded);
          text += scalar.value.slice(done, embedded.from) + value;
          done = embedded.to;
        }
      }
    } finally {
      this.#stack.pop();
      frame.level = -1;
    }
    this.evaluator.spendOnText(inserted);
    frame.text = text + scalar.value.slice(done);
    frame.isComplete = isComplete;
  }

  /** Returns undefined when the `${ }` stays as typed. */
  #evaluateEmbedded(
    frame: InterpolationFrame,
    object: AlpObject,
    embedded: Embedded,
    scalar: Scalar,
  ): string | undefined {
    const { expression } = embedded;
    frame.isCircular = false;
    frame.weight = expression ? stackWeight(expression) : 1;
    this.#load += frame.weight;
    let result: Evaluation | undefined;
    try {
      result = expression
        ? this.evaluator.evaluate(expression, this.evaluator.getSubjectPlace(object))
        : { fault: embedded.fault };
    } catch (thrown) {
      if (thrown !== TOO_DEEP || frame.level > 0) throw thrown;
      frame.height = Infinity;
      const message = `Expected a value to be at most ${LIMITS.nesting} \`\${ }\` away from plain text, found a longer chain. Refer to the original value.`;
      frame.findings.push(finding('nesting-too-deep', embedded, message));
      return undefined;
    } finally {
      this.#load -= frame.weight;
    }
    if (!result) return undefined;
    if (!frame.isCircular && !result.fault && result.value !== null) return toText(result.value);

    const limit = result.fault && toLimitFinding(result.fault);
    const fault = frame.isCircular ? undefined : result.fault;
    const cause =
      fault?.message ??
      (frame.isCircular
        ? 'Expected a value that does not depend on itself, found a cycle.'
        : 'Expected a value, found null: a field or variable that it names is not set.');
    const place = findTextPlace(object.node, scalar);
    const message = `${cause} ${quote(scalar.value.slice(embedded.from, embedded.to))} stays as typed; write ${quote(writeLiteralOpening(scalar, place))} if it is meant as text.`;
    const fix = keepAsText(scalar, place, embedded);
    frame.findings.push(limit ?? finding('interpolation-failed', fault ?? embedded, message, fix));
    return undefined;
  }
}

function keepAsText(scalar: Scalar, place: TextPlace, embedded: Embedded): SpanFix | undefined {
  const typed = scalar.text.slice(embedded.start - scalar.start, embedded.end - scalar.start);
  const endsTheString = isQuote(scalar.text.charCodeAt(0)) && typed.includes(scalar.text.charAt(0));
  // After an arrow, the fix would leave a malformed reference.
  if (endsTheString || startsWithArrow(scalar.text)) return undefined;
  return keepAsTextFix(scalar, place, embedded.start);
}

function warnOfShellVariable(
  frame: InterpolationFrame,
  object: AlpObject,
  scalar: Scalar,
  embedded: Embedded,
): void {
  const name = embedded.expression?.kind === 'Name' ? embedded.expression.name : undefined;
  if (name === undefined || BUILT_IN_NAMES.has(name) || object.generated?.bindings.has(name)) return;
  const place = findTextPlace(object.node, scalar);
  const message = `This command is given the block's ${quote(name)}, though a shell variable may be meant. Write ${quote(`${writeLiteralOpening(scalar, place)}${name}}`)} to leave it to the shell.`;
  frame.findings.push(finding('field-in-command', embedded, message, keepAsText(scalar, place, embedded)));
}

/** A deep expression counts as several links of a chain, so that the two depths together cannot overflow the stack. */
function stackWeight(expression: Expression): number {
  const measureDepth = (node: Expression, room: number): number => {
    if (room === 0) return 0;
    const depths = getSubexpressions(node).map((child) => measureDepth(child, room - 1));
    return 1 + depths.reduce((deepest, depth) => Math.max(deepest, depth), 0);
  };
  return expression.kind === 'Name' ? 1 : Math.ceil(measureDepth(expression, LIMITS.nesting) / 8);
}
