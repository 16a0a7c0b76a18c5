import { memo } from "react";
import { Decoders } from "../decoders/Decoders.tsx";
import { Layouts } from "../layouts/Layouts.tsx";

/** The pictures under the row of parts. Each asks the worker for itself, and renders nothing if it has nothing to show. */
export const Exhibits = memo(function Exhibits() {
  return (
    <div className="anatomy-exhibits">
      {/* Matrix layouts */}
      <Layouts />

      {/* Decoded constants */}
      <Decoders />
    </div>
  );
});
