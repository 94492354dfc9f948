export type { MathElement } from './layout/mathml';
export { meaningOf } from './layout/meaning';
export { cutIntoPieces, type Piece } from './layout/pieces';
export {
  narrate,
  narrationOf,
  speak,
  toSegments,
  type MathSegment,
  type Segment,
} from './segments';
export { toSentences } from './sentences';
export { awaitsTex, prepareMath } from './tex/support';
