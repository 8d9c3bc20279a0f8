import { packSuite } from '../../_build/suite';

export const dynamic = 'force-static';

export function GET(): Response {
  return Response.json(packSuite());
}
