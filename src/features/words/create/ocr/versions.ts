export const ENGINE = 'tesseract.js-core 7.0.0, eng and kor 4.0.0_best_int';

/** Goes up with every change that could read the same photo differently. */
export const PIPELINE_VERSION = 2;

export const MOST_PHOTO_MEGABYTES = 25;
export const MOST_PHOTO_MEGAPIXELS = 60;
