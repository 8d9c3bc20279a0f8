/** The address of a route such as `/learn/`, wherever the site is hosted. */
export function sitePath(route: string): string {
  return `${process.env.NEXT_PUBLIC_BASE_PATH ?? ''}${route}`;
}
