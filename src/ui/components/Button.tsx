import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import "./controls.css";

type ButtonProps = ComponentProps<"button">;

export function Button({ primary, ...props }: ButtonProps & { primary?: boolean }) {
  return <button type="button" className={primary ? "button primary" : "button"} {...props} />;
}

export function IconButton({ icon: Icon, label, ...props }: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <button type="button" className="button icon-only" aria-label={label} title={label} {...props}>
      <Icon />
    </button>
  );
}
