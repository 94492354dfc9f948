// Writes each printed card's skill and figure into the bundled deck: npm run link-cards
import { readFile, writeFile } from 'node:fs/promises';
import { DECK_FILE, withLinks } from './linked-deck.ts';

await writeFile(DECK_FILE, await withLinks(await readFile(DECK_FILE, 'utf8')));
