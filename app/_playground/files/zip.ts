// A module of its own, so that zip.js is downloaded only for a zip.
export { readArchive, writeArchive } from '../../../lib/files';
