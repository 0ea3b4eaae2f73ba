// Keeping the screen lit while the dice roll on a real table, and nobody touches it.

/**
 * Holds a wake lock, where the browser allows one, until the scene is left. Gives the function that says whether one
 * is wanted.
 * @param {AbortSignal} signal
 */
export function stayAwake(signal) {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;
  let isWanted = false;
  const settle = () => {
    // The browser takes the lock away from a hidden tab, so it is asked for again on coming back.
    if (isWanted && !document.hidden && !signal.aborted) {
      lock ??= navigator.wakeLock?.request("screen").catch(() => null);
    } else {
      void lock?.then((held) => held?.release());
      lock = null;
    }
  };
  document.addEventListener("visibilitychange", settle, { signal });
  signal.addEventListener("abort", settle);
  return (/** @type {boolean} */ wanted) => {
    isWanted = wanted;
    settle();
  };
}
