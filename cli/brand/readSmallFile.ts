import { readFile, stat } from 'node:fs/promises';
import { codeOf, messageOf } from '../command';

const CAUSES = new Map([
  ['ENOENT', 'There is no such file.'],
  ['ENOTDIR', 'There is no such file.'],
  ['EACCES', 'You do not have permission to read the file.'],
]);

export async function readSmallFile(
  path: string,
  mostKilobytes: number,
): Promise<Buffer | { problem: string }> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return { problem: 'It is not a file.' };
    const kilobytes = Math.ceil(stats.size / 1000);
    if (kilobytes > mostKilobytes)
      return { problem: `It has ${kilobytes} kB. The limit is ${mostKilobytes} kB.` };
    return await readFile(path);
  } catch (error) {
    return { problem: CAUSES.get(codeOf(error)) ?? messageOf(error) };
  }
}
