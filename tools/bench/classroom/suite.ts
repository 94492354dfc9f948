import { letterOf } from '@/vision/answerCards/pose';
import type { CardRead } from '@/vision/answerCards/readCards';
import { byteAt } from '@/vision/qr/pixels/arrays';
import { mapQuad } from '@/vision/qr/pixels/geometry';
import type { Grey } from '@/vision/qr/pixels/grey';
import { milliseconds, percent, printTable, progress, ratio } from '../harness/figures';
import type { SuiteOptions } from '../harness/suite';
import { filmRoom, type FilmOptions } from './film';
import { loadJsAruco, loadLihyara, loadOpenCv, type Reader } from './readers';
import { scoreRoom, type Score } from './score';

interface Condition extends Omit<FilmOptions, 'seed'> {
  name: string;
  rooms: number;
  /** The frames come on their side, and gravity tells the app to turn the reads back. */
  isLocked?: boolean;
}

const CONDITIONS: Condition[] = [
  { name: '1080p, phone sideways', rooms: 20 },
  { name: 'Sideways, rotation locked', rooms: 5, isLocked: true },
  { name: 'Phone upright', rooms: 5, width: 1080, height: 1920, pan: 33 },
  { name: '720p', rooms: 5, width: 1280, height: 720 },
  { name: 'Heavy blur', rooms: 5, blur: 14 },
];

interface Tally {
  reader: Reader;
  scores: Score[];
  /** Processor time for each frame, which other programs disturb less than the clock's. */
  times: number[];
}

function turnClockwise({ data, width, height }: Grey): Grey {
  const from = (at: number): number =>
    (height - 1 - (at % height)) * width + Math.floor(at / height);
  return { data: data.map((_, at) => byteAt(data, from(at))), width: height, height: width };
}

function readFrame({ reader, times }: Tally, frame: Grey, isLocked = false): CardRead[] {
  const read = reader.prepare(isLocked ? turnClockwise(frame) : frame);
  const start = process.cpuUsage();
  const reads = read();
  const { user, system } = process.cpuUsage(start);
  times.push((user + system) / 1000);
  return reads.map(({ card, corners }) => {
    const upright = isLocked
      ? mapQuad(corners, ({ x, y }) => ({ x: y, y: frame.height - x }))
      : corners;
    return { card, corners: upright, letter: letterOf(upright) };
  });
}

function measure(readers: Reader[], condition: Condition, seeds: number[]): Tally[] {
  const tallies = readers.map((reader): Tally => ({ reader, scores: [], times: [] }));
  for (const seed of seeds) {
    progress(`${condition.name}, room ${seed}`);
    const { frames, cards } = filmRoom({ ...condition, seed, hasStrays: true });
    // The readers take turns at each frame, so that all meet the same load.
    const reads = frames.map((frame) =>
      tallies.map((tally) => readFrame(tally, frame, condition.isLocked)),
    );
    tallies.forEach(({ scores }, index) =>
      scores.push(
        scoreRoom(
          cards,
          reads.map((each) => each[index] ?? []),
        ),
      ),
    );
  }
  return tallies;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function rowOf({ reader, scores, times }: Tally, peerTimes: number[]): string[] {
  const total = (key: keyof Score): number => sum(scores.map((score) => score[key]));
  return [
    reader.name,
    `${percent(total('read') / total('shown'))} of ${total('shown')}`,
    ...(['wrong', 'clutter', 'carriedOver'] as const).map((key) => `${total(key)}`),
    `${milliseconds(sum(times) / times.length)}, ${ratio(sum(times), sum(peerTimes))}`,
  ];
}

/** The rooms are numbered from the seed. The reader was tuned on rooms 1 to 10. */
export async function classroomSuite({ seed, isQuick }: SuiteOptions): Promise<void> {
  const openCv = await loadOpenCv();
  const readers = [await loadLihyara(), openCv, loadJsAruco()];
  // The engine compiles each reader during its first frames.
  measure(readers, { name: 'Warming up', rooms: 1 }, [1]);

  const rows = CONDITIONS.flatMap((condition) => {
    const rooms = isQuick ? Math.ceil(condition.rooms / 10) : condition.rooms;
    const tallies = measure(
      readers,
      condition,
      Array.from({ length: rooms }, (_, room) => seed + room),
    );
    const peerTimes = tallies.find(({ reader }) => reader === openCv)?.times ?? [];
    return tallies.map((tally, index) => [
      index === 0 ? `${condition.name} (${rooms})` : '',
      ...rowOf(tally, peerTimes),
    ]);
  });
  printTable(['Rooms', 'Reader', 'Read', 'Wrong', 'Clutter', 'Carried over', 'A frame'], rows);
}
