import { nearest, quote, type Span } from '../../core';
import { Failure } from './failure';
import { FUNCTIONS, formatSignature, METHODS, NAMESPACES } from './library';

/** What JavaScript and Python call our functions. */
const FOREIGN_NAMES = new Map([
  ['includes', 'contains'],
  ['len', 'length'],
  ['lower', 'toLower'],
  ['replaceAll', 'replace'],
  ['strip', 'trim'],
  ['toLowerCase', 'toLower'],
  ['toUpperCase', 'toUpper'],
  ['upper', 'toUpper'],
]);

export function unknownName(name: string, known: readonly string[], at: Span): Failure {
  const entry =
    FUNCTIONS.get(name) ?? [...FUNCTIONS.values()].find((each) => each.name.startsWith(`${name}.`));
  const meant = nearest(name, [...known, ...NAMESPACES, 'true', 'false', 'null']);
  const advice = entry
    ? `Call a function, as in ${quote(formatSignature(entry))}.`
    : meant
      ? `Did you mean ${quote(meant)}?`
      : /^[A-Z][A-Z\d_]+$/.test(name)
        ? `For an environment variable, write ${quote(`env.${name}`)}.`
        : 'If it is text, put it in quotes.';
  return new Failure('unknown-name', `Unknown name ${quote(name)}. ${advice}`, at);
}

/** `name` is the function's name as typed, including any namespace. */
export function unknownFunction(name: string, isMethod: boolean, at: Span): Failure {
  const typed = name.replace(/.*\./, '');
  const short = FOREIGN_NAMES.get(typed) ?? nearest(typed, METHODS);
  const meant = isMethod ? short : (METHODS.get(short ?? '')?.name ?? nearest(name, FUNCTIONS));
  const advice = meant ? ` Did you mean ${quote(meant)}?` : '';
  return new Failure('unknown-name', `Unknown function ${quote(name)}.${advice}`, at);
}
