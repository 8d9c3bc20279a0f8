import { HIGHLIGHTERS } from '../highlight/highlighters';

/** For each line, the text and kind of each token. */
export function listTokenPieces(notation, text) {
  let state = '';
  return text.split('\n').map((line) => {
    const { tokens, state: next } = HIGHLIGHTERS[notation](line, state);
    state = next;
    return tokens.map(({ start, kind }, index) => ({
      kind,
      piece: line.slice(start, tokens[index + 1]?.start),
    }));
  });
}

/** Writes each coloured token as ‹kind text›. */
export function painted(notation, text) {
  const paint = ({ kind, piece }) =>
    kind === 'text' || kind === 'punctuation' ? piece : `‹${kind} ${piece}›`;
  return listTokenPieces(notation, text)
    .map((pieces) => pieces.map(paint).join(''))
    .join('\n');
}
