import {
  CATALOGUE,
  type CatalogueEntry,
  CODE_GROUPS,
  type Code,
  errorRoute,
  type Files,
} from '../../../lib/core';
import { ERRORS_ROUTE, type Example, type Page, type Part } from '../../_reference/page';
import { listPageSections } from '../../_reference/sections';
import { readDiagnosticExamples } from '../diagnostic-examples';
import { code, linkTo, passage, table } from './writing';

export function buildErrorIndex(): Part[] {
  return Object.entries(CODE_GROUPS).map(([group, codes]) => {
    const rows = Object.entries(codes).map(([name, entry]) => [
      linkTo(name),
      entry.title,
      ...severities(entry),
    ]);
    return passage(`## ${group}`, table(['Code', 'Finding', 'Default', 'Strict'], rows));
  });
}

/** Builds a page for each code, with links to the sections of `guides` that mention it. */
export function buildErrorPages(guides: readonly Page[]): Page[] {
  const sections = guides.filter(({ route }) => route !== ERRORS_ROUTE).flatMap(listPageSections);
  return (Object.keys(CATALOGUE) as Code[]).map((name) => {
    const entry = CATALOGUE[name];
    const route = errorRoute(name);
    const { explanation, failing, summary, fixed } = readDiagnosticExamples(name);
    const profile = entry.level.default ? 'default' : 'strict';
    const mentions = sections
      .filter(({ links }) => links.includes(route))
      .map(({ page, heading, route }) => `- [${page}${heading ? `: ${heading}` : ''}](${route})`);
    const changed = Object.keys(fixed).find((path) => fixed[path] !== failing[path]);
    const facts = [code(entry.category), ...severities(entry)];
    return {
      route,
      title: name,
      summary: `${entry.title}.`,
      parent: ERRORS_ROUTE,
      parts: [
        passage(table(['Category', 'Default profile', 'Strict profile'], [facts])),
        passage('## Why', explanation),
        passage('## Failing example', profile === 'strict' && 'This is checked under the strict profile.'),
        {
          kind: 'example',
          files: failing,
          profile,
          description: summary,
          problems: [`${entry.level[profile]} ${name}`],
        },
        passage('## Fixed example', !summary && describeChangedFiles(failing, fixed)),
        { kind: 'example', files: fixed, profile, active: changed, problems: [] },
        ...(mentions.length > 0 ? [passage('## See also', mentions.join('\n'))] : []),
      ],
    };
  });
}

/** Lists the files that the fix changes, because a file that only moves looks the same in both examples. */
function describeChangedFiles(failing: Example['files'], fixed: Files): string {
  const paths = Object.keys({ ...failing, ...fixed });
  if (paths.length === 1) return '';
  const changes = Object.entries({
    Removed: paths.filter((path) => !(path in fixed)),
    Added: paths.filter((path) => !(path in failing)),
    Changed: paths.filter((path) => path in fixed && path in failing && fixed[path] !== failing[path]),
  });
  return changes
    .flatMap(([verb, paths]) => (paths.length > 0 ? `${verb}: ${paths.map(code).join(', ')}.` : []))
    .join(' ');
}

function severities({ level }: CatalogueEntry): string[] {
  return [level.default ?? 'not reported', level.strict ?? 'not reported'];
}
