// The pages of the reference, as paths under the site's base path. Links to them are shared, so they never change.

function page(path: string, fragment?: string): string {
  return `/reference/${path}/${fragment === undefined ? '' : `#${encodeURIComponent(fragment)}`}`;
}

export function typeRoute(type: string, field?: string): string {
  return page(`types/${encodeURIComponent(type)}`, field);
}

/** `name` is the directive's name without its `!`. */
export function directiveRoute(name?: string): string {
  return page('directives', name);
}

export function errorRoute(code: string): string {
  return page(`errors/${encodeURIComponent(code)}`);
}

export const EXPRESSIONS_ROUTE = page('expressions');
export const SYNTAX_ROUTE = page('syntax');
export const AEGIS_RECORDS_ROUTE = page('aegis-records');
export const PORTABILITY_ROUTE = '/reference/portability/';
