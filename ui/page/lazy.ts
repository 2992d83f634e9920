import { useLayoutEffect, useState } from "preact/hooks";

/** A hook that fetches a part of the page once it is `wanted`, and gives null until it is there. */
export function lazy<T>(load: () => Promise<T>): (wanted: boolean) => T | null {
  let loaded: T | null = null;
  return function usePart(wanted) {
    const [, setReady] = useState(false);
    useLayoutEffect(() => {
      if (!wanted || loaded) return;
      load().then((part) => {
        loaded = part;
        setReady(true);
      });
    }, [wanted]);
    return wanted ? loaded : null;
  };
}
