import { languageService } from '../../language-service';
import { aboutDocument, type Context } from './context';
import { toTextEdits } from './edits';

export function serveFormatting(context: Context): void {
  // A file with a syntax error is left alone without a word: its diagnostics say why, and editors format at each save.
  context.connection.onDocumentFormatting(
    aboutDocument(
      context,
      ({ tree, snapshot, file }) =>
        toTextEdits(context, tree, languageService.format(snapshot, file).edits).get(file) ?? [],
    ),
  );
}
