// The builds of the site that the browser tests serve.
export const AT_ROOT = { folder: 'out', basePath: '' };
export const SUB_PATH = { folder: 'out-sub-path', basePath: '/docs/playground' };
