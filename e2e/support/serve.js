// Serves the exported site as a plain static host would.
import { createServer } from 'node:http';
import sirv from 'sirv';

createServer(sirv('out', { etag: true })).listen(Number(process.argv[2]), '127.0.0.1');
