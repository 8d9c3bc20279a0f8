// Usage: npm run bench [-- PARSER_MODULE...]
// A parser module exports `parse(text)`, or a class `AlpParser` with that method.
await import('./engine.mjs');
await import('./edits.mjs');
await import('./growth.mjs');
await import('./language-server.mjs');
await import('./download.mjs');
await import('./typing.mjs');
