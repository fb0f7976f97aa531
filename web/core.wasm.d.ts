// The bundler turns this import into the bytes of the compiled core.c.
declare module 'core.wasm' {
    const bytes: Uint8Array<ArrayBuffer>;
    export default bytes;
}
