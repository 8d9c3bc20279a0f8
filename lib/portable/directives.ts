import type { SourceFile } from '../alp/model';
import { DIRECTIVES } from '../alp/schema/directives';
import { type Directive, nameSpan, type Scalar } from '../alp/syntax/tree';
import { quote } from '../core';
import { isTruthy, type OfficialScope, predictExpression } from './expressions';
import { type Gap, gap, type Remedy } from './gap';
import { findCommentAfter, moveCommentFix, rewriteFix } from './lines';
import { respellFix } from './value-fixes';

/** The directives that the official parser knows. Inside a block, it reads any other as a field. */
export const OFFICIAL_DIRECTIVES: ReadonlySet<string> = new Set([
  'alp-version',
  'import',
  'if',
  'assert',
  'deprecated',
]);

/** What an `!if` comes to in the official parser. */
export type Condition = 'true' | 'false' | 'unknown';

/** Reports a directive that is not read as a field. For an `!if`, gives what it comes to. */
export function checkDirective(
  file: SourceFile,
  directive: Directive,
  scope: OfficialScope,
  rejected: Gap[],
): Condition | undefined {
  const { name, value } = directive;
  const shown = quote(`!${name}`);
  const reject = (problem: string, remedy?: Remedy): undefined =>
    void rejected.push(gap('portable-directive', nameSpan(directive), problem, remedy));
  if (!OFFICIAL_DIRECTIVES.has(name)) {
    const advice =
      DIRECTIVES.get(name)?.place === 'file' ? undefined : 'Put it inside each block that it is for.';
    return reject(`The official parser rejects ${shown} at the left margin.`, () => advice);
  }
  if (!value) return reject(`The official parser rejects ${shown} without a value.`, () => 'Give it one.');
  if (value.kind === 'Multiline') {
    const at = { start: value.start, end: value.start + 1 };
    rejected.push(
      gap('portable-multiline-text', at, 'The official parser rejects text under `|`.', () =>
        respellFix(file, value, 'field'),
      ),
    );
    return undefined;
  }
  if (name !== 'if' && name !== 'assert') return undefined;

  const condition = predictCondition(value, scope);
  const spelling = findSpellingFault(file, value);
  if (name === 'if' && spelling && condition === 'true') {
    rejected.push({ ...spelling, problem: `${spelling.problem} The \`!if\` then counts as false.` });
  } else if (name === 'assert' && condition !== 'true') {
    const outcome = condition === 'false' ? 'finds this `!assert` false' : 'may find this `!assert` false';
    const problem = `The official parser ${outcome}, and rejects the file. It knows only the earlier fields of the same block, all as text.`;
    rejected.push(gap('portable-assertion', value, problem));
  } else if (name === 'assert' && spelling) {
    const code = spelling.code === 'portable-quoting' ? 'portable-assertion' : 'portable-comment';
    rejected.push({ ...spelling, code, problem: `${spelling.problem} The \`!assert\` then fails.` });
  }
  return name === 'if' ? condition : undefined;
}

function predictCondition(operand: Scalar, scope: OfficialScope): Condition {
  const [embedded] = operand.expressions ?? [];
  // It takes the first and last quote of `"a" == "b"` for a pair.
  const losesQuotes = operand.kind !== 'String' && /^(["']).*\1$/.test(operand.text);
  const outcome = embedded && !losesQuotes ? predictExpression(operand, embedded, scope) : 'unknown';
  if (outcome === 'unknown') return outcome;
  return outcome !== 'fails' && isTruthy(outcome.value) ? 'true' : 'false';
}

/** Finds what keeps the official parser from seeing the expression as it is meant. */
function findSpellingFault(file: SourceFile, operand: Scalar): Gap | undefined {
  const comment = findCommentAfter(file.tree.source, operand.end);
  if (comment) {
    const problem = 'The official parser reads this comment as part of the expression.';
    return gap('portable-comment-in-value', comment, problem, () => moveCommentFix(file.tree, operand.end));
  }
  if (!operand.text.includes('\\')) return undefined;
  return gap('portable-quoting', operand, 'The official parser decodes no escapes.', () =>
    respellFix(file, operand, 'field'),
  );
}

/** Finds the gap of a setting in a block, such as `!timeout 4h`, that is not written as `!name: value`. */
export function checkSettingForm({ tree }: SourceFile, directive: Directive): Gap | undefined {
  const { name, value } = directive;
  const at = nameSpan(directive);
  const hasColon = tree.source.charAt(at.end) === ':';
  if (hasColon && value) return undefined;
  const text = `!${name}: ${value?.text ?? 'true'}`;
  const isWritable = value ? value.kind !== 'Multiline' : DIRECTIVES.get(name)?.type.kind === 'Boolean';
  const remedy: Remedy = () =>
    isWritable ? rewriteFix(`Write ${quote(text)}`, tree, directive, text) : undefined;
  return hasColon
    ? gap(
        'portable-null',
        at,
        'The official parser reads a directive with nothing after it as empty text.',
        remedy,
      )
    : gap(
        'portable-directive',
        at,
        `The official parser rejects ${quote(`!${name}`)} without a colon and a value.`,
        remedy,
      );
}
