// Carries what has been typed and chosen over to the same screen, drawn again in another language.

/** Each control on show, by a name that is the same in any language. @param {HTMLElement} root */
function controlsIn(root) {
  /** @type {Map<string, HTMLInputElement>} */
  const controls = new Map();
  for (const control of root.querySelectorAll("input[name]:not([type=file]), select[name], textarea[name]")) {
    const input = /** @type {HTMLInputElement} */ (control);
    let key = `${input.name}=${input.type === "radio" ? input.value : ""}`;
    while (controls.has(key)) key += "'";
    controls.set(key, input);
  }
  return controls;
}

/**
 * Notes the controls under `root`. The function that it gives sets each of them once, when it has appeared again.
 * @param {HTMLElement} root
 */
export function keepUnsent(root) {
  const kept = new Map([...controlsIn(root)].map(([key, { value, checked }]) => [key, { value, checked }]));
  return () => {
    for (const [key, control] of controlsIn(root)) {
      const before = kept.get(key);
      kept.delete(key);
      if (!before || (before.value === control.value && before.checked === control.checked)) continue;
      Object.assign(control, before);
      control.dispatchEvent(new Event("change", { bubbles: true }));
    }
  };
}
