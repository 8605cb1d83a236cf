// Following an element's size.

import { useLayoutEffect, useRef } from "./vendor/preact.js";

/**
 * A ref. `onSize` is called before its element is first painted, and whenever it is resized.
 * @param {(element: HTMLElement, box: DOMRect) => void} onSize
 */
export function useSize(onSize) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => onSize(element, element.getBoundingClientRect());
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return ref;
}
