import { loadSource } from './bundle.mjs';

await loadSource("import './lib/testing/portability/main';");
