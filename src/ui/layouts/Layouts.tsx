import { lazy, Suspense } from "react";
import type { Service } from "../service/connection.ts";
import { useQuery } from "../service/query.ts";
import { currentSelection } from "../store.ts";

const LayoutSection = lazy(() => import("./LayoutSection.tsx"));

const request = (service: Service) => service.layouts(currentSelection());

/** The selected instruction's matrices, or nothing. */
export function Layouts() {
  const layouts = useQuery(["selection"], request);
  return <Suspense>{layouts && <LayoutSection {...layouts} />}</Suspense>;
}
