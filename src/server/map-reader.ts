import { parentPort, workerData } from 'node:worker_threads';
import { readMapFile } from '../formats/map-file';

// A thread of its own, since parsing a large map's JSON cannot be broken off.

const file = readMapFile(workerData);
const picture = file && 'picture' in file ? file.picture : null;
// A small Buffer shares its memory with others, so only one that has its own is handed over without a copy.
parentPort?.postMessage(
  file,
  picture && picture.length === picture.buffer.byteLength ? [picture.buffer as ArrayBuffer] : [],
);
