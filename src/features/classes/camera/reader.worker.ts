import { GreyConverter } from '@/common/scanner/reading/greyConverter';
import { MOST_MEGAPIXELS } from '@/domain/pictureSize';
import { readCards, type CardRead } from '@/vision/answerCards/readCards';

/** A photo, or a frame of video. */
type Picture = Blob | VideoFrame | ImageBitmap;

export interface Seen {
  reads: CardRead[];
  width: number;
  height: number;
}

export type Reply = Seen | { problem: 'notAnImage' | 'tooLarge' | 'decoderFailed' };

const converter = new GreyConverter();

async function read(picture: Picture): Promise<Reply> {
  if (picture instanceof Blob) return readPhoto(picture);
  const { width = 0, height = 0 } =
    (picture instanceof ImageBitmap ? picture : picture.visibleRect) ?? {};
  const grey = await converter.fromFrame({ picture, visible: { width, height } });
  return { reads: readCards(grey), width, height };
}

async function readPhoto(file: Blob): Promise<Reply> {
  // This applies the EXIF rotation, without which every answer would turn with the phone.
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return { problem: 'notAnImage' };
  const { width, height } = bitmap;
  // For a format whose header the page could not read.
  if (width * height > MOST_MEGAPIXELS * 1e6) return { problem: 'tooLarge' };
  return { reads: readCards(converter.fromPhoto(bitmap, 'white')), width, height };
}

self.onmessage = async ({ data }: MessageEvent<Picture>) =>
  self.postMessage(await read(data).catch(() => ({ problem: 'decoderFailed' })));
