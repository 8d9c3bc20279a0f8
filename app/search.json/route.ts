import { buildSearchIndex } from '../_build/search-index';

export const dynamic = 'force-static';

export function GET(): Response {
  return Response.json(buildSearchIndex());
}
