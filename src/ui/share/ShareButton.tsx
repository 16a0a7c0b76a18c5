import { Link } from "lucide-react";
import { Button } from "../components/Button.tsx";
import { copyText } from "../components/copy.ts";
import { download } from "../components/download.ts";
import { counted } from "../components/format.ts";
import { notify } from "../notices/notices.ts";
import { ask } from "../service/connection.ts";
import { source } from "../source/document.ts";
import { pageUrl, showInAddressBar } from "./address.ts";
import { captureView } from "./view.ts";

async function share() {
  const link = await ask((service) => service.makeLink(captureView(), pageUrl()));
  if (!link.ok) {
    const action = { title: "Download", run: () => download("source.ptx", source.model.getValue()) };
    return notify({ topic: "link", tone: "error", message: `${link.message} Send it as a file instead.`, action });
  }
  showInAddressBar(link.value);
  const message = (await copyText(link.value))
    ? `Link copied (${counted(link.value.length, "character")}).`
    : "The browser would not let the page copy. The link is in the address bar.";
  notify({ topic: "link", message });
}

export function ShareButton() {
  return (
    <Button primary title="Copy a link to this text, selection and view" onClick={share}>
      <Link /> Share
    </Button>
  );
}
