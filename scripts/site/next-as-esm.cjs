// A Turbopack loader. For a file of Next's CommonJS build, it gives the same file of Next's ES module build.
const { readFileSync } = require('node:fs');

module.exports = function loadAsEsm() {
  return readFileSync(this.resourcePath.replace(/.*[\\/]dist(?=[\\/])/, '$&/esm'), 'utf8');
};
