// Keeping the screen lit while the dice roll on a real table, and nobody touches it.

/**
 * Holds a wake lock, where the browser allows one, until the scene is left. Gives the function that says whether one
 * is wanted.
 * @param {AbortSignal} signal
 */
export function stayAwake(signal) {
  /** @type {WakeLockSentinel | null | undefined} */
  let lock = null;
  let isAsking = false;
  let isWanted = false;
  const settle = async () => {
    if (!isWanted || document.hidden || signal.aborted) {
      void lock?.release();
      lock = null;
    } else if (!isAsking && (!lock || lock.released)) {
      isAsking = true;
      lock = await navigator.wakeLock?.request("screen").catch(() => null);
      isAsking = false;
      if (lock && !lock.released) void settle(); // It may be wanted no longer.
    }
  };
  // The browser takes the lock from a hidden tab, or to save the battery, and Safari gives it only after a tap.
  for (const event of ["visibilitychange", "click"]) document.addEventListener(event, settle, { signal });
  signal.addEventListener("abort", settle);
  return (/** @type {boolean} */ wanted) => {
    isWanted = wanted;
    void settle();
  };
}
