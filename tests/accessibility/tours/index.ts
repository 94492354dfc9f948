import { tours as authoring } from './authoring';
import { tours as backup } from './backup';
import { tours as classesReader } from './classesReader';
import { tours as classesReports } from './classesReports';
import { tours as classesCamera } from './classesCamera';
import { tours as classesSections } from './classesSections';
import { tours as classesStage } from './classesStage';
import { tours as classesLesson } from './classesLesson';
import { tours as extras } from './extras';
import { tours as inApp } from './inApp';
import { tours as kachuful } from './kachuful';
import { tours as kiosk } from './kiosk';
import { tours as play } from './play';
import { tours as practice } from './practice';
import { tours as progress } from './progress';
import { tours as sharing } from './sharing';
import { tours as decks } from './decks';
import { tours as words } from './words';

export const tours = [
  play,
  extras,
  practice,
  kiosk,
  progress,
  decks,
  sharing,
  kachuful,
  words,
  authoring,
  backup,
  classesReader,
  classesReports,
  classesCamera,
  classesSections,
  inApp,
  classesStage,
  classesLesson,
].flat();
