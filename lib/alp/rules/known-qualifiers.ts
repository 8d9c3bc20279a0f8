import { changeFix, finding, nearest, quote, quoteAll } from '../../core';
import type { Rule } from '../model';
import { createObjectFilter } from '../project/object-tables';
import { QUALIFIERS } from '../schema/qualifiers';

const findWithUnknownQualifier = createObjectFilter(({ references }) =>
  references.some(({ qualifier }) => qualifier !== undefined && !QUALIFIERS.has(qualifier)),
);

/** Dependency Graph, "Edge Types": what follows the `|` of a reference is one of the five types of edge. */
export const knownQualifiers: Rule = (model, report) => {
  for (const object of findWithUnknownQualifier(model)) {
    for (const { qualifier, node } of object.references) {
      if (qualifier === undefined || QUALIFIERS.has(qualifier)) continue;
      // A qualifier that came from a `${ }` is not in the text.
      const offset = node.text.lastIndexOf(qualifier);
      const isTyped = offset > node.text.indexOf('|') && !node.expressions;
      const at = isTyped ? { start: node.start + offset, end: node.start + offset + qualifier.length } : node;
      const meant = nearest(qualifier, QUALIFIERS);
      const message =
        `Expected ${quoteAll([...QUALIFIERS], 'or')} after \`|\`, found ${quote(qualifier)}.` +
        (meant ? ` Did you mean ${quote(meant)}?` : '');
      const fix = meant && isTyped ? changeFix(at, meant) : undefined;
      report(object, finding('invalid-qualifier', at, message, fix));
    }
  }
};
