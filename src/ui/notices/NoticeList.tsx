import { CircleAlert, CircleCheck, X } from "lucide-react";
import { Button, IconButton } from "../components/Button.tsx";
import { dismiss, useNotices } from "./notices.ts";
import "./notices.css";

export function NoticeList() {
  const notices = useNotices((state) => state.notices);
  return (
    <div className="notices" aria-live="polite">
      {notices.map(({ topic, message, tone, action }) => (
        <div key={topic} className="notice" role={tone === "error" ? "alert" : "status"}>
          {tone === "error" ? <CircleAlert color="var(--error)" /> : <CircleCheck color="var(--accent)" />}
          <p>{message}</p>
          {action && (
            <Button
              onClick={() => {
                dismiss(topic);
                action.run();
              }}
            >
              {action.title}
            </Button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss(topic)} />
        </div>
      ))}
    </div>
  );
}
