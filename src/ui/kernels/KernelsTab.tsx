import { KernelDetails } from "./KernelDetails.tsx";
import { KernelTable } from "./KernelTable.tsx";
import "./kernels.css";
import "./detail.css";

export default function KernelsTab() {
  return (
    <div className="kernels">
      <KernelTable />
      <KernelDetails />
    </div>
  );
}
