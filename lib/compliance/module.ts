import type { Files } from '../core';
import type { Outcome } from './protocol';

/** The default export of a parser module. It returns the objects, or a promise of them, or throws. */
export type ParserModule = (files: Files) => unknown;

/** Calls a parser module, and gives what a parser that is run as a command would have printed. */
export async function callModule(parse: ParserModule, files: Files): Promise<Outcome> {
  let objects: unknown;
  try {
    objects = await parse(files);
  } catch (error) {
    return { exitCode: 1, stdout: '', stderr: `${describeThrown(error)}\n` };
  }
  try {
    return { exitCode: 0, stdout: `${JSON.stringify(objects) ?? ''}\n`, stderr: '' };
  } catch (error) {
    return { exitCode: 0, stdout: '', stderr: `The result is not JSON. ${describeThrown(error)}\n` };
  }
}

/** An error's name and message. Any other object that was thrown, such as `{ category, line }`, is given as JSON. */
export function describeThrown(error: unknown): string {
  if (typeof error !== 'object' || error === null) return String(error);
  const { name, message } = error as Partial<Error>;
  if (typeof name === 'string') return [name, message].filter(Boolean).join(': ');
  try {
    return JSON.stringify(error);
  } catch {
    return String(message ?? '');
  }
}
