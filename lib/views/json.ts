import { getAnySyntax, type Snapshot } from '../analysis';
import { type AstJsonQuery, astJsonRows, astJsonText } from './ast/json';
import { type ObjectsQuery, objectRows, objectsText } from './object-rows';

/** The syntax tree and the objects as JSON: a screen of rows, or the whole text to copy. */
export const JSON_VIEWS = {
  astJsonRows(snapshot: Snapshot, file: string, query: AstJsonQuery) {
    const syntax = getAnySyntax(snapshot, file);
    return syntax && astJsonRows(file, syntax.tree, syntax.lines, query);
  },
  astJsonText(snapshot: Snapshot, file: string): string {
    const syntax = getAnySyntax(snapshot, file);
    if (!syntax) throw new Error(`${file} has no syntax tree.`);
    return astJsonText(syntax.tree);
  },
  objectRows: ({ analysis }: Snapshot, query: ObjectsQuery) => objectRows(analysis.model, query),
  objectsText: ({ analysis }: Snapshot, file: string | undefined) => objectsText(analysis.model, file),
};
