import { type Code, type Json, quote, type Span, truncate } from '../../core';
import { DIRECTIVES, type DirectiveType } from '../schema/directives';
import { describeType } from '../schema/property-types';
import { type Directive, nameSpan } from '../syntax/tree';
import { ALP_MAJOR, ALP_VERSION, SEMVER } from '../syntax/version';
import { enterField, type Slot } from './context';
import { readValue } from './values';

const BAD_VALUE_CODES: readonly Code[] = ['wrong-type', 'invalid-enum', 'inexact-number'];

/** The JSON field in which a directive is stored: `fail_strategy` for `!fail-strategy`. */
export function settingField(directive: Directive): string {
  return directive.name.replaceAll('-', '_');
}

export function isCondition({ name, value }: Directive): boolean {
  return (name === 'if' || name === 'assert') && value?.expressions?.[0]?.kind === 'Expression';
}

/** Checks a directive's place and value, and gives the value of a setting that is in effect. */
export function readDirective(slot: Slot, directive: Directive): Json | undefined {
  const known = DIRECTIVES.get(directive.name);
  if (!known || directive.value?.kind === 'Invalid') return undefined;
  const name = quote(`!${directive.name}`);
  const report = (code: Code, at: Span, message: string): undefined =>
    void slot.build.report(code, at, message);

  if (known.place === (directive.inBlock ? 'file' : 'block')) {
    const [wanted, found, advice] = directive.inBlock
      ? ['at the left margin', 'inside a block', 'Move it to the top of the file.']
      : ['inside a block', 'at the left margin', 'Indent it under the block that it is for.'];
    const message = `Expected ${name} ${wanted}, found it ${found}, where it has no effect. ${advice}`;
    return report('misplaced-directive', nameSpan(directive), message);
  }
  if (directive.name === 'deprecated') {
    const note = directive.value?.kind !== 'Null' && directive.value?.value.replace(/\s+/g, ' ').trim();
    const fact = `${directive.inBlock ? 'This block' : 'This'} is deprecated`;
    if (note) return report('deprecated', directive, `${fact}: ${truncate(note, 500)}`);
    const message = `${fact}, with no note. Say after ${name} what to use instead.`;
    return report('missing-deprecation-note', directive, message);
  }
  const node = directive.value;
  if (!node || (node.kind === 'Null' && known.type.kind !== 'Expression')) {
    if (!node && known.type.kind === 'Boolean') return true;
    const message = `Expected a value (${describeType(known.type)}) after ${name}, found none. ${known.doc}`;
    return report('invalid-directive-value', node ?? directive, message);
  }
  if (directive.name === 'alp-version') {
    const major = SEMVER.exec(node.value)?.[1];
    if (major === undefined) {
      const message = `Expected a version such as \`${ALP_VERSION}\` after ${name}, found ${quote(node.value)}. Write three numbers with dots between.`;
      return report('invalid-directive-value', node, message);
    }
    if (Number(major) <= ALP_MAJOR) return undefined;
    const message = `Expected a version up to ${ALP_MAJOR}, found ${quote(node.value)}. The file is read as version ${ALP_MAJOR}, and may hold things that are unknown here.`;
    return report('newer-version', node, message);
  }
  return known.setting ? readSetting(slot, directive, known) : undefined;
}

function readSetting(slot: Slot, directive: Directive, known: DirectiveType): Json {
  const { findings } = slot.build;
  const before = findings.length;
  enterField(slot, `!${directive.name}`);
  const value = readValue(slot, directive.value, known.type);
  for (const fault of findings.slice(before)) {
    if (BAD_VALUE_CODES.includes(fault.code)) fault.code = 'invalid-directive-value';
  }
  if (known.type.kind === 'Number' && typeof value === 'number' && (value < 0 || !Number.isInteger(value))) {
    const message = `Expected a whole number, not below 0, for ${quote(slot.key)}, found \`${value}\`. It counts rounds of work.`;
    slot.build.report('invalid-directive-value', directive.value ?? directive, message);
  }
  return value;
}
