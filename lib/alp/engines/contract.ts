import { getOwn, type JsonObject, type Location, quote } from '../../core';
import { evaluate } from '../alpel/evaluate';
import { parseExpression } from '../alpel/parse';
import { isTruthy, type Scope } from '../alpel/values';
import type { AlpObject, Model } from '../model';
import { listTextItems, type TextItem } from './fields';
import { getValueLocation } from './places';
import { matchesWildcard } from './wildcard';

export interface ContractQuestion {
  operation: string;
  /** The values of the names that `requires` uses. */
  facts?: JsonObject | undefined;
  now?: string | undefined;
}

export interface ContractDecision {
  passes: boolean;
  /** `pass`, or the contract's `on_violation`. Only `deny` stops the operation. */
  outcome: 'pass' | 'deny' | 'warn' | 'log';
  /** One sentence. */
  reason: string;
  /** The entry or list that decided, or else the contract itself. */
  place: Location;
  requirements: Requirement[];
}

export interface Requirement {
  text: string;
  holds: boolean;
  /** Why the requirement could not be evaluated. It then does not hold. */
  fault: string | undefined;
  place: Location;
}

/** The specification's shorthand `auth.token valid`. */
const NAME_AND_WORD = /^([A-Za-z_][\w.]*) +([\w.-]+)$/;

export function checkContract(
  model: Model,
  contract: AlpObject,
  question: ContractQuestion,
): ContractDecision {
  const { data } = contract;
  const { operation, now } = question;
  const facts: JsonObject = { ...question.facts, operation };
  const scope: Scope = {
    lookup: (name) => getOwn(facts, name),
    names: () => Object.keys(facts),
    now,
    modules: {},
  };
  const requirements = listTextItems(data.requires).map(({ text, index }) => ({
    text,
    ...test(text, scope),
    place: getValueLocation(model, contract, 'requires', index),
  }));

  const onViolation =
    data.on_violation === 'warn' || data.on_violation === 'log' ? data.on_violation : 'deny';
  const decision = (passes: boolean, reason: string, ...path: (string | number)[]): ContractDecision => ({
    passes,
    outcome: passes ? 'pass' : onViolation,
    reason,
    place: getValueLocation(model, contract, ...path),
    requirements,
  });
  const byEntry = (passes: boolean, field: string, { text, index }: TextItem): ContractDecision =>
    decision(passes, `${quote(operation)} matches ${quote(text)} in \`${field}\`.`, field, index);
  const matches = ({ text }: TextItem): boolean => matchesWildcard(text, operation);

  const unmet = requirements.find(({ holds }) => !holds);
  if (unmet)
    return { ...decision(false, `The requirement ${quote(unmet.text)} does not hold.`), place: unmet.place };
  const denial = listTextItems(data.denies).find(matches);
  if (denial) return byEntry(false, 'denies', denial);
  const allows = listTextItems(data.allows);
  const permission = allows.find(matches);
  if (permission) return byEntry(true, 'allows', permission);
  return allows.length > 0
    ? decision(false, `${quote(operation)} matches nothing in \`allows\`.`, 'allows')
    : decision(true, `Nothing denies ${quote(operation)}, and \`allows\` is empty.`);
}

function test(text: string, scope: Scope): Pick<Requirement, 'holds' | 'fault'> {
  const [, name, word = ''] = NAME_AND_WORD.exec(text) ?? [];
  const isLiteral = /^(?:true|false|-?\d+(?:\.\d+)?)$/.test(word);
  const source = name === undefined ? text : `${name} == ${isLiteral ? word : `'${word}'`}`;
  const { expression, fault } = parseExpression(source, (index) => index);
  const result = expression ? evaluate(expression, scope) : { fault };
  return result.fault
    ? { holds: false, fault: result.fault.message }
    : { holds: isTruthy(result.value), fault: undefined };
}
