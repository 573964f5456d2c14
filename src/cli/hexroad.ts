#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { builtPages } from '../server/pages';
import { main } from './serve';

// This runs as dist/hexroad/hexroad.js.
await main(builtPages(fileURLToPath(new URL('../app', import.meta.url))));
