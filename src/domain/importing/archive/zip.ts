import { decodeText, type Encoding } from '@/domain/text/decodeText';
import { detectEncoding } from '@/domain/text/detectEncoding';
import { Inflate } from 'fflate';
import { MOST_UNZIPPED_MEGABYTES, Refusal } from '../limits';

// fflate's own unzipSync trusts the sizes that a zip states, and inflates a bomb that lies about
// them to its end. So the directory is read here, and each file is counted as it inflates.

/** Each file by its path. It is inflated when first asked for. */
export type Zip = Map<string, () => Uint8Array>;

interface Listing {
  name: Uint8Array;
  isStored: boolean;
  packed: Uint8Array;
  size: number;
}

const END_OF_DIRECTORY = 0x06054b50;
const DIRECTORY_ENTRY = 0x02014b50;
const LONGEST_COMMENT = 0xffff;
/** In place of a number that is in the ZIP64 field. */
const SEE_ZIP64 = 0xffffffff;
/** Inflates to 16 MB at the very most. */
const CHUNK_BYTES = 16_384;

export function isZip([p, k, third]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && (third === 3 || third === 5);
}

/** Opens a zip whose files may have been named in another encoding than UTF-8. */
export async function openAnyZip(bytes: Uint8Array): Promise<Zip> {
  const listings = orDamaged(() => listingsOf(bytes));
  // One name alone is too short to tell the encoding by.
  const names = listings.flatMap(({ name }) => [...name]);
  const isAscii = names.every((byte) => byte < 0x80);
  return zipOf(listings, isAscii ? undefined : await detectEncoding(Uint8Array.from(names)));
}

export function openZip(bytes: Uint8Array): Zip {
  return zipOf(orDamaged(() => listingsOf(bytes)));
}

function zipOf(listings: Listing[], encoding?: Encoding): Zip {
  const total = listings.reduce((sum, { size }) => sum + size, 0);
  if (total > MOST_UNZIPPED_MEGABYTES * 2 ** 20) throw new Refusal({ code: 'tooLargeUnzipped' });

  return new Map(
    listings.map((listing) => {
      const path = decodeText(listing.name, encoding).replaceAll('\\', '/').normalize('NFC');
      let content: Uint8Array | undefined;
      return [path, () => (content ??= orDamaged(() => inflate(listing)))];
    }),
  );
}

/** Reading past an end throws a RangeError, and so does inflating to more than the stated size. */
function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch {
    throw new Refusal({ code: 'damagedZip' });
  }
}

/** The offsets are those of PKWARE's APPNOTE.TXT, section 4.3. */
function listingsOf(bytes: Uint8Array): Listing[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);

  let end = bytes.length - 22;
  const earliest = end - LONGEST_COMMENT;
  while (u32(end) !== END_OF_DIRECTORY) if (--end < earliest) throw new RangeError('No directory');
  let at = u32(end + 16) === SEE_ZIP64 ? u32(u32(end - 12) + 48) : u32(end + 16);

  const listings: Listing[] = [];
  while (u32(at) === DIRECTORY_ENTRY) {
    const extra = at + 46 + u16(at + 28);
    const [size = 0, packedSize = 0, local = 0] = widen(
      [u32(at + 24), u32(at + 20), u32(at + 42)],
      view,
      extra,
    );
    const isEncrypted = u16(at + 8) & 1;
    if (isEncrypted) throw new RangeError('Encrypted');

    const start = local + 30 + u16(local + 26) + u16(local + 28);
    listings.push({
      name: bytes.subarray(at + 46, extra),
      isStored: u16(at + 10) === 0,
      packed: bytes.subarray(start, start + packedSize),
      size,
    });
    at = extra + u16(at + 30) + u16(at + 32);
  }
  return listings;
}

function widen(numbers: number[], view: DataView, extraFields: number): number[] {
  if (!numbers.includes(SEE_ZIP64)) return numbers;
  let at = extraFields;
  while (view.getUint16(at, true) !== 1) at += 4 + view.getUint16(at + 2, true);
  at -= 4;
  return numbers.map((number) =>
    number === SEE_ZIP64 ? Number(view.getBigUint64((at += 8), true)) : number,
  );
}

function inflate({ isStored, packed, size }: Listing): Uint8Array {
  const content = new Uint8Array(size);
  let length = 0;
  const append = (chunk: Uint8Array): void => {
    content.set(chunk, length);
    length += chunk.length;
  };

  if (isStored) append(packed);
  const inflater = new Inflate(append);
  for (let at = 0; !isStored && at < packed.length; at += CHUNK_BYTES) {
    inflater.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
  }
  if (length < size) throw new RangeError('Cut short');
  return content;
}
