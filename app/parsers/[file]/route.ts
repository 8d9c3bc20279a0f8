import { bundleLiveParser, readLiveParsers } from '../../_build/live-parsers';

export const dynamic = 'force-static';

/** Next refuses to export a route that has no file, so every site has this list of its parsers' names. */
const LIST = 'names.txt';

export function generateStaticParams() {
  return [LIST, ...readLiveParsers().map(({ name }) => `${name}.js`)].map((file) => ({ file }));
}

export async function GET(_request: Request, { params }: { params: Promise<{ file: string }> }) {
  const { file } = await params;
  const parsers = readLiveParsers();
  if (file === LIST) return new Response(parsers.map(({ name }) => `${name}\n`).join(''));
  const parser = parsers.find(({ name }) => `${name}.js` === file);
  if (!parser) return new Response(null, { status: 404 });
  return new Response(await bundleLiveParser(parser), { headers: { 'Content-Type': 'text/javascript' } });
}
