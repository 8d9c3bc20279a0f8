/**
 * Lists the candidates that match typed text, ignoring case. Exact matches come first, then prefixes, substrings and
 * subsequences. Equal matches keep their order.
 */
export function bestMatches<Candidate>(
  typed: string,
  candidates: Iterable<Candidate>,
  getTexts: (candidate: Candidate) => readonly string[],
): Candidate[] {
  const wanted = typed.toLowerCase();
  const ranks: Candidate[][] = [[], [], [], []];
  for (const candidate of candidates) {
    const ofTexts = getTexts(candidate).map((text) => rankMatch(wanted, text.toLowerCase()));
    ranks[Math.min(...ofTexts)]?.push(candidate);
  }
  return ranks.flat();
}

function rankMatch(wanted: string, text: string): number {
  if (wanted === '' || text === wanted) return 0;
  const at = text.indexOf(wanted);
  if (at !== -1) return at === 0 ? 1 : 2;
  let from = 0;
  for (const letter of wanted) {
    from = text.indexOf(letter, from) + 1;
    if (from === 0) return Infinity;
  }
  return 3;
}
