/** Everything a figure's module imports. A page loads it once, however many figures it has. */

export { type Camera, edgeOn, endOn } from "../math/camera";
export * from "../math/fit";
export * from "../math/format";
export * from "../math/geometry";
export * from "../math/scale";
export * from "../math/summary";
export * as vec from "../math/space";
export type { Box, Line3, Plane, Vec } from "../math/space";
export type { Frame } from "./axes";
export { download, html, setAttributes, setText, svg } from "./dom";
export type { Figure, Setup } from "./figure";
export { KNOB } from "./handles";
export type { Style } from "./marks";
export * from "./residuals";
export type { Plot } from "./plot";
export { Region } from "./region";
export { Space } from "./space";
export { Motion, player } from "./space-motion";
export * from "./tones";
