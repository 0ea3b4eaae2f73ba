// Which build of the service this browser should try first.

/** A module whose one function makes a vector. */
const withVector = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

/** The name of the build with no vector instructions, which every browser runs. */
export const plainEngine = "service-plain";

/** Whether this is Safari, or any browser on an iPhone or an iPad, which is Safari inside. */
export const isWebKit = !/Chrome\/|Firefox\//.test(navigator.userAgent);

/** That build's name among the shipped files. */
export function engineName() {
  // WebKit's bug 258302 spoils vectors in code that has been optimised, which a check at start-up may not reach. It was
  // mended before Safari 17.4, the first with `withResolvers`.
  const isTrusted = !isWebKit || "withResolvers" in Promise;
  return isTrusted && WebAssembly.validate(new Uint8Array(withVector)) ? "service-simd" : plainEngine;
}
