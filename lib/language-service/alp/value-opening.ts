import { isAt, type Shape } from '../../alp/objects/shape';
import type { FileStyle } from '../../alp/syntax/style';

/** Builds the snippet between a completed key and the place where its value is typed. `inBraces` keeps it on one line. */
export function valueOpening(shape: Shape, style: FileStyle, inBraces: boolean): string {
  const { type } = shape;
  if (type?.kind === 'Ref') return ' -> $0';
  if (type?.kind === 'List' && type.single !== true) {
    const holdsMaps = (type.item?.kind === 'Map' && !type.item.orText) || isAt(shape, 'workspace.projects');
    const item = holdsMaps ? '{ $0 }' : type.item?.kind === 'Ref' ? '-> $0' : '$0';
    return inBraces || (style.inlineLists && !holdsMaps) ? ` [${item}]` : `\n  - ${item}`;
  }
  if (inBraces) return ' $0';
  return type?.kind === 'Template' ? '\n  _type: $0' : type?.kind === 'Map' ? '\n  $0' : ' $0';
}
