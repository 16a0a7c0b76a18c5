import { CircleX, Info, TriangleAlert } from "lucide-react";
import type { Severity } from "../../core/service/index.ts";

const ICONS = { error: CircleX, warning: TriangleAlert, info: Info };

export function SeverityIcon({ severity, isNamed = true }: { severity: Severity; isNamed?: boolean }) {
  const Icon = ICONS[severity];
  return <Icon color={`var(--${severity})`} {...(isNamed && { role: "img", "aria-label": severity })} />;
}
