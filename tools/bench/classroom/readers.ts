import { MOST_PUPILS } from '@/domain/classes/section';
import { quadOf } from '@/vision/answerCards/cardView';
import type { CardRead } from '@/vision/answerCards/readCards';
import { itemAt, valueAt } from '@/vision/qr/pixels/arrays';
import type { Point } from '@/vision/qr/pixels/geometry';
import type { Grey } from '@/vision/qr/pixels/grey';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import { alias } from '../../build/alias';

// Neither peer has types for its marker detector.
const require = createRequire(import.meta.url);

export interface Reader {
  name: string;
  /** Puts a frame in the form that the reader takes. Only the function that it gives is timed. */
  prepare: (frame: Grey) => () => CardRead[];
}

/** Bundled by Vite, as the app has it. */
export async function loadLihyara(): Promise<Reader> {
  const entry = fileURLToPath(
    new URL('../../../src/vision/answerCards/readCards.ts', import.meta.url),
  );
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias },
    build: {
      write: false,
      lib: { entry, formats: ['es'] },
      rolldownOptions: { output: { topLevelVar: false } },
    },
  });
  const [{ output }] = built as [Rolldown.RolldownOutput];
  const { readCards } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
  return { name: 'Lihyara', prepare: (frame) => () => readCards(frame) };
}

const isOurs = ({ card }: CardRead): boolean => card <= MOST_PUPILS;

/** With its default settings. */
export async function loadOpenCv(): Promise<Reader> {
  const cv = require('@techstark/opencv-js');
  await new Promise<void>((resolve) => (cv.onRuntimeInitialized = () => resolve()));
  const detector = new cv.aruco_ArucoDetector(
    cv.getPredefinedDictionary(cv.DICT_ARUCO_MIP_36h12),
    new cv.aruco_DetectorParameters(),
    new cv.aruco_RefineParameters(10, 3, true),
  );
  return {
    name: 'OpenCV.js',
    prepare({ data, width, height }) {
      const picture = cv.matFromArray(height, width, cv.CV_8UC1, data);
      return () => {
        const outlines = new cv.MatVector();
        const ids = new cv.Mat();
        detector.detectMarkers(picture, outlines, ids);
        const reads = Array.from(ids.data32S as Int32Array, (id, index) => {
          const outline = outlines.get(index);
          const corners = quadOf((at) => ({
            x: valueAt(outline.data32F, 2 * at),
            y: valueAt(outline.data32F, 2 * at + 1),
          }));
          outline.delete();
          return { card: id + 1, corners };
        });
        for (const held of [picture, outlines, ids]) held.delete();
        return reads.filter(isOurs);
      };
    },
  };
}

/** It may correct five bits. By default it corrects eleven, and reads clutter. */
export function loadJsAruco(): Reader {
  const { AR } = require('js-aruco2');
  const detector = new AR.Detector({ dictionaryName: 'ARUCO_MIP_36h12', maxHammingDistance: 6 });
  return {
    name: 'js-aruco2',
    prepare({ data, width, height }) {
      const rgba = new Uint32Array(data.length).map((_, at) => 0x01010101 * valueAt(data, at));
      return () => {
        const markers: { id: number; corners: Point[] }[] = detector.detectImage(
          width,
          height,
          new Uint8ClampedArray(rgba.buffer),
        );
        return markers
          .map(({ id, corners }) => ({
            card: id + 1,
            corners: quadOf((at) => itemAt(corners, at)),
          }))
          .filter(isOurs);
      };
    },
  };
}
