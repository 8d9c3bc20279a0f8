import { type DraftFix, finding } from '../../core/diagnostics/diagnostic';
import { getOwn } from '../../core/json';
import { quote, quoteAll } from '../../core/text/wording';
import type { AlpObject } from '../model';
import type { ObjectType } from '../schema/types';
import { toLowercaseName } from '../syntax/characters';
import { isBlockKey } from '../syntax/keys';
import { nameSpan, propertyOf } from '../syntax/tree';
import type { Build } from './context';
import { exampleValue } from './example-values';
import { isId } from './identity';

const requiredFields = new WeakMap<ObjectType, string[]>();

function requiredOf(definition: ObjectType): string[] {
  let names = requiredFields.get(definition);
  if (!names) {
    names = [...definition.fields].filter(([, field]) => field.required).map(([name]) => name);
    requiredFields.set(definition, names);
  }
  return names;
}

/** One finding for a missing id, and one for all the other required fields. */
export function checkRequired(build: Build, object: AlpObject, definition: ObjectType): void {
  const { idRule, needsOneOf } = definition;
  if (
    (idRule === 'required' || (idRule === 'optional-when-nested' && !object.parent)) &&
    isMissing(build, object, 'id')
  ) {
    const fromName = typeof object.data.name === 'string' ? toLowercaseName(object.data.name, '-') : '';
    const id = isId(fromName) ? fromName : `my-${toLowercaseName(definition.name, '-')}`;
    const message = `Expected an \`id\` for this ${quote(`@${definition.name}`)}, found none. Add a line such as ${quote(`id: ${id}`)}.`;
    build.findings.push(
      finding(
        'missing-id',
        nameSpan(object.node),
        message,
        addFields(build, object, 'Add an id', [['id', id]]),
      ),
    );
  }

  const missing = requiredOf(definition).filter((name) => isMissing(build, object, name));
  const choice = needsOneOf?.every((name) => isMissing(build, object, name)) ? needsOneOf : [];
  if (missing.length + choice.length === 0) return;
  const named =
    missing.length > 12
      ? `${missing.slice(0, 12).map(quote).join(', ')} and ${missing.length - 12} more`
      : quoteAll(missing, 'and');
  const wanted = [named, quoteAll(choice, 'or')].filter(Boolean).join(', and ');
  const toAdd = [...missing, ...choice.slice(0, 1)].slice(0, 32);
  const [them, are] = toAdd.length === 1 ? ['it', 'is'] : ['them', 'are'];
  build.findings.push(
    finding(
      definition.origin === 'custom' ? 'missing-custom-field' : 'missing-fields',
      nameSpan(object.node),
      `Expected this ${quote(`@${definition.name}`)} to have ${wanted}, which ${are} required and not set. Add ${them} under the marker.`,
      addFields(
        build,
        object,
        `Add ${quoteAll(toAdd, 'and')}`,
        toAdd.map((name) => [name, exampleValue(name, definition.fields.get(name)?.type)]),
      ),
    ),
  );
}

function isMissing(build: Build, object: AlpObject, name: string): boolean {
  if ((getOwn(object.data, name) ?? null) !== null) return false;
  // A line that an error made unreadable may well have set it.
  return !build.skippedIn(object.node).some(({ text }) => text.toLowerCase().includes(`${name}:`));
}

/** Sets the fields: in place where the key stands empty, otherwise on new lines after the id or the marker. */
function addFields(
  build: Build,
  object: AlpObject,
  title: string,
  fields: [name: string, value: string][],
): DraftFix | undefined {
  const { node } = object;
  const { source } = build.setting.tree;
  if (source.charAt(node.start) !== '@' || !fields.every(([name]) => isBlockKey(name))) return undefined;
  const edits: DraftFix['edits'] = [];
  const margin =
    object.parent || object.generated ? node.start - source.lastIndexOf('\n', node.start) - 1 : 0;
  const lineBreak = `\n${' '.repeat(Math.min(margin, 256) + 2)}`;
  let lines = '';
  for (const [name, value] of fields) {
    const empty = propertyOf(node, name);
    const line = `${name}:${value.startsWith('\n') ? '' : ' '}${value}`.replaceAll('\n', lineBreak);
    if (empty) edits.push({ start: empty.start, end: empty.end, text: line });
    else lines += lineBreak + line;
  }
  const lineEnd = /[\r\n]|$/g;
  lineEnd.lastIndex = propertyOf(node, 'id')?.end ?? node.start;
  const offset = lineEnd.exec(source)?.index ?? source.length;
  if (lines !== '') edits.push({ start: offset, end: offset, text: lines });
  return { title, safe: false, edits };
}
