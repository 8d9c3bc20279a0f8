import fc from 'fast-check';

/** Each is a pattern and its replacement, for a slip that has a fix. None brings in a form that is valid but unportable. */
const REPLACEMENTS = [
  [/^( +\w+:)\n +- (.+)\n(?! +-)/gm, '$1 $2\n'],
  [/^( +\w+:)\n +- -> (.+)\n(?! +-)/gm, '$1 $2\n'],
  [/(?<=[:-] )-> /g, ''],
  [/(?<=[:-] )-> /g, '->'],
  [/^ +- (?=->)/gm, '    '],
  [/(?<=^ *(\w+:|-) ("[^"\n]*"|-> [\w-]+|\w+)|^@\w+)$/gm, ' # note'],
  [/(?<=^ +\w+:)(?=\n {4})/gm, ' # note'],
  [/^(?=@| +\w)/gm, '# note\n'],
  [/^ {2}/gm, '\t'],
  [/^ {2}(?=\w+: )/gm, '   '],
  [/(?<=^ +\w+): /gm, ':'],
  [/(?<=^ +\w+): /gm, ':\t'],
  [/(?<=^ {2}\w+): /gm, ' = '],
  [/(?<=^ +(\w+:|-) "[^"\n]*)"$/gm, ''],
  [/(?<=^ +(\w+:|-) )"([^"\n]*)"$/gm, '“$2”'],
  [/^ {2}id: .*\n/gm, ''],
  [/(?<=^ {2}id: )[a-z]/gm, (letter) => letter.toUpperCase()],
  [/^ {2}(name|status|priority|permissions|responsibilities|steps|type|timestamp): ?.*\n( {4}.*\n)*/gm, ''],
  [/(?<=^ {2}\w\w)(\w)(\w)(?=\w+:)/gm, '$2$1'],
  [/(?<=^ {2}|^@)[a-z]/gm, (letter) => letter.toUpperCase()],
  [/(?<=^@\w)(\w)(\w)/gm, '$2$1'],
  [/(?<=^ {2}(priority|role|state|type|enforcement|severity): \w)(\w)(\w)/gm, '$3$2'],
  [/(?<=^ {2}status: )\[.\]/gm, 'done'],
  ...[
    ...['a: b', 'say: "a"', 'it\'s: "a"', 'a: b\\c', '[WIP] a', '“say "a"”', '"say "a" now"', "'it's'"],
    ...[
      '"it\'s "a" now"',
      '"\\d+"',
      '"C:\\dir"',
      '"a: \\d"',
      '"a ${ b"',
      "'a ${ b'",
      '"${HOME}"',
      'a\u0001b',
    ],
    ...['>\n      One\n      line', '|-\n      Say "a"', '>-\n      One\n\n      Two'],
  ].map((text) => [
    /(?<=^( +)(name:|description:|notes:|key:|-) )(?!"?->|\[).+$/gm,
    (_, indent) => text.replaceAll('\n    ', `\n${indent}`),
  ]),
];

/** Each takes a tree and a number, and makes its mistake at that one of the places where it can be made. */
export const MISTAKES = REPLACEMENTS.map(([pattern, replacement]) => (files, pick) => {
  const places = Object.entries(files).flatMap(([path, text]) =>
    path.endsWith('.alp') ? Array.from(text.matchAll(pattern), ({ index }) => [path, index]) : [],
  );
  if (places.length === 0) return files;
  const [path, index] = places[pick % places.length];
  const once = new RegExp(pattern.source, 'my');
  once.lastIndex = index;
  return { ...files, [path]: files[path].replace(once, replacement) };
});

/** A function that makes one mistake in a tree. */
export const mistakeArbitrary = fc.tuple(fc.constantFrom(...MISTAKES), fc.nat()).map(
  ([make, pick]) =>
    (files) =>
      make(files, pick),
);
