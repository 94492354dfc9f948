export type { MathElement } from './layout/mathml';
export { cutIntoPieces, type Piece } from './layout/pieces';
export { speak, toSegments, type MathSegment } from './segments';
export { awaitsTex, prepareMath } from './tex/support';
