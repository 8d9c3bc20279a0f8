import { readFixtureFolder } from '../_build/fixtures';

export const dynamic = 'force-static';

export function GET(): Response {
  return Response.json(readFixtureFolder('aegis'));
}
