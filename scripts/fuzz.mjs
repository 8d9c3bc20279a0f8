import { loadSource } from './load-source.mjs';

await loadSource("import './lib/testing/fuzz/main';");
