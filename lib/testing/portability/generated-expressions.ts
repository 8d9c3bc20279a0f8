import fc from 'fast-check';

/** Short expressions over the names, operators and functions on which the two evaluators may differ. */
export const EXPRESSIONS = fc.letrec((tie) => ({
  atom: fc.constantFrom(
    ...[
      'true',
      'false',
      'null',
      '0',
      '2',
      '1.5',
      "''",
      "'a'",
      "'low'",
      "'2.0.0'",
      "'10.0.0'",
      '[]',
      "['a', 'b']",
      '{ a: 1 }',
    ],
    ...[
      'id',
      'name',
      'priority',
      'tags',
      'progress',
      'owner',
      'alp_version',
      'alp_version.major',
      'task.id',
      'task.name',
    ],
    ...[
      'project.name',
      'feature.id',
      'agent.role',
      'env.MODE',
      'state',
      'goal.name',
      'tags.size',
      'tags[0]',
      "task['id']",
    ],
  ),
  any: fc.oneof(
    { maxDepth: 2, depthSize: 'small' },
    tie('atom'),
    fc
      .tuple(
        tie('any'),
        fc.constantFrom(...'== != == != < >= && || + - * in contains'.split(' ')),
        tie('any'),
      )
      .map((parts) => parts.join(' ')),
    fc
      .tuple(
        fc.constantFrom(
          ...[
            '!(#)',
            '(#)',
            'length(#)',
            'size(#)',
            'isEmpty(#)',
            'toUpper(#)',
            "startsWith(#, 'a')",
            "contains(#, 'a')",
          ],
          ...[
            'string.trim(#)',
            "string.split(#, 'a')",
            "string.join(#, '-')",
            'math.max(#, 1)',
            'math.round(#)',
            '(#).trim()',
          ],
          ...[
            'crypto.base64(#)',
            'filter(#, x => x)',
            "hasStatus(#, '[x]')",
            "date.addDays('2030-01-01', #)",
          ],
        ),
        tie('any'),
      )
      .map(([form, inner]) => form.replace('#', inner)),
  ),
})).any;
