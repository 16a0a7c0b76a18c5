import { lazy, Suspense } from "react";
import type { Service } from "../service/connection.ts";
import { useQuery } from "../service/query.ts";
import { currentSelection } from "../store.ts";

const DecoderList = lazy(() => import("./DecoderList.tsx"));

const request = (service: Service) => service.decodables(currentSelection());

/** What the constants of the selected instruction mean. Nothing, for most instructions. */
export function Decoders() {
  const decodables = useQuery(["selection"], request);
  if (!decodables?.length) return null;
  return (
    <Suspense>
      <DecoderList decodables={decodables} />
    </Suspense>
  );
}
