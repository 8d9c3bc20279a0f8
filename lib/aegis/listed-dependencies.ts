import type { Reference } from './model';
import { isPlaceholderText } from './placeholders';
import { type Item, type MarkdownFile, type Section, sectionsIn } from './syntax/tree';
import { blankStruckText } from './wording';

// A task's `## Dependencies` section is prose, which also names libraries, and tasks that wait for this one. So only a
// name that opens an item is taken, and the links keep it only if it stands for a task.

const HEADING = /^\P{L}*(?:task )?dependencies\P{L}*$/iu;
const NEEDS =
  '(?:(?:depends|relies) on|requires|needs|blocked by|waits for|after|prerequisites?|(?:required )?tasks?)';
const MARKS = String.raw`[\s*_\x60:\p{Extended_Pictographic}\uFE0F]*`;
export const LIST_MARKER = /^\s*(?:[-*+]|\d+[.)])\s+(?:\[[\sxX]\]\s)?/;
const OPENING = new RegExp(
  String.raw`${LIST_MARKER.source}${MARKS}(?:${NEEDS}(?![\p{L}\p{N}_-])${MARKS}(?:completion of\s${MARKS})?)?`,
  'iu',
);
/** A Markdown link, or one word that may hold the punctuation of an id or a path. */
const NAME =
  /\[[*`]{0,3}([^[\]*`\s:]{0,100})[^[\]]*\]\(([^()\s]+)\)|\[?((?:\.\.?\/)*\.?[\p{L}\p{N}](?:[\p{L}\p{N}_./-]*[\p{L}\p{N}])?)\]?/duy;
const SEPARATOR = /[*_`]*(?:\s\([^()]*\))?(?:,\s*(?:and\s+)?|\s+(?:and|&)\s+)[*_`]*/y;
const BRACKETS = /^[*_`]*\s\([^()]*\)/;
/** A label under which tasks are listed that this one does not wait for. */
const OTHER_LABEL =
  /^\P{L}*(?:blocks|blocking\P{L}*$|unblocks|enables|dependents?\b(?! on)|downstream|(?:required|needed) (?:by|for)|related|optional|see also)/iu;
const OTHER_REMARK =
  /(?:depends?|relies|blocked|waits?|builds?) (?:on|by|for) this\b|\((?:optional|related)\b/i;
const WITHDRAWN = String.raw`(?:no longer|not|never|(?:is|are|was|does|do)n['’]t)\s(?:(?:a|an|really|actually)\s)?(?:needed|required|necessary|relevant|applicable|appl(?:y|ies)|dependenc(?:y|ies)|prerequisites?|block(?:s|ers?|ing|ed by)?)\b|(?:unnecessary|unneeded|obsolete|dropped|removed|cancell?ed|superseded|replaced)(?=[\s*_]{0,9}(?:$|[.,;:)]|(?:by|in|on|since|as|because)\b|from (?:scope|the plan)))`;
const WITHDRAWN_LABEL = new RegExp(String.raw`^\P{L}*(?:${WITHDRAWN})`, 'iu');
/** A clause that takes a name back. The same words further on in a clause are about something else. */
const WITHDRAWAL = new RegExp(
  String.raw`(?:^|[,;:()–—]|\s-)[\s*_\x60]{0,9}(?:(?:but|it|this|which|is|are|was|were|has|have|been|now|does|do|dependency)\s){0,4}[*_]{0,2}(?:${WITHDRAWN})`,
  'iu',
);

/** Lists the names that open the items of a task's `## Dependencies` section. */
export function findListedDependencies(syntax: MarkdownFile, text: string): Reference[] {
  const sections = sectionsIn(syntax).filter(({ title }) => HEADING.test(title));
  // Only the main one is the task's own. Another belongs to a step, or to a record that was pasted below.
  const [main] = sections.sort((a, b) => a.level - b.level);
  return main ? listNeeds(main).flatMap((item) => readNames(item, text)) : [];
}

/** Lists the items that can name a dependency: those at the top, and those under a label such as "Requires:". */
function listNeeds({ children }: Section): Item[] {
  let isUnderLabel = false;
  return children.flatMap((child) => {
    if (child.kind === 'Section') return isOtherLabel(child.title) ? [] : listNeeds(child);
    if (child.depth === 0) isUnderLabel = /:[*_]*$/.test(child.text) && !isOtherLabel(child.text);
    return (child.depth === 0 || isUnderLabel) && !OTHER_REMARK.test(child.text) ? child : [];
  });
}

function isOtherLabel(text: string): boolean {
  return OTHER_LABEL.test(text) || WITHDRAWN_LABEL.test(text) || blankStruckText(text).trim() === '';
}

function readNames(item: Item, text: string): Reference[] {
  const line = blankStruckText(text.slice(item.start, item.end)).trimEnd();
  const names: Reference[] = [];
  let remark = '';
  NAME.lastIndex = OPENING.exec(line)?.[0].length ?? 0;
  for (let match = NAME.exec(line); match; match = NAME.exec(line)) {
    const [, label = '', address] = match;
    const [from = 0, to = 0] = match.indices?.[address ? (/\d/.test(label) ? 1 : 2) : 3] ?? [];
    const name = line.slice(from, to);
    // An ordinary word counts only as the whole item, since it may be a file's name by chance.
    const isName =
      /\p{L}/u.test(name) && (/\d|\.md$/.test(name) || (names.length === 0 && to === line.length));
    if (!isName || isPlaceholderText(name)) break;
    const span = { start: item.start + from, end: item.start + to };
    const { lastIndex: end } = NAME;
    SEPARATOR.lastIndex = end;
    const separator = SEPARATOR.exec(line)?.[0];
    const isWithdrawn = WITHDRAWAL.test(separator ?? BRACKETS.exec(line.slice(end))?.[0] ?? '');
    if (!isWithdrawn)
      names.push({ ...span, field: 'dependencies', text: name, isAlias: false, isInBody: true });
    remark = line.slice(end).replace(BRACKETS, '');
    if (separator === undefined) break;
    NAME.lastIndex = end + separator.length;
  }
  // A remark in brackets is about the name before it, and any other about the whole item.
  return WITHDRAWAL.test(remark) ? [] : names;
}
