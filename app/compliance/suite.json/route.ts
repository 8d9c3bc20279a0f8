import { packSuite } from '../../_build/suite.mjs';

export const dynamic = 'force-static';

export function GET(): Response {
  return Response.json(packSuite());
}
