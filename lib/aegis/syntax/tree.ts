import type { Span } from '../../core';

// The syntax of a Markdown file with YAML front matter, as plain data. Offsets are into the file's true text.

export interface MarkdownFile extends Span {
  kind: 'Markdown';
  frontMatter: FrontMatter | undefined;
  /** All that follows the front matter. */
  body: Span;
  children: (Section | Item)[];
}

export interface FrontMatter extends Span {
  kind: 'FrontMatter';
  /** The YAML between the two `---` lines. */
  inner: Span;
  /** Undefined when the YAML is broken, or is no map. */
  fields: Field[] | undefined;
}

export interface Field extends Span {
  kind: 'Field';
  key: string;
  keySpan: Span;
  value: YamlNode;
}

interface YamlBase extends Span {
  /** Set on a node that was copied by an alias. Its span is that of the alias. */
  isAlias?: true;
}

export interface YamlScalar extends YamlBase {
  kind: 'Scalar';
  /** Always the text as typed, so `001` and dates stay as they are. Null for nothing, `~` and `null`. */
  value: string | null;
}

export interface YamlList extends YamlBase {
  kind: 'List';
  items: YamlNode[];
}

export interface YamlMap extends YamlBase {
  kind: 'Map';
  fields: Field[];
}

export type YamlNode = YamlScalar | YamlList | YamlMap;

/** A heading, and all up to the next one of its level or above. */
export interface Section extends Span {
  kind: 'Section';
  level: number;
  title: string;
  titleSpan: Span;
  /** Where the heading's line ends. */
  contentStart: number;
  children: (Section | Item)[];
}

/** An item of a bulleted or numbered list. */
export interface Item extends Span {
  kind: 'Item';
  text: string;
  /** How many items it is nested in. */
  depth: number;
  /** Undefined for an item with no checkbox. */
  checked: boolean | undefined;
}

export type MarkdownNode = MarkdownFile | FrontMatter | Field | YamlNode | Section | Item;

/** In source order. */
export function getMarkdownChildren(node: MarkdownNode): readonly MarkdownNode[] {
  switch (node.kind) {
    case 'Markdown':
      return node.frontMatter
        ? [node.frontMatter, ...node.children].sort((a, b) => a.start - b.start)
        : node.children;
    case 'FrontMatter':
    case 'Map':
      return node.fields ?? [];
    case 'Field':
      return [node.value];
    case 'List':
      return node.items;
    case 'Section':
      return node.children;
    default:
      return [];
  }
}

/** Lists the sections at every depth, in source order. */
export function sectionsIn({ children }: MarkdownFile | Section): Section[] {
  return children.flatMap((child) => (child.kind === 'Section' ? [child, ...sectionsIn(child)] : []));
}

/** Lists the items at every depth, in source order. */
export function itemsIn({ children }: MarkdownFile | Section): Item[] {
  return children.flatMap((child) => (child.kind === 'Item' ? child : itemsIn(child)));
}
