export const MANUAL_ROUTE = '/manual/';

/** The route of `docs/NAME.md`. */
export function manualRoute(name: string): string {
  return `${MANUAL_ROUTE}${name}/`;
}

/** The route of an image, given its path in `docs/`. */
export function imageRoute(path: string): string {
  return `${MANUAL_ROUTE}images/${path}`;
}

const IMAGE_TYPES = new Map([
  ['.gif', 'image/gif'],
  ['.jpeg', 'image/jpeg'],
  ['.jpg', 'image/jpeg'],
  ['.png', 'image/png'],
  ['.svg', 'image/svg+xml'],
  ['.webp', 'image/webp'],
]);

/** The media type of a path, if it is an image's. */
export function getImageType(path: string): string | undefined {
  return IMAGE_TYPES.get(path.slice(path.lastIndexOf('.')).toLowerCase());
}
