import { bundleEmbedScript } from '../_build/embed-script';

export const dynamic = 'force-static';

export async function GET(): Promise<Response> {
  return new Response(await bundleEmbedScript(), { headers: { 'Content-Type': 'text/javascript' } });
}
