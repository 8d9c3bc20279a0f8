/** The address of a route such as `/learn/`, wherever the site is hosted. */
export function sitePath(route: string): string {
  return `${process.env.NEXT_PUBLIC_BASE_PATH ?? ''}${route}`;
}

/** Downloads one of the site's JSON files. */
export async function fetchJson<Value>(route: string, signal?: AbortSignal): Promise<Value> {
  const response = await fetch(sitePath(route), { signal });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.json();
}
