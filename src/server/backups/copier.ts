import { damageIn } from '../storage/damage';
import { PARTIAL } from './catalogue';
import { checkCopy, copyDatabase } from './copy';
import { picturesMentionedIn, storedPictures, writePictureList } from './needed-pictures';

// A program of its own, since SQLite would hold the server's thread for seconds. It fills a backup's empty partial
// file, checks it and lists its pictures. With no source, the file is filled already. It prints its report as JSON.

export interface CopierReport {
  error?: string;
  /** What is wrong with the source, if that is why it failed. */
  damage?: string | null;
}

const [data = '', backup = '', source] = process.argv.slice(2);
let report: CopierReport = {};
try {
  if (source) copyDatabase(source, backup + PARTIAL);
  checkCopy(backup + PARTIAL);
  writePictureList(backup, await picturesMentionedIn(backup + PARTIAL, storedPictures(data)));
} catch (error) {
  report = { error: (error as Error).message, damage: source && damageIn(source) };
}
console.log(JSON.stringify(report));
