// Which build of the service this browser can run.

/** A module whose one function makes a vector. */
const withVector = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

/** That build's name among the shipped files. */
export function engineName() {
  return WebAssembly.validate(new Uint8Array(withVector)) ? "service-simd" : "service-plain";
}
