import { type ComponentType, lazy } from "react";
import { InstructionTab } from "../instruction/InstructionTab.tsx";
import { ProblemCount, ProblemsTab } from "../problems/ProblemsTab.tsx";

interface PanelTab {
  /** Links store it, so it never changes. */
  id: string;
  title: string;
  /** Stands in for the title at phone width. */
  shortTitle?: string;
  /** Mounted only while the tab is open. */
  Content: ComponentType;
  Badge?: ComponentType;
}

export const PANEL_TABS: PanelTab[] = [
  { id: "instruction", title: "Instruction", Content: InstructionTab },
  { id: "problems", title: "Problems", Content: ProblemsTab, Badge: ProblemCount },
  { id: "kernels", title: "Kernels", Content: lazy(() => import("../kernels/KernelsTab.tsx")) },
  { id: "flow", title: "Control flow", shortTitle: "Flow", Content: lazy(() => import("../flow/FlowTab.tsx")) },
  { id: "compare", title: "Compare", Content: lazy(() => import("../compare/CompareTab.tsx")) },
];
