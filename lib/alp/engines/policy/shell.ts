/** Words that come before a command without being one. */
const LEAD_IN = /^(?:[A-Za-z_]\w*=|(?:[!{}]|if|then|elif|else|fi|while|until|do|done)(?: |$))/;

/** Matches a line that needs parsing: anything but plain words with one space between them. */
const NEEDS_PARSING = /[^\w ./:@,+*-]| {2}|^ | $|^$/;

/** A command that is being read; a substitution interrupts it with another. */
interface Frame {
  words: string[];
  word: string | undefined;
  quote: string | undefined;
  closer: string | undefined;
}

/**
 * The simple commands in a shell line, each as its words without quotes, joined by one space. Chains,
 * subshells and substitutions are taken apart. The text is only read: nothing is expanded or run.
 */
export function splitShellCommands(line: string): string[] {
  if (!NEEDS_PARSING.test(line) && !LEAD_IN.test(line)) return [line];
  const commands: string[] = [];
  const outer: Frame[] = [];
  let frame = newFrame(undefined);

  const add = (text: string): void => {
    frame.word = (frame.word ?? '') + text;
  };
  const endWord = (): void => {
    const { word, words } = frame;
    if (word !== undefined && (words.length > 0 || !LEAD_IN.test(word))) words.push(word);
    frame.word = undefined;
  };
  const endCommand = (): void => {
    endWord();
    if (frame.words.length > 0) commands.push(frame.words.join(' '));
    frame.words = [];
  };
  const enter = (closer: string): void => {
    outer.push(frame);
    frame = newFrame(closer);
  };
  const leave = (): void => {
    endCommand();
    frame = outer.pop() ?? frame;
  };

  for (let at = 0; at < line.length; at++) {
    const character = line.charAt(at);
    const next = line.charAt(at + 1);
    if (character === frame.quote) frame.quote = undefined;
    else if (frame.quote === "'") add(character);
    else if (character === '\\') {
      if (next !== '\n') add(next);
      at++;
    } else if (character === frame.closer && !frame.quote) leave();
    else if (character === '`') enter('`');
    else if (character === '$' && next === '(') {
      enter(')');
      at++;
    } else if (frame.quote) add(character);
    else if (character === '"' || character === "'") frame.quote = character;
    else if (character === '(') enter(')');
    else if (character === '#' && frame.word === undefined) {
      while (at + 1 < line.length && line[at + 1] !== '\n') at++;
    } else if (isSeparator(character, line.charAt(at - 1), next)) endCommand();
    else if (' \t\r'.includes(character)) endWord();
    else {
      // A redirection needs no space before it: `curl>log` runs `curl`.
      if ('<>'.includes(character) && !/[<>&\d]/.test(line.charAt(at - 1))) endWord();
      add(character);
    }
  }
  while (outer.length > 0) leave();
  endCommand();
  return commands;
}

function newFrame(closer: string | undefined): Frame {
  return { words: [], word: undefined, quote: undefined, closer };
}

// The `&` in `2>&1` and `&>log` is part of a redirection, and separates nothing.
function isSeparator(character: string, before: string, after: string): boolean {
  return character === '&' ? before !== '>' && before !== '<' && after !== '>' : ';|\n'.includes(character);
}
