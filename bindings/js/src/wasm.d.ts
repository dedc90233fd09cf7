/** mien.wasm, gzipped and in base 64. The build writes it. */
declare const packed: string;
export default packed;
