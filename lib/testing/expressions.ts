import { evaluate } from '../alp/alpel/evaluate';
import { parseExpression } from '../alp/alpel/parse';
import { Host } from '../alp/alpel/values';
import { getOwn } from '../core/json';

export class FakeObject extends Host {
  constructor(members) {
    super();
    this.members = members;
  }

  member(name) {
    return getOwn(this.members, name) ?? null;
  }

  toJson() {
    return this.members;
  }

  toText() {
    return this.members.id;
  }
}

/** Parses and evaluates an expression. An error comes with `at`, the text that it underlines. */
export function run(text, names = {}, options = {}) {
  const parsed = parseExpression(text, (index) => index);
  const scope = { lookup: (name) => getOwn(names, name), names: () => Object.keys(names), ...options };
  const { value, fault } = parsed.fault ? parsed : evaluate(parsed.expression, scope);
  return fault
    ? { reason: fault.reason, at: text.slice(fault.start, fault.end), message: fault.message }
    : { value };
}
