import { IndentEvidence } from './indent-evidence';
import { INDENT, type IndentReading } from './indentation';
import { Parser } from './parser';
import { Reader } from './reader';

/** The tab widths to try besides `INDENT`, most likely first. */
const OTHER_TAB_WIDTHS = [4, 8, 3];

interface Trial extends IndentReading {
  irregularities: number;
  emptyKeys: number;
  /** The fix's edits, serialized for comparison. It is empty when no line is misindented. */
  fix: string;
}

/**
 * Parses a section with each tab width, and picks the width that fits its lines best. The result is certain when no
 * equally good width would indent the lines differently.
 */
export function inferReading(section: string): IndentReading {
  const usual = tryReading(section, INDENT);
  // The width of a tab matters only where tabs are compared with spaces.
  const isMixed = /^ *\t/m.test(section) && /^\t* /m.test(section);
  const others = isMixed ? OTHER_TAB_WIDTHS.map((width) => tryReading(section, width)) : [];
  // A correctly indented section is accepted, even if a wider tab would turn a comment into text.
  if (usual.fix === '') return { tabWidth: INDENT, isCertain: others.every(({ fix }) => fix === '') };
  const [best = usual, ...rest] = [usual, ...others].sort(
    (a, b) => a.irregularities - b.irregularities || a.emptyKeys - b.emptyKeys,
  );
  // Only a reading with no irregular line or empty key rules out the readings that have irregular lines.
  const rivals = rest.filter(
    ({ irregularities }) => irregularities === 0 || best.irregularities + best.emptyKeys > 0,
  );
  const isCertain = best.isCertain && rivals.every(({ fix }) => fix === best.fix);
  return { tabWidth: best.tabWidth, isCertain };
}

function tryReading(section: string, tabWidth: number): Trial {
  const evidence = new IndentEvidence();
  const reader = new Reader(section, section, () => ({ tabWidth, isCertain: true }), evidence);
  // The fast path is turned off, because it records no evidence.
  new Parser(reader).file(() => {});
  // The fix leaves a skipped line where it is, and so may give it another parent.
  const skipped = reader.trivia.filter(({ kind }) => kind === 'Skipped').length;
  return {
    tabWidth,
    isCertain: !evidence.isAmbiguous && skipped === 0,
    irregularities: evidence.irregularLines + skipped,
    emptyKeys: evidence.emptyKeys,
    fix: reader.indentation.edits.map(({ start, end, text }) => `${start} ${end} ${text.length}`).join(),
  };
}
