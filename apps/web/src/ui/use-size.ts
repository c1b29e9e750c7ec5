import { useLayoutEffect, useRef, useState } from "react";

/** A ref for an element, and the space inside that element, known before the first paint. */
export function useSize<Measured extends HTMLElement>() {
  const ref = useRef<Measured>(null);
  const [size, setSize] = useState<{ width: number; height: number }>();
  useLayoutEffect(() => {
    const element = ref.current as Measured;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}
