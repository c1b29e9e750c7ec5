declare module "encoding-japanese/src/encoding-detect.js" {
  const detector: Record<`isUTF${"8" | "16LE" | "16BE"}`, (bytes: Uint8Array) => boolean>;
  export default detector;
}
