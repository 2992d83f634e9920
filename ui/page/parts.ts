/** The two pieces of the page that come after its first picture. */
import { useLayoutEffect, useState } from "preact/hooks";

export const useLater = lazy(() => import("./later.ts"));
export const useOnDemand = lazy(() => import("./on_demand.ts"));

/** A hook that fetches a part of the page once it is `wanted`, and gives null until it is there. */
function lazy<T>(load: () => Promise<T>): (wanted: boolean) => T | null {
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
