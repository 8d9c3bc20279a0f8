import { checkContract } from '../../alp/engines/contract';
import { listTextItems } from '../../alp/engines/fields';
import { toObjectLink } from '../../alp/engines/places';
import type { Snapshot } from '../../analysis';
import { isJsonObject, type JsonObject, tryParseJson } from '../../core';
import { type ChoiceQuery, chooseObject } from './choice';

export interface ContractQuery extends ChoiceQuery {
  operation: string;
  /** A JSON object, as typed. */
  facts: string;
}

const TERMS = ['from', 'to', 'requires', 'allows', 'denies'];
const MAX_ENTRIES = 50;

/** Whether an operation passes a contract. Undefined when the tree has none. */
export function tryContract({ analysis, settings }: Snapshot, query: ContractQuery) {
  const { model } = analysis;
  const found = chooseObject(model, 'contract', query);
  if (!found) return undefined;
  const { object, choice } = found;
  const readEntries = (field: string): string[] => listTextItems(object.data[field]).map(({ text }) => text);
  const hasRequirements = readEntries('requires').length > 0;
  // Facts left over from another contract must not stop one that reads none.
  const facts = hasRequirements ? readFacts(query.facts) : {};
  const operation = query.operation.trim();
  const decision =
    facts && operation !== ''
      ? checkContract(model, object, { operation, facts, now: settings.now })
      : undefined;
  const terms = TERMS.map((field) => ({ field, entries: readEntries(field).slice(0, MAX_ENTRIES) }));
  return {
    contracts: choice,
    contract: toObjectLink(model, object),
    terms: terms.filter(({ entries }) => entries.length > 0),
    hasRequirements,
    /** Why the facts cannot be read. There is then no decision. */
    factsError: facts ? undefined : 'Expected a JSON object, such as `{ "auth": { "token": "valid" } }`.',
    decision: decision && { ...decision, requirements: decision.requirements.slice(0, MAX_ENTRIES) },
  };
}

function readFacts(text: string): JsonObject | undefined {
  const facts = text.trim() === '' ? {} : tryParseJson(text);
  return isJsonObject(facts) ? facts : undefined;
}
