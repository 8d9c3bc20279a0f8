import type { Element, ElementContent, Properties } from 'hast';

/** Builds a node of an HTML tree. A string among the children is text, whatever it holds. */
export function element(
  tagName: string,
  properties: Properties,
  children: readonly (ElementContent | string)[],
): Element {
  return {
    type: 'element',
    tagName,
    properties,
    children: children.map((child) => (typeof child === 'string' ? { type: 'text', value: child } : child)),
  };
}
