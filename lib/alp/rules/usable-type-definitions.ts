import { cached, changeFix, didYouMean, finding, isJsonObject, nearest, quote, quoteAll } from '../../core';
import type { AlpObject, Project, Report, Rule } from '../model';
import { locate, relatedValue } from '../objects/locate';
import { isFreeTypeName } from '../project/custom-types';
import { getObjectsByType } from '../project/queries';
import { PROPERTY_TYPES, parsePropertyType } from '../schema/property-types';
import { isLowercaseName } from '../syntax/characters';
import { quoteUnlessWord } from '../syntax/reserved';

/** A `@type` names a new block type, and gives each property a name and a known type. Plugin System, sections 2 and 5. */
export const usableTypeDefinitions: Rule = (model, report) => {
  const declared = new Map<Project, Map<string, AlpObject>>();
  for (const object of getObjectsByType(model, 'type')) {
    const names = cached(declared, object.project, () => new Map());
    checkName(object, names, report);
    checkProperties(object, report);
  }
};

function checkName(object: AlpObject, declared: Map<string, AlpObject>, report: Report): void {
  const name = object.data.type_name;
  if (typeof name !== 'string') return;
  const at = locate(object, 'type_name');
  const first = declared.get(name);
  if (!isFreeTypeName(name)) {
    const message = isLowercaseName(name)
      ? `Expected the name of a new type, found ${quote(name)}, which is built in. Choose another name.`
      : `Expected a lowercase type name that starts with a letter, found ${quote(name)}. Write it as it will follow \`@\`, as in \`user-story\`.`;
    report(object, finding('invalid-type-definition', at, message));
  } else if (!first) declared.set(name, object);
  else if (first.id !== object.id) {
    const message = `Expected one definition of ${quote(`@${name}`)}, found a second, which is not used. Remove it, or choose another name.`;
    const related = [relatedValue(first, ['type_name'], 'it is first defined here')];
    report(object, { ...finding('invalid-type-definition', at, message), related });
  }
}

function checkProperties(object: AlpObject, report: Report): void {
  const { properties } = object.data;
  for (const [index, property] of (Array.isArray(properties) ? properties : []).entries()) {
    if (!isJsonObject(property)) continue;
    const reportProblem = (key: string, message: string, meant?: string): void => {
      const at = locate(object, 'properties', index, key);
      const fix = meant ? changeFix(at, meant, quoteUnlessWord(meant)) : undefined;
      report(object, finding('invalid-type-definition', at, message, fix));
    };
    const { name = null, type = null } = property;
    if (name === null)
      reportProblem(
        'name',
        'Expected a `name` for this property, found none. Add the key that blocks of the type will write.',
      );
    if (typeof type !== 'string' || parsePropertyType(type)) continue;
    const meant = nearest(type, PROPERTY_TYPES);
    const advice = didYouMean(meant, `Use ${quoteAll([...PROPERTY_TYPES.keys(), 'Enum[a, b]'], 'or')}.`);
    reportProblem('type', `Expected a property type, found ${quote(type)}. ${advice}`, meant);
  }
}
