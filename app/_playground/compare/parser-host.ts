// Runs in a live parser's worker. app/_build/live-parsers.ts bundles it with the parser's module.

import { callModule, type Outcome, type ParserModule } from '../../../lib/compliance';
import { applyEdits, type Edit, type Files, inMebibytes, LIMITS, type Span } from '../../../lib/core';

/** Answers each message, which lists the changes to the files, with the parser's outcome. */
export function serveParser(parse: unknown): void {
  if (typeof parse !== 'function') throw new Error('Its default export is not a function.');
  let files: Files = {};
  addEventListener('message', async ({ data }: MessageEvent<Edit<Span>[]>) => {
    files = applyEdits(files, data);
    // The parser gets a copy, which it may change.
    postMessage(capOutput(await callModule(parse as ParserModule, { ...files })));
  });
  // A module may await at its top level, and a message that arrives meanwhile is lost. So the page waits for this one.
  postMessage('ready');
}

function capOutput(outcome: Outcome): Outcome {
  if (outcome.stdout.length + outcome.stderr.length <= LIMITS.fileSize) return outcome;
  const ended = { by: 'output-cap', detail: inMebibytes(LIMITS.fileSize) } as const;
  return { exitCode: null, stdout: '', stderr: '', ended };
}
