export { ReadingError } from "../error.ts";
export { checkFileSize, PICTURE_LIMITS, type PictureHeader, pictureIn } from "./file.ts";
export type { PictureRow } from "./match-words.ts";
export { readPicture } from "./picture.ts";
export type { Pixels } from "./pixels.ts";
