import { useLayoutEffect, useState } from "preact/hooks";
import { notLoaded } from "../state/notices";

/** A module that is fetched when it is first wanted. It is given for as long as it is wanted. */
export function useFetched<T>(wanted: boolean, fetch: () => Promise<T>, giveUp: () => void): T | undefined {
  const [module, setModule] = useState<T>();
  useLayoutEffect(() => {
    if (!wanted || module) return;
    fetch().then(setModule, (error) => {
      notLoaded(error);
      giveUp();
    });
  }, [wanted]);
  return wanted ? module : undefined;
}
