import { finding, isJsonObject, type Json, quoteAll, type Span } from '../../core';
import { FEATURE_LIFECYCLE } from '../engines/lifecycle';
import type { AlpObject, Rule } from '../model';
import { locate } from '../objects/locate';
import { resolveReference } from '../objects/lookup';
import { getObjectsByType } from '../project/queries';
import { getTypedText } from './text-spans';

const PREVIOUS_STAGE = /^[ \t]*Previous stage: *(\w+)[ \t]*$/im;
const NEW_STAGE = /^([ \t]*New stage: *)(\w+)[ \t]*$/im;

/** Lifecycle, "State Transitions": each move that a `@lifecycle` or an `@event` records is one that a feature may make. */
export const legalStageMoves: Rule = (model, report) => {
  const check = (
    record: AlpObject,
    from: Json | undefined,
    to: Json | undefined,
    findSpan: () => Span,
  ): void => {
    if (typeof from !== 'string' || typeof to !== 'string' || from === to) return;
    const legal = FEATURE_LIFECYCLE.get(from);
    if (!legal || !FEATURE_LIFECYCLE.has(to) || legal.includes(to)) return;
    const advice = legal.length > 0 ? `expected ${quoteAll(legal, 'or')}` : 'start a new feature instead';
    const message = `A feature cannot move from \`${from}\` to \`${to}\`: ${advice}.`;
    report(record, finding('illegal-stage-move', findSpan(), message));
  };

  for (const record of getObjectsByType(model, 'lifecycle')) {
    // The specification gives the block no fields, so a move is recognised in the forms that a `@state` uses.
    const checkMove = (move: Json, ...path: (string | number)[]): void => {
      if (!isJsonObject(move)) return;
      check(record, move.from, move.to, () => locate(record, ...path, 'to'));
      check(record, move.previous, move.current, () => locate(record, ...path, 'current'));
    };
    checkMove(record.data);
    for (const [field, moves] of Object.entries(record.data))
      if (Array.isArray(moves)) for (const [index, move] of moves.entries()) checkMove(move, field, index);
  }

  for (const event of getObjectsByType(model, 'event')) {
    const { type, payload } = event.data;
    if (type !== 'state_change' || typeof payload !== 'string') continue;
    // A task's loop has stages of the same names, in another order.
    const subject = event.references.find(({ field }) => field === 'related_to');
    const target = subject && resolveReference(event, subject, undefined, model.ids);
    if (target && target.type !== 'feature') continue;
    check(event, PREVIOUS_STAGE.exec(payload)?.[1], NEW_STAGE.exec(payload)?.[2], () => {
      const value = locate(event, 'payload');
      const match = NEW_STAGE.exec(getTypedText(model, event, value));
      if (!match) return value;
      const [, label = '', stage = ''] = match;
      const start = value.start + match.index + label.length;
      return { start, end: start + stage.length };
    });
  }
};
