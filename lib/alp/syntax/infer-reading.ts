import { IndentEvidence } from './indent-evidence';
import { INDENT, type IndentReading } from './indentation';
import { Parser } from './parser';
import { Reader } from './reader';

/** Besides one level, what a tab commonly stands for, likeliest first. */
const OTHER_TAB_WIDTHS = [4, 8, 3];

interface Trial extends IndentReading {
  faults: number;
  emptyKeys: number;
  /** The edits of the fix, in a form to compare; empty when no line is misplaced. */
  fix: string;
}

/**
 * Parses a section with each tab width, and takes the one that explains its lines best.
 * That reading is certain when no other that is as good would indent them differently.
 */
export function inferReading(section: string): IndentReading {
  const usual = tryReading(section, INDENT);
  // The width of a tab matters only where tabs are compared with spaces.
  const isMixed = /^ *\t/m.test(section) && /^\t* /m.test(section);
  const others = isMixed ? OTHER_TAB_WIDTHS.map((width) => tryReading(section, width)) : [];
  // A section that is rightly indented stays so, even where a wider tab would make text of a comment.
  if (usual.fix === '') return { tabWidth: INDENT, isCertain: others.every(({ fix }) => fix === '') };
  const [best = usual, ...rest] = [usual, ...others].sort(
    (a, b) => a.faults - b.faults || a.emptyKeys - b.emptyKeys,
  );
  // Only a reading that leaves nothing odd rules out the others.
  const rivals = rest.filter(({ faults }) => faults === 0 || best.faults + best.emptyKeys > 0);
  return {
    tabWidth: best.tabWidth,
    isCertain: best.isCertain && rivals.every(({ fix }) => fix === best.fix),
  };
}

function tryReading(section: string, tabWidth: number): Trial {
  const evidence = new IndentEvidence();
  const reader = new Reader(section, section, () => ({ tabWidth, isCertain: true }), evidence);
  // The shortcut for plain lines would hide them from the evidence.
  new Parser(reader).file(() => {});
  // The fix leaves a skipped line where it is, and so may give it another parent.
  const skipped = reader.trivia.filter(({ kind }) => kind === 'Skipped').length;
  return {
    tabWidth,
    isCertain: !evidence.isAmbiguous && skipped === 0,
    faults: evidence.irregularLines + skipped,
    emptyKeys: evidence.emptyKeys,
    fix: reader.indentation.edits.map(({ start, end, text }) => `${start} ${end} ${text.length}`).join(),
  };
}
