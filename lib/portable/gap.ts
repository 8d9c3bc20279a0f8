import type { Model } from '../alp/model';
import type { Code, Span, SpanFix } from '../core';

export type PortableCode = Extract<Code, `portable-${string}`>;

/** A place where the official parser rejects a file, or reads it otherwise than the specification does. */
export interface Gap extends Span {
  code: PortableCode;
  /** A sentence that says what happens there. */
  problem: string;
  /** Finds the portable form. It may be costly, so it is called only for a gap that is shown. */
  remedy?: Remedy;
}

/** Gives a fix, whose title is also the advice; or advice alone; or nothing, if there is no portable form. */
export type Remedy = (model: Model) => SpanFix | string | undefined;

export function gap(code: PortableCode, { start, end }: Span, problem: string, remedy?: Remedy): Gap {
  return { code, start, end, problem, remedy };
}
