import { useEffect, useEffectEvent, useState } from "react";

/** What `load` gives, asked for again whenever `key` changes. Nothing is loaded without a key. */
export function useLoaded<Value>(key: string | false | undefined, load: () => Promise<Value>) {
  const [loaded, setLoaded] = useState<Value>();
  const start = useEffectEvent(load);
  useEffect(() => {
    let wanted = true;
    if (key) start().then((value) => wanted && setLoaded(value));
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded;
}
