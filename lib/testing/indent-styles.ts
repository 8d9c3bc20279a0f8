import { parse } from '../alp/syntax/parse';
import { getChildNodes } from '../alp/syntax/walk';

const spaces = (width) => ' '.repeat(width);
const scaled = (step) => (width) => spaces(Math.floor(width / 2) * step + (width % 2));
const tabbed = (size) => (width) => '\t'.repeat(Math.floor(width / size)) + spaces(width % size);
const alternating =
  (unit, ...styles) =>
  (width, place) =>
    styles[((place[unit] * 7) >> 2) % styles.length](width);

/** Each style maps a line's correct indent width, and its `line` and `block` numbers, to its indentation. */
export const INDENT_STYLES = {
  tabs: tabbed(2),
  'a tab for four spaces': tabbed(4),
  'a tab for eight spaces': tabbed(8),
  'four spaces': scaled(4),
  'three spaces': scaled(3),
  'one space': scaled(1),
  'tabs among two spaces': alternating('line', tabbed(2), spaces),
  'tabs among four spaces': alternating('line', tabbed(2), scaled(4)),
  'a tab for four spaces on some lines': alternating('line', tabbed(4), spaces),
  'a style for each block': alternating('block', tabbed(2), tabbed(4), scaled(4), spaces, scaled(3)),
};

/** What becomes of a line of multi-line text, given its width, the width of its margin, and the style. */
export const TEXT_STYLES = {
  'indented again': (width, _, indent) => indent(width),
  'moved with its key': (width, margin, indent) => indent(margin) + spaces(width - margin),
  'left alone': (width) => spaces(width),
};

/** A valid file in another style. With `aligned`, the keys of a list item go on lining up under the first. */
export function reindent(source, style, textStyle, aligned = false) {
  const getColumn = (node) => node.start - source.lastIndexOf('\n', node.start - 1) - 1;
  const texts = [];
  const items = [];
  (function visit(node) {
    if (node.value?.kind === 'Multiline') texts.push({ ...node.value, margin: getColumn(node) + 2 });
    if (node.kind === 'ListItem' && node.value?.kind === 'Map' && node.value.start === node.start + 2)
      items.push({ ...node, column: getColumn(node) });
    for (const child of getChildNodes(node)) visit(child);
  })(parse(source).tree);

  const place = { line: 0, block: 0 };
  return source.replace(/^ *(?=[^\r\n])/gm, ({ length }, offset) => {
    place.line++;
    if (source[offset] === '@') place.block++;
    const holds = ({ start, end }) => start < offset && offset < end;
    const dashes = aligned ? items.filter(holds) : [];
    const indent = (width) => {
      const inside = dashes.filter(({ column }) => column < width).length * 2;
      return style(width - inside, place) + spaces(inside);
    };
    const text = texts.find(holds);
    return text && length >= text.margin ? textStyle(length, text.margin, indent) : indent(length);
  });
}
